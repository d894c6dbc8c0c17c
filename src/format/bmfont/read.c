/* Puts a descriptor of any syntax, and its pages, into the model. */
#include "format/bmfont/bmfont.h"
#include "format/bmfont/consumers.h"
#include "format/bmfont/ids.h"
#include "format/bmfont/syntax.h"

#include <stdlib.h>

typedef struct {
    Job *job;
    const Descriptor *descriptor;
    BmPages pages;
    Table char_by_id;
    const char *target; /* for advice */
} BmLoading;

static Span span_of(const BmLoading *loading, const RecordHead *head)
{
    return (Span){loading->descriptor->source, head->at};
}

static const char *label_of(Arena *arena, int32_t id)
{
    return unicode_is_scalar(id) ? unicode_label(arena, (uint32_t)id)
                                 : str_format(arena, "id %d", id);
}

static Glyph glyph_of(BmLoading *loading, const CharRecord *character)
{
    Glyph glyph = {.codepoint = (uint32_t)MAX(character->id, 0),
                   .advance = character->advance,
                   .origin = span_of(loading, &character->head)};
    const bool has_pixels = character->width > 0 && character->height > 0;
    const BmPage *page = has_pixels ? pages_for(&loading->pages, character) : NULL;
    if (!page) {
        return glyph;
    }
    Rect rect = rect_of(character);
    glyph.image = pages_ink(&loading->pages, page, character, &rect);
    glyph.x = saturate((int64_t)character->x_offset + rect.x - character->x);
    glyph.y = saturate((int64_t)character->y_offset + rect.y - character->y);
    if (rect.width != (uint32_t)character->width || rect.height != (uint32_t)character->height) {
        Reader *reader = loading->pages.reader;
        const CommonRecord *common = loading->pages.common;
        if (common->width > (int64_t)page->file.width ||
            common->height > (int64_t)page->file.height) {
            reader->shrunk_image = page->source;
        }
        if (image_is_empty(&glyph.image)) {
            reader->glyphs_outside++;
        }
        diag_help(
            diag_add(loading->job, RULE_CELL_OUTSIDE_IMAGE, glyph.origin,
                     "%s reaches past its page of %ux%u pixels: LOVE may refuse the font, and "
                     "others draw that part transparent or smeared",
                     label_of(loading->job->arena, character->id), page->file.width,
                     page->file.height),
            "correct the rectangle, or use the page that it was made with");
    }
    return glyph;
}

static void read_characters(BmLoading *loading, Font *font)
{
    Arena *arena = loading->job->arena;
    const size_t count = loading->descriptor->records[TAG_CHAR].count;
    Glyphs glyphs = {NEW_ARRAY(arena, Glyph, count), 0, count};
    Glyph space = {0};
    for (size_t i = 0; i < count; i++) {
        const CharRecord *character = descriptor_record(loading->descriptor, TAG_CHAR, i);
        const size_t earlier = table_set(&loading->char_by_id, KEY_OF(character->id), i);
        const Glyph glyph = glyph_of(loading, character);
        if (character->id == -1) {
            font->default_glyph =
                (Bank){.glyphs = arena_copy(arena, &glyph, sizeof glyph), .count = 1};
        } else if (character->id == ' ') {
            space = glyph;
        } else if (unicode_is_scalar(character->id)) {
            glyphs.items[glyphs.count++] = glyph;
        } else {
            diag_help(diag_add(loading->job, RULE_BAD_NUMBER, glyph.origin,
                               "id %d is no character, so no text draws this glyph; it is left out",
                               character->id),
                      "give it the character's Unicode number");
        }
        if (earlier != TABLE_NONE && unicode_is_scalar(character->id)) {
            reader_report_duplicate(
                loading->pages.reader, glyph.codepoint,
                span_of(loading, descriptor_record(loading->descriptor, TAG_CHAR, earlier)),
                glyph.origin, "consumers draw this one");
        }
    }
    font->space_advance = space.advance;
    if (font->distance_field ? !image_is_empty(&space.image)
                             : image_ink_box(&space.image).width > 0) {
        glyphs.items[glyphs.count++] = space;
    }
    font_set_bank(arena, font, bank_from(arena, &glyphs));
}

static bool has_char(const BmLoading *loading, int32_t id)
{
    return table_has(&loading->char_by_id, KEY_OF(id));
}

static void read_kerning(const BmLoading *loading, Font *font)
{
    Job *job = loading->job;
    const size_t count = loading->descriptor->records[TAG_KERNING].count;
    Kerning *pairs = NEW_ARRAY(loading->descriptor->scratch, Kerning, count);
    const KerningRecord *first_stray = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const KerningRecord *pair = descriptor_record(loading->descriptor, TAG_KERNING, i);
        if (has_char(loading, pair->first) && has_char(loading, pair->second)) {
            pairs[kept++] = (Kerning){(uint32_t)pair->first, (uint32_t)pair->second, pair->amount};
        } else if (!first_stray) {
            first_stray = pair;
        }
    }
    font_set_kerning(job->arena, font, pairs, kept);
    if (first_stray) {
        const int32_t absent =
            has_char(loading, first_stray->second) ? first_stray->first : first_stray->second;
        diag_advise_with(
            diag_add(job, RULE_KERNING_ABSENT_GLYPH, span_of(loading, &first_stray->head),
                     "%s has no glyph, which can make Phaser fail to load the font; %zu "
                     "pair%s like this",
                     label_of(job->arena, absent), count - kept,
                     count - kept == 1 ? " is" : "s are"),
            "remove them, or have them left out: {convert @ --to $ -o converted}", loading->target);
    }
}

static void keep_extra(Arena *arena, Font *font, const char *key, const char *value)
{
    VEC_PUSH(arena, &font->extras, (Extra){key, value});
}

static void read_distance_field(const Descriptor *descriptor, Font *font)
{
    Arena *arena = descriptor->job->arena;
    const InfoRecord *info = descriptor_last(descriptor, TAG_INFO);
    const DistanceRecord *distance = descriptor_last(descriptor, TAG_DISTANCE);
    const double range = distance->range ? strtod(distance->range, NULL) : 0;
    const int32_t *padding = info->padding;
    font->distance_range = range > 1e-3 && range < 1e6 ? range : 0;
    keep_extra(arena, font, "padding",
               str_format(arena, "%d,%d,%d,%d", padding[0], padding[1], padding[2], padding[3]));
}

static void read_info(const Descriptor *descriptor, Font *font)
{
    Arena *arena = descriptor->job->arena;
    const InfoRecord *info = descriptor_last(descriptor, TAG_INFO);
    font->name = info->face ? info->face : "";
    font->size = abs(MAX(info->size, -INT32_MAX));
    if (info->bold) {
        keep_extra(arena, font, "bold", "1");
    }
    if (info->italic) {
        keep_extra(arena, font, "italic", "1");
    }
    if (info->smooth) {
        keep_extra(arena, font, "smooth", "1");
    }
    if (font->distance_field) {
        read_distance_field(descriptor, font);
    }
}

static void notice_unmarked_field(Descriptor *descriptor, Font *font)
{
    const Bank *bank = &font->banks[0];
    FieldSigns signs = {0};
    for (size_t i = 0; i < bank->count; i++) {
        if (font->distance_field || !field_signs_add(&signs, &bank->glyphs[i].image)) {
            return;
        }
    }
    if (field_signs_convince(&signs)) {
        font->distance_field = DISTANCES_UNMARKED;
        descriptor_note(descriptor, QUIRK_UNMARKED_DISTANCES, (Str){0});
    }
}

static bool read_font(Reader *reader, Arena *scratch, Source *source, Font *font)
{
    Job *job = reader->job;
    const SyntaxSpec *spec = syntax_of(source->bytes);
    Descriptor descriptor = {.job = job,
                             .source = source,
                             .syntax = spec->syntax,
                             .is_linted = reader->options->linting,
                             .scratch = scratch};
    if ((spec->syntax != SYNTAX_BINARY && !reader_accept_text(reader, source)) ||
        !spec->parse(&descriptor)) {
        return false;
    }
    if (!descriptor.records[TAG_COMMON].count) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, font->origin, "the 'common' record is missing"),
                  "restore the file from its source, or export it again");
        return false;
    }
    ids_to_unicode(&descriptor);
    BmLoading loading = {.job = job,
                         .descriptor = &descriptor,
                         .target = spec->target,
                         .char_by_id = {.arena = scratch}};
    if (!pages_load(reader, &descriptor, &loading.pages) || !pages_reserve_inks(&loading.pages)) {
        return false;
    }
    const CommonRecord *common = loading.pages.common;
    font->format = spec->format;
    font->line_advance = common->line_height;
    font->baseline = common->base;
    font->has_baseline = record_has(TAG_COMMON, common, "base");
    font->distance_field = loading.pages.distances;
    read_info(&descriptor, font);
    read_characters(&loading, font);
    notice_unmarked_field(&descriptor, font);
    read_kerning(&loading, font);
    if (descriptor.is_linted) {
        consumers_check(&descriptor, &loading.pages, font);
    }
    quirks_report(job, source, spec->target, spec->syntax, &descriptor.quirks);
    return true;
}

bool bmfont_read(Reader *reader, Source *source, Font *font)
{
    Arena *scratch = arena_new();
    const bool sound = read_font(reader, scratch, source, font);
    arena_free(scratch);
    return sound;
}
