#include "report/coverage.h"

static void print_characters(Text *out, Locator *locator, const Pairing *pairing, Cover cover)
{
    Arena *arena = out->buf.arena;
    for (size_t i = 0; i < pairing->text->uses.count; i++) {
        const CharUse *use = &pairing->text->uses.items[i];
        if (pen_cover(&pairing->pen, use->codepoint) != cover) {
            continue;
        }
        const char *shown = unicode_sample(arena, use->codepoint);
        const Place first = locate(locator, use->first);
        text_add(out, STYLE_BOLD, "  %s%*s", shown, 3 - (int)utf8_width(shown), "");
        text_add(out, STYLE_PLAIN, "U+%04X %s: %zu time%s, first at %s", use->codepoint,
                 unicode_name(arena, use->codepoint), use->count, plural(use->count),
                 place_label(arena, &first));
        if (cover == COVER_FALLBACK) {
            text_add(out, STYLE_DIM, " (drawn by the fallback)");
        } else if (char_list_has(&pairing->pen.own->blank, use->codepoint)) {
            text_add(out, STYLE_DIM, " (its glyph is blank)");
        }
        text_end_line(out);
    }
}

static void print_verdict(Text *out, const char *font, const Pairing *pairing)
{
    const Translation *text = pairing->text;
    const size_t count = text->uses.count;
    const size_t missing = pairing_count(pairing, COVER_NONE);
    const size_t borrowed = pairing_count(pairing, COVER_FALLBACK);
    text_add(out, STYLE_PLAIN, "%s, %s%s: ", font, text->source->path,
             text->language[0] ? str_format(out->buf.arena, " [%s]", text->language) : "");
    if (text->is_untranslated) {
        text_add(out, STYLE_YELLOW, "untranslated: nothing is filled in%s",
                 missing ? "; of the originals, " : "");
    }
    if (missing) {
        text_add(out, STYLE_RED, "%zu of %zu character%s missing", missing, count, plural(count));
    } else if (!text->is_untranslated) {
        text_add(out, STYLE_GREEN, "all %zu character%s covered", count, plural(count));
    }
    if (borrowed) {
        text_add(out, STYLE_PLAIN, ", %zu only by the fallback", borrowed);
    }
    text_end_line(out);
}

void coverage_print(Text *out, const Coverage *coverage, bool only_gaps)
{
    Locator locator = locator_new(out->buf.arena, out->buf.arena);
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        const Pairing *pairing = &coverage->pairings.items[i];
        const bool has_gaps = pairing_count(pairing, COVER_NONE) > 0;
        if (!pairing->pen.own || (only_gaps && !has_gaps)) {
            continue;
        }
        print_verdict(out, coverage->fonts.items[pairing->font].path, pairing);
        print_characters(out, &locator, pairing, COVER_NONE);
        if (!only_gaps) {
            print_characters(out, &locator, pairing, COVER_FALLBACK);
        }
        if (has_gaps && pairing->pen.may_have_more) {
            text_line(out, STYLE_DIM,
                      "  The engine draws these with its TTF fallback font; check that with "
                      "--fallback FILE.ttf");
        }
    }
}

void pairing_add_characters(Arena *arena, const Pairing *pairing, Cover cover, CharList *list)
{
    for (size_t i = 0; i < pairing->text->uses.count && pairing->pen.own; i++) {
        const uint32_t codepoint = pairing->text->uses.items[i].codepoint;
        if (pen_cover(&pairing->pen, codepoint) == cover) {
            VEC_PUSH(arena, list, codepoint);
        }
    }
}

typedef struct {
    CharList missing;
    const Source *only_file; /* NULL if several have gaps */
} Lack;

void coverage_print_cures(Text *out, const Coverage *coverage, size_t most)
{
    Arena *arena = out->buf.arena;
    Lack *lacks = NEW_ARRAY(arena, Lack, coverage->fonts.count);
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        const Pairing *pairing = &coverage->pairings.items[i];
        Lack *lack = &lacks[pairing->font];
        if (!pairing_count(pairing, COVER_NONE)) {
            continue;
        }
        const bool is_only = !lack->missing.count || lack->only_file == pairing->text->source;
        lack->only_file = NULL;
        if (is_only) {
            lack->only_file = pairing->text->source;
        }
        pairing_add_characters(arena, pairing, COVER_NONE, &lack->missing);
    }
    for (size_t f = 0, shown = 0; f < coverage->fonts.count && shown < most; f++) {
        const CoveredFont *font = &coverage->fonts.items[f];
        Lack *lack = &lacks[f];
        if (!lack->missing.count) {
            continue;
        }
        char_list_sort(&lack->missing);
        text_add(out, STYLE_CYAN, "help: ");
        text_line(out, STYLE_PLAIN, "%s lacks %zu character%s; %s", font->path, lack->missing.count,
                  plural(lack->missing.count),
                  repertoire_cure(arena, font->repertoire, font->path, &lack->missing,
                                  lack->only_file ? lack->only_file->path : NULL));
        shown++;
    }
}

static json_t *characters_json(Locator *locator, const Pairing *pairing, Cover cover)
{
    Arena *arena = locator->keep;
    json_t *array = json_array();
    for (size_t i = 0; i < pairing->text->uses.count; i++) {
        const CharUse *use = &pairing->text->uses.items[i];
        if (pen_cover(&pairing->pen, use->codepoint) != cover) {
            continue;
        }
        Buf character = {.arena = arena};
        utf8_add(&character, use->codepoint);
        const Place first = locate(locator, use->first);
        json_array_append_new(
            array, json_pack("{si ss% ss sI si si}", "codepoint", (int)use->codepoint, "char",
                             character.data, character.length, "name",
                             unicode_name(arena, use->codepoint), "count", (json_int_t)use->count,
                             "line", (int)first.line, "column", (int)first.column));
    }
    return array;
}

void coverage_print_json(Text *out, const Coverage *coverage)
{
    Arena *arena = out->buf.arena;
    Locator locator = locator_new(arena, arena);
    json_t *results = json_array();
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        const Pairing *pairing = &coverage->pairings.items[i];
        const Translation *text = pairing->text;
        if (!pairing->pen.own) {
            continue;
        }
        json_array_append_new(
            results, json_pack("{so so so si sb so so}", "font",
                               json_text(arena, coverage->fonts.items[pairing->font].path), "text",
                               json_text(arena, text->source->path), "language",
                               json_text(arena, text->language), "characters",
                               (int)text->uses.count, "untranslated", text->is_untranslated,
                               "missing", characters_json(&locator, pairing, COVER_NONE),
                               "fallback", characters_json(&locator, pairing, COVER_FALLBACK)));
    }
    print_json(out, json_pack("{so}", "results", results));
}

Str coverage_missing_text(Arena *arena, const Coverage *coverage)
{
    enum { LINE_LENGTH = 40 };
    CharList missing = {0};
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        pairing_add_characters(arena, &coverage->pairings.items[i], COVER_NONE, &missing);
    }
    char_list_sort(&missing);
    Buf out = {.arena = arena};
    for (size_t i = 0; i < missing.count; i++) {
        utf8_add(&out, missing.items[i]);
        if ((i + 1) % LINE_LENGTH == 0 || i + 1 == missing.count) {
            buf_byte(&out, '\n');
        }
    }
    return buf_str(&out);
}
