/* Kerning is written twice: shapers read GPOS, and programs with FreeType alone read `kern`. */
#include "format/opentype/tables.h"

enum { SUBTABLE_HEADER_BYTES = 10, COVERAGE_HEADER_BYTES = 4 };

static int32_t glyph_for(const TracedFont *traced, uint32_t codepoint)
{
    const Bank *characters = &traced->characters;
    return FIRST_CHARACTER_GLYPH + (int32_t)(bank_find(characters, codepoint) - characters->glyphs);
}

/* The end of the pairs that have the same first character as the one at `start`. */
static size_t row_end(const Font *font, size_t start)
{
    size_t end = start;
    while (end < font->kerning_count && font->kerning[end].first == font->kerning[start].first) {
        end++;
    }
    return end;
}

/* Takes as many rows as 16-bit offsets reach, and returns where the next subtable starts. */
static size_t add_subtable(Buf *out, const TracedFont *traced, size_t start)
{
    enum { BY_GLYPH = 1, X_ADVANCE = 4, BYTES_PER_ROW = 4 };
    const Font *font = traced->font;
    Buf rows = {.arena = out->arena};
    Buf firsts = {.arena = out->arena};
    VEC(int32_t) offsets = {0};
    size_t header = SUBTABLE_HEADER_BYTES + COVERAGE_HEADER_BYTES;
    while (start < font->kerning_count && header + BYTES_PER_ROW + rows.length <= UINT16_MAX) {
        const size_t end = row_end(font, start);
        header += BYTES_PER_ROW;
        VEC_PUSH(out->arena, &offsets, (int32_t)rows.length);
        WORDS(&firsts, glyph_for(traced, font->kerning[start].first));
        WORDS(&rows, (int32_t)(end - start));
        for (; start < end; start++) {
            const Kerning pair = font->kerning[start];
            WORDS(&rows, glyph_for(traced, pair.second), pair.amount * traced->units);
        }
    }
    const int32_t count = (int32_t)offsets.count;
    WORDS(out, BY_GLYPH, SUBTABLE_HEADER_BYTES + 2 * count, X_ADVANCE, 0, count);
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, (int32_t)header + offsets.items[i]);
    }
    WORDS(out, BY_GLYPH, count);
    buf_add(out, buf_str(&firsts));
    buf_add(out, buf_str(&rows));
    return start;
}

/* Extensions reach its subtables with 32-bit offsets. */
static void add_lookup(Buf *out, const TracedFont *traced)
{
    enum { PAIRS = 2, EXTENSION = 9, HEADER_BYTES = 6, EXTENSION_BYTES = 8 };
    Buf subtables = {.arena = out->arena};
    VEC(uint32_t) offsets = {0};
    for (size_t start = 0; start < traced->font->kerning_count;) {
        VEC_PUSH(out->arena, &offsets, (uint32_t)subtables.length);
        start = add_subtable(&subtables, traced, start);
    }
    const int32_t count = (int32_t)offsets.count;
    WORDS(out, EXTENSION, 0, count);
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, HEADER_BYTES + 2 * count + i * EXTENSION_BYTES);
    }
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, 1, PAIRS);
        buf_be32(out, (uint32_t)(count - i) * EXTENSION_BYTES + offsets.items[i]);
    }
    buf_add(out, buf_str(&subtables));
}

void table_gpos(Buf *out, const TracedFont *traced)
{
    /* Some programs look only under the text's own script. All share one list of features. */
    static const char *const scripts[] = {"DFLT", "cyrl", "grek", "latn"};
    enum { SCRIPT_COUNT = COUNT_OF(scripts), SCRIPT_AT = 2 + 6 * SCRIPT_COUNT };
    enum {
        SCRIPTS_AT = 10,
        FEATURES_AT = SCRIPTS_AT + SCRIPT_AT + 12,
        LOOKUPS_AT = FEATURES_AT + 14
    };
    enum { NONE_REQUIRED = 0xFFFF };
    if (!traced->font->kerning_count) {
        return;
    }
    WORDS(out, 1, 0, SCRIPTS_AT, FEATURES_AT, LOOKUPS_AT);
    WORDS(out, SCRIPT_COUNT);
    for (size_t i = 0; i < SCRIPT_COUNT; i++) {
        buf_text(out, scripts[i]);
        WORDS(out, SCRIPT_AT);
    }
    WORDS(out, 4, 0);                   /* the script: only a default language */
    WORDS(out, 0, NONE_REQUIRED, 1, 0); /* the language: feature 0 */
    WORDS(out, 1);
    buf_text(out, "kern");
    WORDS(out, 8);
    WORDS(out, 0, 1, 0); /* the feature: lookup 0 */
    WORDS(out, 1, 4);
    add_lookup(out, traced);
}

/* Windows reads one subtable, so only the pairs of the lowest characters may fit. */
void table_kern(Buf *out, const TracedFont *traced)
{
    enum { HEADER_BYTES = 14, RECORD_BYTES = 6, HORIZONTAL = 1 };
    const Font *font = traced->font;
    const int32_t count =
        (int32_t)MIN(font->kerning_count, (UINT16_MAX - HEADER_BYTES) / RECORD_BYTES);
    if (!count) {
        return;
    }
    WORDS(out, 0, 1);
    WORDS(out, 0, HEADER_BYTES + count * RECORD_BYTES, HORIZONTAL, count);
    fields_add_search(out, count, RECORD_BYTES);
    for (int32_t i = 0; i < count; i++) {
        const Kerning *pair = &font->kerning[i];
        WORDS(out, glyph_for(traced, pair->first), glyph_for(traced, pair->second),
              pair->amount * traced->units);
    }
}
