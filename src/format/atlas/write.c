#include "base/json.h"
#include "format/atlas/atlas.h"
#include "layout/atlas.h"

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

static const char *meta_for(const Writer *writer, const Font *font, const Atlas *atlas, size_t page)
{
    Arena *arena = writer->job->arena;
    json_t *meta =
        json_pack("{ss ss sI so ss s{sisi} ss si si si}", "app", "fntc", "version", "1", "page",
                  (json_int_t)page, "image", json_text(arena, page_name(writer, page, "png")),
                  "format", "RGBA8888", "size", "w", (int)atlas->pages[page].width, "h",
                  (int)atlas->pages[page].height, "scale", "1", "lineAdvance", font->line_advance,
                  "spaceAdvance", font->space_advance, "baseline", font->baseline);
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

/* One frame on a line keeps diffs short, which jansson's own layouts do not offer. */
static void add_frame(Buf *out, const Font *font, const Glyph *glyph, Spot spot)
{
    const int32_t width = (int32_t)glyph->image.width;
    const int32_t height = (int32_t)glyph->image.height;
    const int32_t box_width = MAX(MAX(glyph->advance, glyph->x + width), 1);
    const int32_t box_height = MAX(MAX(font->line_advance, glyph->y + height), 1);
    buf_printf(
        out,
        "%s\n    \"U+%04X\": {\"frame\": {\"x\": %u, \"y\": %u, \"w\": %d, \"h\": %d}, "
        "\"rotated\": false, \"trimmed\": true, \"spriteSourceSize\": {\"x\": %d, \"y\": %d, "
        "\"w\": %d, \"h\": %d}, \"sourceSize\": {\"w\": %d, \"h\": %d}, \"advance\": %d}",
        out->data[out->length - 1] == '{' ? "" : ",", glyph->codepoint, spot.x, spot.y, width,
        height, glyph->x, glyph->y, width, height, box_width, box_height, glyph->advance);
}

bool atlas_write(Writer *writer, Font *font)
{
    Job *job = writer->job;
    const Bank *bank = &font->banks[0];
    Atlas atlas;
    if (!atlas_pack(job, font->origin, bank_images(job->arena, bank), bank->count,
                    &writer->options->pages, &atlas)) {
        return false;
    }
    font->baseline = font_baseline(job, font);
    Buf *indexes = NEW_ARRAY(job->arena, Buf, atlas.page_count);
    for (size_t page = 0; page < atlas.page_count; page++) {
        indexes[page].arena = job->arena;
        buf_printf(&indexes[page], "{\n  \"meta\": %s,\n  \"frames\": {",
                   meta_for(writer, font, &atlas, page));
    }
    for (size_t i = 0; i < bank->count; i++) {
        if (!image_is_empty(&bank->glyphs[i].image)) {
            add_frame(&indexes[atlas.spots[i].page], font, &bank->glyphs[i], atlas.spots[i]);
        }
    }
    for (size_t page = atlas.page_count; page-- > 0;) {
        buf_text(&indexes[page], "\n  }\n}\n");
        writer_add(writer, page_name(writer, page, "png"), atlas.pages[page].png);
        writer_add(writer, page ? page_name(writer, page, "json") : writer->descriptor,
                   buf_str(&indexes[page]));
    }
    return true;
}
