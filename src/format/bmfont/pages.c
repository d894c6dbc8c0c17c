#include "format/bmfont/pages.h"

#include "base/bounds.h"
#include "base/path.h"
#include "layout/distance_page.h"
#include "raster/rect.h"

static Reference reference_to(const BmPages *pages, Str at, Str name)
{
    return (Reference){.at = {pages->descriptor->source, at}, .name = name, .what = "page"};
}

/* The image that has the descriptor's own name; NULL if there is none. */
static const char *namesake(const BmPages *pages)
{
    static const char *const extensions[] = {"png", "tga", "dds", "bmp"};
    Arena *arena = pages->reader->job->arena;
    const char *stem = path_stem(arena, pages->descriptor->source->path);
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        const char *name = str_format(arena, "%s.%s", stem, extensions[i]);
        const Reference reference = reference_to(pages, (Str){0}, str_from(name));
        if (reader_find(pages->reader, &reference).kind == FILE_REGULAR) {
            return name;
        }
    }
    return NULL;
}

/* Generators leave absolute or outdated paths, which Phaser's users never notice. */
static const Source *open_page(const BmPages *pages, const PageRecord *record)
{
    Reader *reader = pages->reader;
    const Str name = str_slice(str_from(record->file ? record->file : ""), 0, 4096);
    const Reference named = reference_to(pages, record->head.at, name);
    const char *normal = path_normal(reader->job->arena, name);
    const Lookup lookup = path_is_absolute(normal) ? (Lookup){0} : reader_find(reader, &named);
    if (lookup.kind == FILE_REGULAR) {
        return reader_open_found(reader, &named, lookup);
    }
    const char *const others[] = {path_name(normal), pages->count == 1 ? namesake(pages) : NULL};
    for (size_t i = 0; i < COUNT_OF(others) && others[i]; i++) {
        const Reference other = reference_to(pages, record->head.at, str_from(others[i]));
        const Lookup found = reader_find(reader, &other);
        if (found.kind != FILE_REGULAR) {
            continue;
        }
        if (pages->descriptor->syntax != SYNTAX_MSDF) {
            diag_help(diag_add(reader->job, RULE_STALE_PAGE_PATH, named.at,
                               "the page '%.*s' is not there, and most consumers do not try '%s'",
                               STR_ARG(name), found.spelling),
                      "name the page relative to the descriptor");
        }
        return reader_open_found(reader, &other, found);
    }
    return reader_open_found(reader, &named, lookup);
}

static void add_unlisted_page(const BmPages *pages)
{
    const char *name = namesake(pages);
    if (name) {
        PageRecord *record = descriptor_add(pages->descriptor, TAG_PAGE, (Str){0});
        record->file = name;
        descriptor_note(pages->descriptor, QUIRK_NO_PAGE_LINE, (Str){0});
    }
}

static bool has_constant_alpha(const CommonRecord *common)
{
    return common->alpha_role == ROLE_ZERO || common->alpha_role == ROLE_ONE;
}

static Band band_of_page(const CommonRecord *common, const Picture *picture)
{
    if (picture->is_grey) {
        return BAND_RED;
    }
    for (Band band = BAND_RED; band <= BAND_BLUE && has_constant_alpha(common); band++) {
        if (common->colour_roles[band] < ROLE_ZERO) {
            return band;
        }
    }
    return BAND_ALL;
}

/* Empty if the expected font has no such glyph. */
static Image expected_image(const BmPages *pages, const CharRecord *character)
{
    const Font *font = pages->reader->options->expected;
    const Bank *bank = character->id == -1 ? &font->default_glyph : &font->banks[0];
    const Glyph *glyph = bank_find(bank, (uint32_t)MAX(character->id, 0));
    return glyph ? bank_image(bank, glyph) : (Image){0};
}

/* False if a character's rectangle leaves the page, or is not of the expected size. */
static bool place_expected(const BmPages *pages, const BmPage *page, Arena *arena,
                           Placements *placements)
{
    const Descriptor *descriptor = pages->descriptor;
    const Rect whole = {.width = page->file.width, .height = page->file.height};
    for (size_t i = 0; i < descriptor->records[TAG_CHAR].count; i++) {
        const CharRecord *character = descriptor_record(descriptor, TAG_CHAR, i);
        const Rect rect = rect_of(character);
        if (!rect.width || !rect.height || pages_find(pages, character->page) != page) {
            continue;
        }
        const Rect inside = rect_overlap(rect, whole);
        const Image image = expected_image(pages, character);
        const bool is_inside = inside.width == rect.width && inside.height == rect.height;
        if (!is_inside || image.width != rect.width || image.height != rect.height) {
            return false;
        }
        VEC_PUSH(arena, placements, (Placement){image, (uint32_t)rect.x, (uint32_t)rect.y});
    }
    return true;
}

static bool is_as_expected(const BmPages *pages, const BmPage *page)
{
    if (!pages->reader->options->expected || !pages->distances || pages->common->packed ||
        has_constant_alpha(pages->common)) {
        return false;
    }
    Arena *scratch = arena_new();
    Placements placements = {0};
    const bool holds = place_expected(pages, page, scratch, &placements) &&
                       distance_page_holds(pages->reader->job, page->source->bytes, &placements);
    arena_free(scratch);
    return holds;
}

static void decode_page(void *context, size_t index)
{
    const BmPages *pages = context;
    BmPage *page = &pages->pages[index];
    if (!page->source) {
        return;
    }
    page->is_as_expected = is_as_expected(pages, page);
    if (page->is_as_expected) {
        page->picture = (Picture){.has_alpha = true};
    } else {
        page->problem = reader_decode_page(pages->reader, page->source, &page->file, GAMMA_IGNORED,
                                           pages->keeps_hidden, &page->picture);
    }
}

/* A combined channel holds a black outline in its lower half and white ink in its upper. */
static const Palette *coverage_palette(const BmPages *pages)
{
    const InfoRecord *info = descriptor_last(pages->descriptor, TAG_INFO);
    const bool is_combined = pages->common->alpha_role == ROLE_COMBINED && info->outline > 0;
    Palette *palette = NEW(pages->reader->job->arena, Palette);
    for (int32_t value = pages->distances ? 0 : 1; value < PALETTE_SIZE; value++) {
        const int32_t grey = is_combined ? MAX(2 * value - 255, 0) : 255;
        const int32_t alpha = is_combined ? MIN(2 * value, OPAQUE) : value;
        palette->colours[value] = RGBA(grey, grey, grey, alpha);
    }
    return palette;
}

static void check_size(const BmPages *pages, const BmPage *page)
{
    const CommonRecord *common = pages->common;
    const bool is_stated = common->width || common->height;
    if (is_stated && (common->width != (int64_t)page->file.width ||
                      common->height != (int64_t)page->file.height)) {
        diag_help(diag_add(pages->reader->job, RULE_PAGE_SIZE,
                           (Span){pages->descriptor->source, common->head.at},
                           "scaleW and scaleH say %dx%d, but '%s' is %ux%u: raylib, and games that "
                           "use load-bmfont, cut the glyphs from other places",
                           common->width, common->height, path_name(page->source->path),
                           page->file.width, page->file.height),
                  "if the image was resized, restore it; else correct the numbers");
    }
}

static void check_band(const BmPages *pages, const BmPage *page)
{
    Job *job = pages->reader->job;
    const Descriptor *descriptor = pages->descriptor;
    const Span at = {descriptor->source, page->record->head.at};
    const bool is_cut_out =
        page->band == BAND_ALL && page->picture.has_alpha && !pages->common->packed;
    if (pages->distances && page->band != BAND_ALL && !descriptor->is_linted) {
        diag_add(job, RULE_NOT_KEPT, at, "this page's distances move from its colour to its alpha");
    } else if (!pages->distances && !is_cut_out && descriptor->syntax != SYNTAX_MSDF) {
        diag_advise(diag_add(job, RULE_PAGE_WITHOUT_ALPHA, at,
                             "the glyphs of '%s' are not cut out by its alpha, so LOVE, Phaser and "
                             "PixiJS draw them as boxes",
                             path_name(page->source->path)),
                    "to get pages that all consumers draw: {convert @ --to bmfont -o converted}");
    }
}

static void open_pages(BmPages *pages)
{
    Descriptor *descriptor = pages->descriptor;
    if (!descriptor->records[TAG_PAGE].count) {
        add_unlisted_page(pages);
    }
    pages->count = descriptor->records[TAG_PAGE].count;
    pages->pages = NEW_ARRAY(descriptor->scratch, BmPage, pages->count);
    for (size_t i = 0; i < pages->count; i++) {
        BmPage *page = &pages->pages[i];
        page->record = descriptor_record(descriptor, TAG_PAGE, i);
        table_set(&pages->by_id, KEY_OF(page->record->id), i);
        page->source = open_page(pages, page->record);
        if (page->source && !reader_open_image(pages->reader, page->source, 1, &page->file)) {
            page->source = NULL;
        }
    }
}

static DistanceKind distances_of(const Descriptor *descriptor)
{
    if (!descriptor->records[TAG_DISTANCE].count) {
        return DISTANCES_NONE;
    }
    const DistanceRecord *record = descriptor_last(descriptor, TAG_DISTANCE);
    return distance_kind_named(str_from(record->type ? record->type : ""));
}

bool pages_load(Reader *reader, Descriptor *descriptor, BmPages *pages)
{
    const CommonRecord *common = descriptor_last(descriptor, TAG_COMMON);
    *pages = (BmPages){.reader = reader,
                       .descriptor = descriptor,
                       .common = common,
                       .by_id = {.arena = descriptor->scratch},
                       .distances = distances_of(descriptor)};
    pages->keeps_hidden = pages->distances || common->packed || has_constant_alpha(common);
    pages->coverage = coverage_palette(pages);
    open_pages(pages);
    if (reader_passed_limit(reader)) {
        return false;
    }
    pool_for_pixels(reader->job->pool, pages->count, reader->pixels, decode_page, pages);
    for (BmPage *page = pages->pages; page < pages->pages + pages->count; page++) {
        if (page->problem) {
            reader_report_image(reader, page->source, page->problem);
            page->source = NULL;
        } else if (page->source) {
            page->band = band_of_page(common, &page->picture);
            check_size(pages, page);
            check_band(pages, page);
        }
    }
    return true;
}

const BmPage *pages_find(const BmPages *pages, int32_t id)
{
    const size_t index = table_get(&pages->by_id, KEY_OF(id));
    return index < pages->count ? &pages->pages[index] : NULL;
}

const BmPage *pages_for(BmPages *pages, const CharRecord *character)
{
    const BmPage *page = pages_find(pages, character->page);
    if (page) {
        return page->source ? page : NULL;
    }
    if (table_set(&pages->by_id, KEY_OF(character->page), pages->count) == TABLE_NONE) {
        pages->reader->lost_glyphs = true;
        diag_help(diag_add(pages->reader->job, RULE_UNKNOWN_PAGE,
                           (Span){pages->descriptor->source, character->head.at},
                           "page %d is not listed, so its glyphs cannot be drawn", character->page),
                  "add the page, or correct the number");
    }
    return NULL;
}

static Band band_of_character(const BmPages *pages, const BmPage *page, const CharRecord *character)
{
    static const int32_t channel_of[] = {
        [BAND_RED] = 4, [BAND_GREEN] = 2, [BAND_BLUE] = 1, [BAND_ALPHA] = 8};
    for (Band band = BAND_RED; band < BAND_ALL && pages->common->packed; band++) {
        if (character->channel == channel_of[band]) {
            return band;
        }
    }
    return page->band;
}

static bool needs_copy(const BmPages *pages, Band band)
{
    return band != BAND_ALL || (pages->keeps_hidden && !pages->distances);
}

bool pages_reserve_inks(const BmPages *pages)
{
    const Descriptor *descriptor = pages->descriptor;
    uint64_t pixels = 0;
    uint64_t bytes = 0;
    const Source *copied_from = NULL;
    for (size_t i = 0; i < descriptor->records[TAG_CHAR].count; i++) {
        const CharRecord *character = descriptor_record(descriptor, TAG_CHAR, i);
        const BmPage *page = pages_find(pages, character->page);
        if (!page || !page->source) {
            continue;
        }
        const Band band = band_of_character(pages, page, character);
        if (needs_copy(pages, band)) {
            Rect rect = rect_of(character);
            const Image part = image_crop(&page->picture.image, &rect);
            copied_from = page->source;
            pixels += image_area(&part);
            bytes += image_area(&part) * (band == BAND_ALL ? sizeof(Colour) : 1);
        }
    }
    const Span at = span_file(descriptor->source);
    return within_limit(descriptor->job, at, pixels, LIMIT_FONT_PIXELS, "pixels in all glyphs") &&
           job_reserve(descriptor->job, at, bytes) &&
           (!bytes || reader_count_work(pages->reader, copied_from, bytes));
}

/* Only the glyph is copied: a page may be large, and shared by many fonts. */
Image pages_ink(const BmPages *pages, const BmPage *page, const CharRecord *character, Rect *rect)
{
    if (page->is_as_expected) {
        return expected_image(pages, character);
    }
    const Image part = image_crop(&page->picture.image, rect);
    const Band band = band_of_character(pages, page, character);
    if (!needs_copy(pages, band) || image_is_empty(&part)) {
        return part;
    }
    const Palette *palette = band == BAND_ALL ? NULL : pages->coverage;
    const Image ink = image_new_raw(pages->reader->job->arena, part.width, part.height, palette);
    if (band == BAND_ALL) {
        image_blit(&ink, 0, 0, &part);
        image_clear_hidden(&ink);
        return ink;
    }
    for (uint32_t y = 0; y < ink.height; y++) {
        for (uint32_t x = 0; x < ink.width; x++) {
            const Colour colour = image_pixel(&part, x, y);
            image_row(&ink, y)[x] = ((const uint8_t *)&colour)[band];
        }
    }
    return ink;
}
