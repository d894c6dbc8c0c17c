#include "report/specimen.h"

#include "report/findings.h"
#include "report/specimen_base64.h"
#include "report/specimen_pack.h"

/* mk/specimen.mk makes these from the files in specimen/. */
static const uint8_t page_bytes[] = {
#include "specimen/page.inc"
};
static const uint8_t style_bytes[] = {
#include "specimen/style.inc"
};
static const uint8_t script_bytes[] = {
#include "specimen/script.inc"
};
static const uint8_t style_digest[] = {
#include "specimen/style-digest.inc"
};
static const uint8_t script_digest[] = {
#include "specimen/script-digest.inc"
};

/* Control codes and invalid bytes are spelt out, as on the terminal. */
static json_t *shown(Arena *arena, const char *text)
{
    return json_text(arena, utf8_printable(arena, str_from(text ? text : "")));
}

static json_t *place_json(Arena *arena, const Place *place)
{
    return json_pack("{so so si si}", "label", shown(arena, place_label(arena, place)), "excerpt",
                     json_text(arena, place->line ? place->excerpt : ""), "caretAt",
                     (int)place->caret_at, "caretWidth", (int)place->caret_width);
}

static json_t *findings_json(Arena *arena, const Findings *findings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        json_array_append_new(
            array,
            json_pack("{ss ss so so sb so so so}", "rule", rules[finding->rule].name, "severity",
                      severity_name(finding->severity), "message", shown(arena, finding->message),
                      "help", shown(arena, finding->help), "fixable", finding->fixable, "at",
                      place_json(arena, &finding->at), "related",
                      finding->related.file ? place_json(arena, &finding->related) : json_null(),
                      "relatedMessage", shown(arena, finding->related_message)));
    }
    return array;
}

static json_t *facts_json(Job *job, const Font *font)
{
    return json_pack(
        "{so so ss ss si si si si si si si si sb}", "name", shown(job->arena, font->name), "author",
        shown(job->arena, font->author), "format", font->format, "engine",
        font->engine->name ? font->engine->name : "bmfont", "glyphs", (int)font->banks[0].count,
        "banks", (int)font->bank_count, "kerningPairs", (int)font->kerning_count, "lineAdvance",
        font->line_advance, "spaceAdvance", font->space_advance, "baseline",
        font_baseline(job, font), "letterSpacing", font->letter_spacing, "cellWidth",
        font->cell_width, "distanceField", font->distance_field);
}

/* In JSON a `<` can only be in a string, where its escape means the same. */
static Str without_markup(Arena *arena, const char *json)
{
    Buf out = {.arena = arena};
    for (; *json; json++) {
        buf_add(&out, *json == '<' ? STR("\\u003C") : (Str){json, 1});
    }
    return buf_str(&out);
}

SpecimenFont specimen_font(Arena *keep, Job *job, const char *path, const Font *font,
                           const Findings *findings)
{
    Arena *arena = job->arena;
    json_t *entry = json_pack("{so so so}", "path", shown(arena, path), "facts",
                              font ? facts_json(job, font) : json_null(), "findings",
                              findings_json(arena, findings));
    return (SpecimenFont){
        without_markup(keep, json_render(arena, entry, JSON_COMPACT | JSON_ENSURE_ASCII)),
        font ? base64_from(keep, specimen_pack(job, font)) : STR("")};
}

/* Copies the template up to `marker`, and passes over that. */
static void copy_until(Buf *out, Str *template, Str marker)
{
    const size_t at = str_find(*template, marker);
    buf_add(out, str_slice(*template, 0, at));
    *template = str_skip(*template, at + marker.length);
}

static void add_font(Buf *out, const SpecimenFont *font)
{
    buf_text(out, "<script type=\"application/json\" class=\"entry\">");
    buf_add(out, font->facts);
    buf_text(out, "</script>\n<script type=\"text/plain\" class=\"packed\">");
    buf_add(out, font->glyphs);
    buf_text(out, "</script>\n");
}

Str specimen_page(Arena *arena, const SpecimenFont *fonts, size_t count)
{
    Str template = KEY_OF(page_bytes);
    Buf out = {.arena = arena};
    copy_until(&out, &template, STR("@STYLE_DIGEST@"));
    buf_add(&out, base64_from(arena, KEY_OF(style_digest)));
    copy_until(&out, &template, STR("@SCRIPT_DIGEST@"));
    buf_add(&out, base64_from(arena, KEY_OF(script_digest)));
    copy_until(&out, &template, STR("@STYLE@"));
    buf_add(&out, KEY_OF(style_bytes));
    copy_until(&out, &template, STR("@FONTS@\n"));
    for (size_t i = 0; i < count; i++) {
        add_font(&out, &fonts[i]);
    }
    copy_until(&out, &template, STR("@SCRIPT@"));
    buf_add(&out, KEY_OF(script_bytes));
    buf_add(&out, template);
    return buf_str(&out);
}
