#include "format/bmfont/pages.h"

#include "base/path.h"

typedef enum { ROLE_GLYPH, ROLE_OUTLINE, ROLE_COMBINED, ROLE_ZERO, ROLE_ONE } Role;

/* Generators leave absolute or outdated paths, which Phaser's users never notice. */
static const Source *open_page(const BmPages *pages, const PageRecord *record)
{
    Reader *reader = pages->reader;
    Arena *arena = reader->job->arena;
    const Source *source = pages->descriptor->source;
    const Str name = str_slice(str_from(record->file ? record->file : ""), 0, 4096);
    const Reference named = {{source, record->head.at}, name, "page", false};
    const char *normal = path_normal(arena, name);
    const Lookup lookup = path_is_absolute(normal) ? (Lookup){0} : reader_find(reader, &named);
    const char *const others[] = {
        path_name(normal),
        pages->count == 1 ? str_format(arena, "%s.png", path_stem(arena, source->path)) : ""};
    for (size_t i = 0; i < COUNT_OF(others) && lookup.kind != FILE_REGULAR; i++) {
        Reference other = named;
        other.name = str_from(others[i]);
        const Lookup found = reader_find(reader, &other);
        if (found.kind == FILE_REGULAR) {
            diag_help(diag_add(reader->job, RULE_STALE_PAGE_PATH, named.at,
                               "the page '%.*s' is not there, and most consumers do not try '%s'",
                               STR_ARG(name), found.spelling),
                      "name the page relative to the descriptor");
            return reader_open_found(reader, &other, found);
        }
    }
    return reader_open_found(reader, &named, lookup);
}

static bool is_grey(const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels c = channels_of(image_pixel(image, x, y));
            if (c.red != c.green || c.red != c.blue) {
                return false;
            }
        }
    }
    return true;
}

static Band band_of_page(const CommonRecord *common, const Picture *picture)
{
    if (!picture->has_alpha && is_grey(&picture->image)) {
        return BAND_RED;
    }
    const bool alpha_is_constant =
        common->alpha_role == ROLE_ZERO || common->alpha_role == ROLE_ONE;
    for (Band band = BAND_RED; band <= BAND_BLUE && alpha_is_constant; band++) {
        if (common->colour_roles[band] < ROLE_ZERO) {
            return band;
        }
    }
    return BAND_ALL;
}

static void decode_page(void *context, size_t index)
{
    const BmPages *pages = context;
    BmPage *page = &pages->pages[index];
    if (page->source) {
        page->problem =
            image_decode(pages->reader->job->arena, &page->file, GAMMA_IGNORED, &page->picture);
    }
    if (page->source && !page->problem) {
        page->band = band_of_page(pages->common, &page->picture);
    }
}

/* A combined channel holds a black outline in its lower half and white ink in its upper. */
static const Palette *coverage_palette(const BmPages *pages)
{
    Arena *arena = pages->reader->job->arena;
    const InfoRecord *info = descriptor_last(pages->descriptor, TAG_INFO);
    if (pages->common->alpha_role != ROLE_COMBINED || info->outline <= 0) {
        return palette_for_coverage(arena, RGBA(255, 255, 255, OPAQUE));
    }
    Palette *palette = NEW(arena, Palette);
    for (int32_t value = 1; value < PALETTE_SIZE; value++) {
        const int32_t grey = MAX(2 * value - 255, 0);
        palette->colours[value] = RGBA(grey, grey, grey, MIN(2 * value, OPAQUE));
    }
    return palette;
}

static void check_page(const BmPages *pages, BmPage *page)
{
    Job *job = pages->reader->job;
    const Span at = {pages->descriptor->source, page->record->head.at};
    const bool distances = pages->descriptor->records[TAG_DISTANCE].count > 0;
    if (page->problem) {
        reader_report_image(pages->reader, page->source, page->problem);
        page->source = NULL;
    } else if (distances && page->band != BAND_ALL && !pages->reader->options->linting) {
        diag_add(job, RULE_NOT_KEPT, at, "this page's distances move from its colour to its alpha");
    } else if (!distances &&
               (page->band != BAND_ALL || !page->picture.has_alpha || pages->common->packed)) {
        diag_help(diag_add(job, RULE_PAGE_WITHOUT_ALPHA, at,
                           "the glyphs of '%s' are not cut out by its alpha, so LOVE, Phaser and "
                           "PixiJS draw them as boxes",
                           path_name(page->source->path)),
                  "fntc convert --to bmfont writes pages that all consumers draw");
    }
}

bool pages_load(Reader *reader, const Descriptor *descriptor, BmPages *pages)
{
    Job *job = reader->job;
    const size_t count = descriptor->records[TAG_PAGE].count;
    *pages = (BmPages){reader,
                       descriptor,
                       descriptor_last(descriptor, TAG_COMMON),
                       NEW_ARRAY(job->arena, BmPage, count),
                       count,
                       {.arena = job->arena},
                       NULL};
    pages->coverage = coverage_palette(pages);
    for (size_t i = 0; i < count; i++) {
        BmPage *page = &pages->pages[i];
        page->record = descriptor_record(descriptor, TAG_PAGE, i);
        table_set(&pages->by_id, KEY_OF(page->record->id), i);
        page->source = open_page(pages, page->record);
        if (page->source && !reader_open_image(reader, page->source, 1, &page->file)) {
            page->source = NULL;
        }
    }
    if (reader_passed_limit(reader)) {
        return false;
    }
    pool_for_pixels(job->pool, count, reader->pixels, decode_page, pages);
    for (size_t i = 0; i < count; i++) {
        if (pages->pages[i].source) {
            check_page(pages, &pages->pages[i]);
        }
    }
    return true;
}

static Image view_of(const BmPages *pages, const Image *stored, Band band)
{
    Arena *arena = pages->reader->job->arena;
    if (band == BAND_ALL) {
        if (pages->descriptor->records[TAG_DISTANCE].count) {
            return *stored;
        }
        /* Other glyphs may still need the channels that are hidden here. */
        Image view = pages->common->packed ? image_copy(arena, stored) : *stored;
        view.palette = palette_as_drawn(arena, view.palette);
        image_clear_hidden(&view);
        return view;
    }
    const Image view = image_new_raw(arena, stored->width, stored->height, pages->coverage);
    for (uint32_t y = 0; y < view.height; y++) {
        for (uint32_t x = 0; x < view.width; x++) {
            const Colour colour = image_pixel(stored, x, y);
            image_row(&view, y)[x] = ((const uint8_t *)&colour)[band];
        }
    }
    return view;
}

const Image *pages_image_for(BmPages *pages, const CharRecord *character)
{
    static const int32_t channel_of[] = {
        [BAND_RED] = 4, [BAND_GREEN] = 2, [BAND_BLUE] = 1, [BAND_ALPHA] = 8};
    const size_t index = table_get(&pages->by_id, KEY_OF(character->page));
    if (index == TABLE_NONE) {
        table_set(&pages->by_id, KEY_OF(character->page), pages->count);
        diag_help(diag_add(pages->reader->job, RULE_UNKNOWN_PAGE,
                           (Span){pages->descriptor->source, character->head.at},
                           "page %d is not listed, so its glyphs cannot be drawn", character->page),
                  "add the page, or correct the number");
        pages->reader->lost_glyphs = true;
    }
    if (index >= pages->count || !pages->pages[index].source) {
        return NULL;
    }
    BmPage *page = &pages->pages[index];
    Band band = page->band;
    for (Band own = BAND_RED; own < BAND_ALL && pages->common->packed; own++) {
        band = character->channel == channel_of[own] ? own : band;
    }
    if (!page->views[band].pixels) {
        page->views[band] = view_of(pages, &page->picture.image, band);
    }
    return &page->views[band];
}
