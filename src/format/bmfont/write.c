/* Makes the records and pages that every known consumer takes, for any syntax to print. */
#include "base/bounds.h"
#include "format/bmfont/bmfont.h"
#include "format/bmfont/consumers.h"
#include "format/bmfont/field_usage.h"
#include "layout/atlas.h"
#include "layout/padding.h"

enum { ALL_CHANNELS = 15, LONGEST_FACE = 64 };

typedef bool Printer(Writer *writer, const Descriptor *descriptor, Buf *out);

static void add_character(Descriptor *descriptor, Image *images, const Glyph *glyph, int32_t id)
{
    images[descriptor->records[TAG_CHAR].count] = glyph->image;
    *(CharRecord *)descriptor_add(descriptor, TAG_CHAR, (Str){0}) = (CharRecord){
        .id = id,
        .width = (int32_t)glyph->image.width,
        .height = (int32_t)glyph->image.height,
        .x_offset = glyph->x,
        .y_offset = glyph->y,
        .advance = glyph->advance,
        .channel = ALL_CHANNELS,
    };
}

/* In the order of their ids, and always with a space. */
static CharRecord *add_characters(Descriptor *descriptor, const Font *font, Image *images)
{
    const Bank *bank = &font->banks[0];
    if (font->default_glyph.count) {
        add_character(descriptor, images, font->default_glyph.glyphs, -1);
    }
    const size_t below_space = bank->count - bank_count_above(bank, ' ' - 1);
    for (size_t i = 0; i <= bank->count; i++) {
        if (i == below_space && !bank_find(bank, ' ')) {
            add_character(descriptor, images, &(Glyph){.advance = font->space_advance}, ' ');
        }
        if (i < bank->count) {
            add_character(descriptor, images, &bank->glyphs[i], (int32_t)bank->glyphs[i].codepoint);
        }
    }
    return descriptor_record(descriptor, TAG_CHAR, 0);
}

/* PixiJS would take a name like `8x8` in the text syntax for the number 8. */
static const char *unlike_a_number(const Descriptor *descriptor, const char *name)
{
    const bool is_misread = descriptor->syntax == SYNTAX_TEXT && starts_like_number(name);
    return is_misread ? str_format(descriptor->job->arena, "_%s", name) : name;
}

static const char *face_of(Writer *writer, const Font *font)
{
    Str face = str_slice(str_from(writer_label(writer, font, font->name, "\"=")), 0, LONGEST_FACE);
    face.length = utf8_valid_length(face);
    return face.length ? str_copy(writer->job->arena, face) : "font";
}

static void add_header(Writer *writer, Descriptor *descriptor, const Font *font, const Atlas *atlas)
{
    const int32_t gap = (int32_t)writer->options->pages.gap;
    InfoRecord *info = descriptor_add(descriptor, TAG_INFO, (Str){0});
    *info = (InfoRecord){.face = unlike_a_number(descriptor, face_of(writer, font)),
                         .charset = "",
                         .size = MAX(font->size ? font->size : font->line_advance, 1),
                         .unicode = 1,
                         .stretch = 100,
                         .supersampling = 1,
                         .spacing = {gap, gap}};
    for (size_t i = 0; i < font->extras.count; i++) {
        const RecordField *field = field_named(TAG_INFO, str_from(font->extras.items[i].key), 0);
        if (field) {
            field_parse(descriptor, TAG_INFO, field, info, str_from(font->extras.items[i].value),
                        (Str){0});
        }
    }
    for (size_t i = 0; i < COUNT_OF(info->padding); i++) {
        info->padding[i] = saturate((int64_t)info->padding[i] + writer->options->pages.padding);
    }
    *(CommonRecord *)descriptor_add(descriptor, TAG_COMMON, (Str){0}) = (CommonRecord){
        .line_height = font->line_advance,
        .base = font->baseline,
        .width = (int32_t)atlas->pages[0].width,
        .height = (int32_t)atlas->pages[0].height,
        .pages = (int32_t)atlas->page_count,
    };
}

static void add_distance_field(Descriptor *descriptor, const Font *font)
{
    DistanceRecord *record = descriptor_add(descriptor, TAG_DISTANCE, (Str){0});
    record->type = distance_kind_name(font->distance_field);
    record->range = distance_range_text(descriptor->job->arena, font->distance_range);
}

/* Binary files need page names of one length. */
static void add_pages(Writer *writer, Descriptor *descriptor, const Atlas *atlas)
{
    Arena *arena = writer->job->arena;
    const int digits = (int)strlen(str_format(arena, "%zu", atlas->page_count - 1));
    const char *stem = unlike_a_number(descriptor, writer->stem);
    for (size_t i = 0; i < atlas->page_count; i++) {
        const char *name = str_format(arena, "%s_%0*zu.png", stem, digits, i);
        *(PageRecord *)descriptor_add(descriptor, TAG_PAGE, (Str){0}) =
            (PageRecord){.id = (int32_t)i, .file = name};
        writer_add(writer, name, atlas->pages[i].png);
    }
}

static void warn_of_consumers(Job *job, const Font *font, const Atlas *atlas)
{
    const size_t astral = bank_count_above(&font->banks[0], UINT16_MAX);
    const Glyph *nul = bank_find(&font->banks[0], 0);
    if (atlas->page_count > 1) {
        diag_advise(diag_add(job, RULE_ONE_ENGINE_ONLY, font->origin,
                             "the font has %zu pages; Phaser, cocos2d-x and raylib draw only one",
                             atlas->page_count),
                    "raise {?--max-size}, or keep fewer characters with {?--chars}");
    }
    if (astral) {
        diag_advise(
            diag_add(job, RULE_ONE_ENGINE_ONLY, font->origin,
                     "libGDX skips characters above U+FFFF and PixiJS confuses them; there %s %zu",
                     astral == 1 ? "is" : "are", astral),
            "leave them out with {--chars 0-0xFFFF}");
    }
    if (nul) {
        diag_add(job, RULE_ONE_ENGINE_ONLY, nul->origin,
                 "libGDX draws the glyph of U+0000 for every missing character");
    }
}

static bool pack_and_print(Writer *writer, Descriptor *descriptor, const Font *font, Printer *print)
{
    Job *job = writer->job;
    /* The space and the default glyph are records too. */
    if (!within_limit(job, font->origin, font->banks[0].count + 2, LIMIT_GLYPHS,
                      "chars to write")) {
        return false;
    }
    Image *images = NEW_ARRAY(descriptor->scratch, Image, font->banks[0].count + 2);
    CharRecord *characters = add_characters(descriptor, font, images);
    const size_t count = descriptor->records[TAG_CHAR].count;
    PageOptions options = writer->options->pages;
    options.distances = font->distance_field;
    Atlas atlas;
    if (!atlas_pack(job, font->origin, images, count, &options, &atlas)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        characters[i].page = (int32_t)atlas.spots[i].page;
        characters[i].x = (int32_t)atlas.spots[i].x;
        characters[i].y = (int32_t)atlas.spots[i].y;
    }
    for (size_t i = 0; i < font->kerning_count; i++) {
        const Kerning *pair = &font->kerning[i];
        *(KerningRecord *)descriptor_add(descriptor, TAG_KERNING, (Str){0}) = (KerningRecord){
            .first = (int32_t)pair->first, .second = (int32_t)pair->second, .amount = pair->amount};
    }
    add_header(writer, descriptor, font, &atlas);
    add_pages(writer, descriptor, &atlas);
    if (font->distance_field) {
        add_distance_field(descriptor, font);
        field_advise(writer, font, descriptor->syntax);
    }
    warn_of_consumers(job, font, &atlas);
    Buf out = {.arena = job->arena};
    if (!print(writer, descriptor, &out)) {
        return false;
    }
    writer_add(writer, writer->descriptor, buf_finish(&out));
    return true;
}

/* The binary syntax holds no negative base, so only a BMFont's own is left as it is. */
static void settle_baseline(Job *job, Font *font)
{
    if (!font->has_baseline || font->engine->family != FAMILY_BMFONT) {
        font->baseline = (int32_t)clamp(font_baseline(job, font), 0, UINT16_MAX);
    }
    font->has_baseline = true;
}

static bool write_with(Writer *writer, Font *font, Syntax syntax, Printer *print)
{
    Job *job = writer->job;
    settle_baseline(job, font);
    /* Its range and its sense are unknown, so it stays as it is. */
    if (font->distance_field == DISTANCES_UNMARKED) {
        font->distance_field = DISTANCES_NONE;
    }
    if (!font_pad(job, font, writer->options->pages.padding)) {
        return false;
    }
    Descriptor descriptor = {
        .job = job, .source = font->origin.source, .syntax = syntax, .scratch = arena_new()};
    const bool written = pack_and_print(writer, &descriptor, font, print);
    arena_free(descriptor.scratch);
    return written;
}

bool bmfont_write_text(Writer *writer, Font *font)
{
    return write_with(writer, font, SYNTAX_TEXT, text_print);
}

bool bmfont_write_xml(Writer *writer, Font *font)
{
    return write_with(writer, font, SYNTAX_XML, xml_print);
}

bool bmfont_write_json(Writer *writer, Font *font)
{
    return write_with(writer, font, SYNTAX_JSON, json_descriptor_print);
}

/* The glyphs as they read back from a file that does not say that they are distances. */
static Bank as_ink(Job *job, const Bank *bank, const void *context)
{
    (void)context;
    Glyphs glyphs = {0};
    for (size_t i = 0; i < bank->count; i++) {
        Glyph glyph = bank->glyphs[i];
        glyph.image = image_as_true_colour(job->arena, &glyph.image);
        if (glyph.codepoint != ' ' || image_ink_box(&glyph.image).width) {
            VEC_PUSH(job->arena, &glyphs, glyph);
        }
    }
    return bank_from(job->arena, &glyphs);
}

bool bmfont_write_binary(Writer *writer, Font *font)
{
    Job *job = writer->job;
    if (!write_with(writer, font, SYNTAX_BINARY, binary_print)) {
        return false;
    }
    if (font->distance_field) {
        diag_help(
            diag_add(job, RULE_NOT_KEPT, font->origin,
                     "the binary syntax has no distanceField record; pages and rectangles are "
                     "kept"),
            "tell the game the field's type and range, or use another syntax");
        font->distance_field = DISTANCES_NONE;
        font_change_banks(job, font, as_ink, NULL);
        font->default_glyph = as_ink(job, &font->default_glyph, NULL);
    }
    return true;
}
