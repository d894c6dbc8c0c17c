#include "report/info.h"

static Codepoints runs_of(Arena *arena, const Bank *bank)
{
    Codepoints runs = {0};
    for (size_t i = 0; i < bank->count; i++) {
        runs_add(arena, &runs, bank->glyphs[i].codepoint);
    }
    return runs;
}

static const char *blocks_of(Arena *arena, const Bank *bank)
{
    Buf out = {.arena = arena};
    for (size_t first = 0, end = 0; first < bank->count; first = end) {
        const char *block = unicode_block(bank->glyphs[first].codepoint);
        for (end = first;
             end < bank->count && unicode_block(bank->glyphs[end].codepoint) == block;) {
            end++;
        }
        buf_printf(&out, "%s%s (%zu)", first ? ", " : "", block, end - first);
    }
    return buf_cstr(&out);
}

static void print_fact(Text *out, const char *name, const char *value)
{
    if (value[0]) {
        text_add(out, STYLE_DIM, "  %-15s", name);
        text_wrap(out, value, 17);
    }
}

static void print_uses(Text *out, const InfoView *view)
{
    Arena *arena = out->buf.arena;
    if (!view->uses.count) {
        print_fact(out, "used by", "nothing");
    }
    for (size_t i = 0; i < view->uses.count; i++) {
        const GameUse *use = view->uses.items[i];
        const Place *place = &view->places[i];
        const char *heading = use->is_listing ? "only listed as" : "used by";
        text_add(out, STYLE_DIM, "  %-15s", i ? "" : heading);
        text_add(out, STYLE_PLAIN, "%s%s", use->label,
                 use->bank ? str_format(arena, ", bank %d", use->bank) : "");
        if (place->line) {
            text_add(out, STYLE_DIM, " (%s:%u)", place->file, place->line);
        }
        text_end_line(out);
    }
}

static json_t *uses_json(Arena *arena, const InfoView *view)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < view->uses.count; i++) {
        const GameUse *use = view->uses.items[i];
        json_t *row = json_pack("{so si sb}", "element", json_text(arena, use->label), "bank",
                                use->bank, "draws", !use->is_listing);
        place_add_json(arena, row, &view->places[i]);
        json_array_append_new(rows, row);
    }
    return rows;
}

static void print_glyphs(Text *out, const Bank *ink)
{
    text_line(out, STYLE_DIM, "  code     char  advance     x     y  width height  crc32");
    for (size_t i = 0; i < ink->count; i++) {
        const Glyph *glyph = &ink->glyphs[i];
        const char *shown = unicode_sample(out->buf.arena, glyph->codepoint);
        text_line(out, STYLE_PLAIN, "  U+%-6.4X %s%*s %8d %5d %5d %6u %6u  %08x", glyph->codepoint,
                  shown, 4 - (int)utf8_width(shown), "", glyph->advance, glyph->x, glyph->y,
                  glyph->image.width, glyph->image.height, image_crc32(&glyph->image));
    }
}

static Extras settings_to_show(Arena *arena, const Font *font)
{
    Extras settings = {0};
    if (font->distance_field) {
        VEC_PUSH(arena, &settings, (Extra){"fieldType", distance_kind_name(font->distance_field)});
        VEC_PUSH(arena, &settings,
                 (Extra){"distanceRange", distance_range_text(arena, font->distance_range)});
    }
    VEC_APPEND(arena, &settings, font->extras.items, font->extras.count);
    return settings;
}

void info_print(Text *out, const InfoView *view)
{
    Arena *arena = out->buf.arena;
    const Font *font = view->font;
    const Rect extent = bank_extent(&view->ink);
    text_line(out, STYLE_BOLD, "%s", view->path);
    print_fact(
        out, "format",
        str_format(arena, "%s%s", font->format, font->distance_field ? ", distance field" : ""));
    print_fact(out, "name", font->name);
    print_fact(out, "author", font->author);
    print_fact(out, "glyphs", str_format(arena, "%zu", view->ink.count));
    print_fact(out, "banks", str_format(arena, "%zu", font->bank_count));
    print_fact(out, "size", font->size ? str_format(arena, "%d", font->size) : "");
    print_fact(out, "line advance", str_format(arena, "%d", font->line_advance));
    print_fact(out, "space advance", str_format(arena, "%d", font->space_advance));
    print_fact(out, "baseline",
               str_format(arena, "%d%s", view->baseline, font->has_baseline ? "" : " (measured)"));
    print_fact(
        out, "ink",
        str_format(arena, "%ux%u at %d,%d", extent.width, extent.height, extent.x, extent.y));
    print_fact(out, "kerning pairs",
               font->kerning_count ? str_format(arena, "%zu", font->kerning_count) : "");
    print_fact(out, "blocks", blocks_of(arena, &view->ink));
    const Codepoints runs = runs_of(arena, &view->ink);
    print_fact(out, "ranges", runs.count ? runs_spec(arena, &runs, ", ") : "none");
    const Extras extras = settings_to_show(arena, font);
    for (size_t i = 0; i < extras.count; i++) {
        const Extra *extra = &extras.items[i];
        print_fact(out, i ? "" : "settings",
                   str_format(arena, "%s = %s", extra->key, extra->value));
    }
    if (view->is_in_game) {
        print_uses(out, view);
    }
    if (view->with_glyphs) {
        print_glyphs(out, &view->ink);
    }
}

static json_t *glyphs_json(const Bank *ink)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < ink->count; i++) {
        const Glyph *glyph = &ink->glyphs[i];
        json_array_append_new(
            rows, json_pack("{si si si si si si sI}", "codepoint", (int)glyph->codepoint, "advance",
                            glyph->advance, "x", glyph->x, "y", glyph->y, "width",
                            (int)glyph->image.width, "height", (int)glyph->image.height, "crc32",
                            (json_int_t)image_crc32(&glyph->image)));
    }
    return rows;
}

json_t *info_json(Arena *arena, const InfoView *view)
{
    const Font *font = view->font;
    const Bank *ink = &view->ink;
    json_t *ranges = json_array();
    const Codepoints runs = runs_of(arena, ink);
    for (size_t i = 0; i < runs.count; i += 2) {
        json_array_append_new(ranges, json_numbers(runs.items + i, 2));
    }
    json_t *settings = json_object();
    const Extras extras = settings_to_show(arena, font);
    for (size_t i = 0; i < extras.count; i++) {
        const Extra *extra = &extras.items[i];
        json_object_set_new(settings, utf8_clean(arena, str_from(extra->key)),
                            json_text(arena, extra->value));
    }
    json_t *object = json_pack(
        "{so ss so so si si si si si si si sb so so}", "path", json_text(arena, view->path),
        "format", font->format, "name", json_text(arena, font->name), "author",
        json_text(arena, font->author), "glyphs", (int)ink->count, "banks", (int)font->bank_count,
        "line_advance", font->line_advance, "space_advance", font->space_advance, "baseline",
        view->baseline, "size", font->size, "kerning_pairs", (int)font->kerning_count,
        "distance_field", font->distance_field != DISTANCES_NONE, "ranges", ranges, "settings",
        settings);
    if (view->is_in_game) {
        json_object_set_new(object, "used_by", uses_json(arena, view));
    }
    if (view->with_glyphs) {
        json_object_set_new(object, "glyph_table", glyphs_json(ink));
    }
    return object;
}
