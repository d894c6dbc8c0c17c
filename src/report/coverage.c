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
        } else if (codepoints_have(&pairing->pen.own->blocks, use->codepoint)) {
            text_add(out, STYLE_DIM, " (its glyph is a solid block)");
        } else if (codepoints_have(&pairing->pen.own->stopgaps, use->codepoint)) {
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

/* One for each font. */
static Lack *lacks_of(Arena *arena, const Coverage *coverage)
{
    Lack *lacks = NEW_ARRAY(arena, Lack, coverage->fonts.count);
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        pairing_add_missing(arena, &coverage->pairings.items[i],
                            &lacks[coverage->pairings.items[i].font]);
    }
    return lacks;
}

void coverage_print_advice(Text *out, const Coverage *coverage, size_t most)
{
    Arena *arena = out->buf.arena;
    Lack *lacks = lacks_of(arena, coverage);
    for (size_t f = 0, shown = 0; f < coverage->fonts.count && shown < most; f++) {
        const CoveredFont *font = &coverage->fonts.items[f];
        const size_t count = lacks[f].missing.count;
        if (count) {
            const Advice advice =
                lack_advice(arena, &lacks[f], font->repertoire, &font->fill_arguments);
            text_add(out, STYLE_CYAN, "help: ");
            text_line(out, STYLE_PLAIN, "%s lacks %zu character%s; %s", font->path, count,
                      plural(count), advice_text(arena, &advice));
            shown++;
        }
    }
}

static json_t *advice_json(Arena *arena, const Coverage *coverage)
{
    json_t *array = json_array();
    Lack *lacks = lacks_of(arena, coverage);
    for (size_t f = 0; f < coverage->fonts.count; f++) {
        const CoveredFont *font = &coverage->fonts.items[f];
        if (lacks[f].missing.count) {
            const Advice advice =
                lack_advice(arena, &lacks[f], font->repertoire, &font->fill_arguments);
            json_array_append_new(array,
                                  json_pack("{so so so}", "font", json_text(arena, font->path),
                                            "help", json_text(arena, advice_text(arena, &advice)),
                                            "remedies", remedies_json(arena, &advice)));
        }
    }
    return array;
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
    print_json(out,
               json_pack("{so so}", "results", results, "advice", advice_json(arena, coverage)));
}

Str coverage_missing_text(Arena *arena, const Coverage *coverage)
{
    enum { LINE_LENGTH = 40 };
    Lack all = {0};
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        pairing_add_missing(arena, &coverage->pairings.items[i], &all);
    }
    codepoints_sort(&all.missing);
    const Codepoints missing = all.missing;
    Buf out = {.arena = arena};
    for (size_t i = 0; i < missing.count; i++) {
        utf8_add(&out, missing.items[i]);
        if ((i + 1) % LINE_LENGTH == 0 || i + 1 == missing.count) {
            buf_byte(&out, '\n');
        }
    }
    return buf_str(&out);
}
