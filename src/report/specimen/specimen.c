#include "report/specimen/specimen.h"

#include "font/compare.h"
#include "lint/recover.h"
#include "report/findings/findings.h"
#include "report/specimen/base64.h"
#include "report/specimen/game.h"
#include "report/specimen/pack.h"

/* mk/specimen.mk makes these from the files in page/. */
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
    return json_pack("{so si si so so si si}", "file",
                     json_text(arena, place->file ? place->file : ""), "line", (int)place->line,
                     "column", (int)place->column, "label",
                     specimen_text(arena, place_label(arena, place)), "excerpt",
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
            json_pack("{ss ss so so so sb so so so}", "rule", rules[finding->rule].name, "severity",
                      severity_name(finding->severity), "message",
                      specimen_text(arena, finding->message), "help",
                      specimen_text(arena, finding_help(arena, finding)), "remedies",
                      remedies_json(arena, &finding->advice), "fixable", finding->fixable, "at",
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

SpecimenFont specimen_font(Arena *keep, const Reader *reader, const Font *font,
                           const SpecimenOptions *options)
{
    Job *job = reader->job;
    ShownFont shown = {.engines = &reader->options->engines,
                       .inks_distances = options->inks_distances};
    Font filled = *font;
    FillReport made = {0};
    if (options->fill && !font->distance_field) {
        recover_glyphs(reader, &filled);
        if (font_fill(job, &filled, options->fill, &made)) {
            shown.made = &made;
        }
    }
    shown.own = steps_preview(job, font, options->restyling);
    shown.filled =
        shown.own && shown.made ? steps_preview(job, &filled, options->restyling) : shown.own;
    if (!shown.filled || !specimen_pack_reserve(job, shown.filled)) {
        return (SpecimenFont){0};
    }
    shown.distinct = font_distinct_banks(job, shown.own);
    size_t *cover_of_bank = NEW_ARRAY(job->arena, size_t, shown.own->bank_count);
    const Str facts = script_text(keep, job->arena, specimen_facts(job, &shown, cover_of_bank));
    if (options->without_glyphs) {
        return (SpecimenFont){facts, STR("")};
    }
    return (SpecimenFont){facts, base64_from(keep, specimen_pack(job, &shown, cover_of_bank))};
}

/* Spaces, joiners and accents cannot be told apart by their looks. */
static bool needs_name(uint32_t codepoint)
{
    enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };
    return unicode_is_space(codepoint) || unicode_is_ignorable(codepoint) ||
           (codepoint >= FIRST_ACCENT && codepoint <= LAST_ACCENT);
}

static json_t *common_json(Arena *arena)
{
    enum { LAST_OF_FIRST_PLANE = 0xFFFF };
    json_t *never_missing = json_array();
    json_t *names = json_object();
    for (uint32_t codepoint = 0; codepoint <= LAST_OF_FIRST_PLANE; codepoint++) {
        if (character_needs_no_glyph(codepoint)) {
            json_array_append_new(never_missing, json_integer(codepoint));
        } else if (needs_name(codepoint)) {
            json_object_set_new(names, str_format(arena, "%u", codepoint),
                                json_string(unicode_name(arena, codepoint)));
        }
    }
    return json_pack("{so so}", "neverMissing", never_missing, "names", names);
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

/* The games come first, and then the fonts. */
static SpecimenFont entry_parts(const Specimen *specimen, size_t index)
{
    const size_t games = specimen->pack.games.count;
    if (index < games || !specimen->fonts[index - games].facts.length) {
        return (SpecimenFont){STR("null"), STR("")};
    }
    return specimen->fonts[index - games];
}

static Str entry_text(Arena *keep, const Pack *pack, size_t index)
{
    Arena *scratch = arena_new();
    const Game *game = index < pack->games.count ? pack->games.items[index].game : NULL;
    const char *path = game ? game->root : pack->fonts.items[index - pack->games.count].path;
    json_t *entry = json_pack("{so so so?}", "path", specimen_text(scratch, path), "findings",
                              findings_json(scratch, pack_list(pack, index)), "game",
                              game ? specimen_game(pack, game) : NULL);
    const Str text = script_text(keep, scratch, entry);
    arena_free(scratch);
    return text;
}

Str specimen_json(Arena *arena, const Specimen *specimen, const Findings *others)
{
    Buf out = {.arena = arena};
    buf_text(&out, "{\"common\":");
    buf_add(&out, script_text(arena, arena, common_json(arena)));
    buf_text(&out, ",\"findings\":");
    buf_add(&out, script_text(arena, arena, findings_json(arena, others)));
    buf_text(&out, ",\"items\":[");
    for (size_t i = 0; i < pack_list_count(&specimen->pack); i++) {
        const SpecimenFont parts = entry_parts(specimen, i);
        buf_text(&out, i ? ",{\"entry\":" : "{\"entry\":");
        buf_add(&out, entry_text(arena, &specimen->pack, i));
        buf_text(&out, ",\"facts\":");
        buf_add(&out, parts.facts);
        buf_text(&out, ",\"packed\":\"");
        buf_add(&out, parts.glyphs);
        buf_text(&out, "\"}");
    }
    buf_text(&out, "]}\n");
    return buf_str(&out);
}

Str specimen_page(Arena *arena, const Specimen *specimen)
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
    add_data(&out, "common", script_text(arena, arena, common_json(arena)));
    for (size_t i = 0; i < pack_list_count(&specimen->pack); i++) {
        const SpecimenFont parts = entry_parts(specimen, i);
        add_data(&out, "entry", entry_text(arena, &specimen->pack, i));
        add_data(&out, "facts", parts.facts);
        add_data(&out, "packed", parts.glyphs);
    }
    copy_until(&out, &template, STR("@SCRIPT@"));
    buf_add(&out, KEY_OF(script_bytes));
    buf_add(&out, template);
    return buf_str(&out);
}
