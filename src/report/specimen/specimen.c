#include "report/specimen/specimen.h"

#include "font/compare.h"
#include "report/findings/findings.h"
#include "report/specimen/base64.h"
#include "report/specimen/game.h"
#include "report/specimen/pack.h"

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
                      specimen_text(arena, finding_help(arena, finding)), "fixable",
                      finding->fixable, "at", place_json(arena, &finding->at), "related",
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

SpecimenFont specimen_font(Arena *keep, Job *job, const Font *font, const Engines *engines,
                           const FillOptions *fill)
{
    ShownFont shown = {.own = font, .filled = font, .engines = engines};
    Font filled = *font;
    FillReport made = {0};
    if (fill && font_fill(job, &filled, fill, &made)) {
        shown.filled = &filled;
        shown.made = &made;
    }
    if (!specimen_pack_reserve(job, shown.filled)) {
        return (SpecimenFont){0};
    }
    shown.distinct = font_distinct_banks(job, font);
    size_t *cover_of_bank = NEW_ARRAY(job->arena, size_t, font->bank_count);
    const Str facts = script_text(keep, job->arena, specimen_facts(job, &shown, cover_of_bank));
    return (SpecimenFont){facts, base64_from(keep, specimen_pack(job, &shown, cover_of_bank))};
}

static json_t *common_json(void)
{
    enum { LAST_OF_FIRST_PLANE = 0xFFFF };
    json_t *never_missing = json_array();
    for (uint32_t codepoint = 0; codepoint <= LAST_OF_FIRST_PLANE; codepoint++) {
        if (character_needs_no_glyph(codepoint)) {
            json_array_append_new(never_missing, json_integer(codepoint));
        }
    }
    return json_pack("{so}", "neverMissing", never_missing);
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

/* `game` is NULL for a font. */
static void add_entry(Buf *out, const char *path, const Findings *findings, json_t *game,
                      const SpecimenFont *font)
{
    Arena *scratch = arena_new();
    json_t *entry = json_pack("{so so so?}", "path", specimen_text(scratch, path), "findings",
                              findings_json(scratch, findings), "game", game);
    add_data(out, "entry", script_text(scratch, scratch, entry));
    add_data(out, "facts", font->facts.length ? font->facts : STR("null"));
    add_data(out, "packed", font->glyphs);
    arena_free(scratch);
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
    for (size_t i = 0; i < pack->games.count; i++) {
        const PackGame *game = &pack->games.items[i];
        add_entry(&out, game->game->root, &game->findings, specimen_game(pack, game->game),
                  &(SpecimenFont){0});
    }
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const PackFont *font = &pack->fonts.items[i];
        add_entry(&out, font->path, &font->findings, NULL, &fonts[i]);
    }
    copy_until(&out, &template, STR("@SCRIPT@"));
    buf_add(&out, KEY_OF(script_bytes));
    buf_add(&out, template);
    return buf_str(&out);
}
