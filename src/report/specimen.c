#include "report/specimen.h"

#include "font/compare.h"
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

static json_t *place_json(Arena *arena, const Place *place)
{
    return json_pack("{so so si si}", "label", specimen_text(arena, place_label(arena, place)),
                     "excerpt", json_text(arena, place->line ? place->excerpt : ""), "caretAt",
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
                      severity_name(finding->severity), "message",
                      specimen_text(arena, finding->message), "help",
                      specimen_text(arena, finding->help), "fixable", finding->fixable, "at",
                      place_json(arena, &finding->at), "related",
                      finding->related.file ? place_json(arena, &finding->related) : json_null(),
                      "relatedMessage", specimen_text(arena, finding->related_message)));
    }
    return array;
}

/* In JSON a `<` can only be in a string, where its escape means the same. */
static Str script_text(Arena *keep, Arena *scratch, json_t *value)
{
    const char *json = json_render(scratch, value, JSON_COMPACT | JSON_ENSURE_ASCII);
    Buf out = {.arena = keep};
    for (; *json; json++) {
        buf_add(&out, *json == '<' ? STR("\\u003C") : (Str){json, 1});
    }
    return buf_str(&out);
}

/* What cannot be made is simply not shown, so the filler's diagnostics are dropped. */
static Font filled(const Job *job, const Font *font, const FillOptions *fill, FillReport *made)
{
    Job scratch = {.arena = job->arena, .pool = job->pool};
    Font copy = *font;
    if (fill && font_fill(&scratch, &copy, fill, made)) {
        return copy;
    }
    *made = (FillReport){0};
    return *font;
}

SpecimenFont specimen_font(Arena *keep, Job *job, const Font *font, const FillOptions *fill)
{
    FillReport made = {0};
    const Font whole = filled(job, font, fill, &made);
    const ShownFont shown = {
        .own = font, .filled = &whole, .made = &made, .distinct = font_distinct_banks(job, font)};
    size_t *cover_of_bank = NEW_ARRAY(job->arena, size_t, font->bank_count);
    const Str facts = script_text(keep, job->arena, specimen_facts(job, &shown, cover_of_bank));
    return (SpecimenFont){facts, base64_from(keep, specimen_pack(job, &shown, cover_of_bank))};
}

static json_t *common_json(void)
{
    return json_pack("{s[iiiii]}", "neverMissing", 9, 10, 13, 32, 0xFEFF);
}

/* Copies the template up to `marker`, and passes over that. */
static void copy_until(Buf *out, Str *template, Str marker)
{
    const size_t at = str_find(*template, marker);
    buf_add(out, str_slice(*template, 0, at));
    *template = str_skip(*template, at + marker.length);
}

static void add_data(Buf *out, const char *name, Str text)
{
    buf_printf(out, "<script type=\"text/plain\" class=\"%s\">", name);
    buf_add(out, text);
    buf_text(out, "</script>\n");
}

static void add_font(Buf *out, const PackFont *summary, const SpecimenFont *font)
{
    Arena *arena = out->arena;
    json_t *entry = json_pack("{so so}", "path", specimen_text(arena, summary->path), "findings",
                              findings_json(arena, &summary->findings));
    add_data(out, "entry", script_text(arena, arena, entry));
    add_data(out, "facts", font->facts.length ? font->facts : STR("null"));
    add_data(out, "packed", font->glyphs);
}

Str specimen_page(Arena *arena, const Pack *pack, const SpecimenFont *fonts)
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
    add_data(&out, "common", script_text(arena, arena, common_json()));
    for (size_t i = 0; i < pack->fonts.count; i++) {
        add_font(&out, &pack->fonts.items[i], &fonts[i]);
    }
    copy_until(&out, &template, STR("@SCRIPT@"));
    buf_add(&out, KEY_OF(script_bytes));
    buf_add(&out, template);
    return buf_str(&out);
}
