#include "format/atlas/atlas.h"
#include "layout/atlas.h"
#include "layout/padding.h"
#include "syntax/json.h"

static const char *page_name(const Writer *writer, size_t page, const char *extension)
{
    Arena *arena = writer->job->arena;
    return page ? str_format(arena, "%s-%zu.atlas.%s", writer->stem, page, extension)
                : str_format(arena, "%s.atlas.%s", writer->stem, extension);
}

static json_t *blank_advances(Arena *arena, const Bank *bank)
{
    json_t *advances = json_object();
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (image_is_empty(&glyph->image)) {
            json_object_set_new(advances, str_format(arena, "U+%04X", glyph->codepoint),
                                json_integer(glyph->advance));
        }
    }
    return advances;
}

static void add_metrics(json_t *meta, const Font *font)
{
    json_object_set_new(meta, "lineAdvance", json_integer(font->line_advance));
    json_object_set_new(meta, "spaceAdvance", json_integer(font->space_advance));
    json_object_set_new(meta, "baseline", json_integer(font->baseline));
}

static const char *meta_for(const Writer *writer, const Font *font, const Atlas *atlas, size_t page)
{
    Arena *arena = writer->job->arena;
    json_t *meta = json_pack(
        "{ss ss sI so ss s{sisi} ss}", "app", "fntc", "version", "1", "page", (json_int_t)page,
        "image", json_text(arena, page_name(writer, page, "png")), "format", "RGBA8888", "size",
        "w", (int)atlas->pages[page].width, "h", (int)atlas->pages[page].height, "scale", "1");
    add_metrics(meta, font);
    if (page == 0) {
        json_object_set_new(meta, "name", json_text(arena, font->name));
        json_object_set_new(meta, "author", json_text(arena, font->author));
        json_object_set_new(meta, "blankAdvances", blank_advances(arena, &font->banks[0]));
        json_t *further = json_array();
        for (size_t i = 1; i < atlas->page_count; i++) {
            json_array_append_new(further, json_text(arena, page_name(writer, i, "json")));
        }
        json_object_set_new(meta, "related_multi_packs", further);
    }
    return json_render(arena, meta, 0);
}

/* Adds `key` and a number. This is several times as fast as printf. */
static void add_number(Buf *out, const char *key, int64_t value)
{
    buf_text(out, key);
    buf_decimal(out, value);
}

/* One frame on a line keeps diffs short, which jansson's own layouts do not offer. */
static void add_frame_members(Buf *out, const Font *font, const Glyph *glyph, Spot spot)
{
    const int32_t width = (int32_t)glyph->image.width;
    const int32_t height = (int32_t)glyph->image.height;
    add_number(out, "\"frame\": {\"x\": ", spot.x);
    add_number(out, ", \"y\": ", spot.y);
    add_number(out, ", \"w\": ", width);
    add_number(out, ", \"h\": ", height);
    buf_text(out, "}, \"rotated\": false, \"trimmed\": true");
    add_number(out, ", \"spriteSourceSize\": {\"x\": ", glyph->x);
    add_number(out, ", \"y\": ", glyph->y);
    add_number(out, ", \"w\": ", width);
    add_number(out, ", \"h\": ", height);
    add_number(out, "}, \"sourceSize\": {\"w\": ", MAX(MAX(glyph->advance, glyph->x + width), 1));
    add_number(out, ", \"h\": ", MAX(MAX(font->line_advance, glyph->y + height), 1));
    add_number(out, "}, \"advance\": ", glyph->advance);
}

/* The frames of each page, as the members of an object or else as the items of an array. */
static Buf *frames_by_page(Arena *arena, const Font *font, const Atlas *atlas, bool as_members)
{
    const Bank *bank = &font->banks[0];
    Buf *pages = NEW_ARRAY(arena, Buf, atlas->page_count);
    for (size_t page = 0; page < atlas->page_count; page++) {
        pages[page].arena = arena;
    }
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (image_is_empty(&glyph->image)) {
            continue;
        }
        Buf *out = &pages[atlas->spots[i].page];
        buf_text(out, out->length ? ",\n    " : "\n    ");
        buf_printf(out, as_members ? "\"U+%04X\": {" : "{\"filename\": \"U+%04X\", ",
                   glyph->codepoint);
        add_frame_members(out, font, glyph, atlas->spots[i]);
        buf_byte(out, '}');
    }
    return pages;
}

/* Phaser loads several pages as one texture only from an index of this form. */
static void add_multi_atlas(Writer *writer, Arena *scratch, const Font *font, const Atlas *atlas)
{
    Arena *arena = writer->job->arena;
    const Buf *frames = frames_by_page(scratch, font, atlas, false);
    json_t *meta = json_pack("{ss ss}", "app", "fntc", "version", "1");
    add_metrics(meta, font);
    json_object_set_new(meta, "blankAdvances", blank_advances(arena, &font->banks[0]));
    Buf out = {.arena = arena};
    buf_printf(&out, "{\n  \"meta\": %s,\n  \"textures\": [", json_render(arena, meta, 0));
    for (size_t page = 0; page < atlas->page_count; page++) {
        buf_printf(&out,
                   "%s{\"image\": %s, \"format\": \"RGBA8888\", \"size\": {\"w\": %u, \"h\": %u}, "
                   "\"scale\": 1, \"frames\": [",
                   page ? ", " : "", json_quote(arena, page_name(writer, page, "png")),
                   atlas->pages[page].width, atlas->pages[page].height);
        buf_add(&out, buf_str(&frames[page]));
        buf_text(&out, "\n  ]}");
    }
    buf_text(&out, "]\n}\n");
    writer_add(writer, str_format(arena, "%s" MULTI_ATLAS_SUFFIX, writer->stem), buf_finish(&out));
}

static void add_pages(Writer *writer, Arena *scratch, const Font *font, const Atlas *atlas)
{
    const Buf *frames = frames_by_page(scratch, font, atlas, true);
    for (size_t page = atlas->page_count; page-- > 0;) {
        Buf out = {.arena = writer->job->arena};
        buf_printf(&out, "{\n  \"meta\": %s,\n  \"frames\": {",
                   meta_for(writer, font, atlas, page));
        buf_add(&out, buf_str(&frames[page]));
        buf_text(&out, "\n  }\n}\n");
        writer_add(writer, page_name(writer, page, "png"), atlas->pages[page].png);
        writer_add(writer, page ? page_name(writer, page, "json") : writer->descriptor,
                   buf_str(&out));
    }
}

bool atlas_write(Writer *writer, Font *font)
{
    Job *job = writer->job;
    const PageOptions *options = &writer->options->pages;
    font->baseline = font_baseline(job, font);
    font->has_baseline = true;
    if (!font_pad(job, font, options->padding)) {
        return false;
    }
    const Bank *bank = &font->banks[0];
    Atlas atlas;
    if (!atlas_pack(job, font->origin, bank_images(job->arena, bank), bank->count, options,
                    &atlas)) {
        return false;
    }
    Arena *scratch = arena_new();
    if (atlas.page_count > 1) {
        add_multi_atlas(writer, scratch, font, &atlas);
    }
    add_pages(writer, scratch, font, &atlas);
    arena_free(scratch);
    return true;
}
