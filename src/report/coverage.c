#include "report/coverage.h"

typedef struct {
    const Coverage *coverage;
    const CoveredFont *font;
    const CoveredText *text;
} Pairing;

static size_t count_with(const Pairing *pairing, Cover cover)
{
    size_t count = 0;
    for (size_t i = 0; i < pairing->text->count; i++) {
        count += coverage_of(pairing->coverage, pairing->font,
                             pairing->text->characters[i].codepoint) == cover;
    }
    return count;
}

static void print_characters(Text *out, const Pairing *pairing, Cover cover)
{
    Arena *arena = out->buf.arena;
    for (size_t i = 0; i < pairing->text->count; i++) {
        const Needed *needed = &pairing->text->characters[i];
        if (coverage_of(pairing->coverage, pairing->font, needed->codepoint) != cover) {
            continue;
        }
        const char *shown = unicode_sample(arena, needed->codepoint);
        text_add(out, STYLE_BOLD, "  %s%*s", shown, 3 - (int)utf8_width(shown), "");
        text_add(out, STYLE_PLAIN, "U+%04X %s: %zu time%s, first at %s", needed->codepoint,
                 unicode_name(arena, needed->codepoint), needed->count, plural(needed->count),
                 place_label(arena, &needed->first));
        text_line(out, STYLE_DIM, "%s", cover == COVER_FALLBACK ? " (drawn by the fallback)" : "");
    }
}

static void print_pairing(Text *out, const Pairing *pairing)
{
    const CoveredText *text = pairing->text;
    const size_t missing = count_with(pairing, COVER_NONE);
    const size_t borrowed = count_with(pairing, COVER_FALLBACK);
    text_add(out, STYLE_PLAIN, "%s, %s%s: ", pairing->font->path, text->path,
             text->language[0] ? str_format(out->buf.arena, " [%s]", text->language) : "");
    if (!text->count) {
        text_add(out, STYLE_YELLOW, "untranslated: nothing is filled in");
    } else if (missing) {
        text_add(out, STYLE_RED, "%zu of %zu character%s missing", missing, text->count,
                 plural(text->count));
    } else {
        text_add(out, STYLE_GREEN, "all %zu character%s covered", text->count, plural(text->count));
    }
    text_line(out, STYLE_PLAIN, "%s",
              borrowed ? str_format(out->buf.arena, ", %zu only by the fallback", borrowed) : "");
    print_characters(out, pairing, COVER_NONE);
    print_characters(out, pairing, COVER_FALLBACK);
    if (missing && pairing->font->takes_fallback && !pairing->coverage->has_fallback) {
        text_line(out, STYLE_DIM,
                  "  The engine draws these with its TTF fallback font; check that with --fallback "
                  "FILE.ttf");
    }
}

void coverage_print(Text *out, const Coverage *coverage)
{
    for (size_t f = 0; f < coverage->font_count; f++) {
        for (size_t t = 0; t < coverage->text_count && coverage->fonts[f].covers; t++) {
            print_pairing(out, &(Pairing){coverage, &coverage->fonts[f], &coverage->texts[t]});
        }
    }
}

static json_t *characters_json(Arena *arena, const Pairing *pairing, Cover cover)
{
    json_t *array = json_array();
    for (size_t i = 0; i < pairing->text->count; i++) {
        const Needed *needed = &pairing->text->characters[i];
        if (coverage_of(pairing->coverage, pairing->font, needed->codepoint) == cover) {
            Buf character = {.arena = arena};
            utf8_add(&character, needed->codepoint);
            json_array_append_new(
                array, json_pack("{si ss% ss sI si si}", "codepoint", (int)needed->codepoint,
                                 "char", character.data, character.length, "name",
                                 unicode_name(arena, needed->codepoint), "count",
                                 (json_int_t)needed->count, "line", (int)needed->first.line,
                                 "column", (int)needed->first.column));
        }
    }
    return array;
}

void coverage_print_json(Text *out, const Coverage *coverage)
{
    Arena *arena = out->buf.arena;
    json_t *results = json_array();
    for (size_t f = 0; f < coverage->font_count; f++) {
        for (size_t t = 0; t < coverage->text_count && coverage->fonts[f].covers; t++) {
            const Pairing pairing = {coverage, &coverage->fonts[f], &coverage->texts[t]};
            json_array_append_new(
                results,
                json_pack("{so so so si sb so so}", "font", json_text(arena, pairing.font->path),
                          "text", json_text(arena, pairing.text->path), "language",
                          json_text(arena, pairing.text->language), "characters",
                          (int)pairing.text->count, "untranslated", !pairing.text->count, "missing",
                          characters_json(arena, &pairing, COVER_NONE), "fallback",
                          characters_json(arena, &pairing, COVER_FALLBACK)));
        }
    }
    print_json(out, json_pack("{so}", "results", results));
}

static bool some_font_lacks(const Coverage *coverage, size_t character)
{
    for (size_t f = 0; f < coverage->font_count; f++) {
        if (coverage->fonts[f].covers && coverage->fonts[f].covers[character] == COVER_NONE) {
            return true;
        }
    }
    return false;
}

static int order_codepoints(const void *left, const void *right)
{
    return ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

Str coverage_missing_text(Arena *arena, const Coverage *coverage)
{
    VEC(uint32_t) missing = {0};
    for (size_t i = 0; i < coverage->characters.count; i++) {
        if (some_font_lacks(coverage, i)) {
            VEC_PUSH(arena, &missing, coverage->characters.items[i]);
        }
    }
    sort(missing.items, missing.count, sizeof(uint32_t), order_codepoints);
    Buf out = {.arena = arena};
    for (size_t i = 0; i < missing.count; i++) {
        utf8_add(&out, missing.items[i]);
        buf_repeat(&out, '\n', i % 40 == 39 || i + 1 == missing.count);
    }
    return buf_str(&out);
}

bool coverage_passes(const Coverage *coverage)
{
    bool passes = true;
    for (size_t i = 0; i < coverage->text_count; i++) {
        passes &= coverage->texts[i].count > 0;
    }
    for (size_t i = 0; i < coverage->characters.count && passes; i++) {
        passes = !some_font_lacks(coverage, i);
    }
    return passes;
}
