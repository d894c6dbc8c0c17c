/* The `cmap` table. Glyphs lie in the order of their characters, so each run is one record. */
#include "format/opentype/tables.h"

enum { SHORT_HEADER_BYTES = 16, SHORT_RUN_BYTES = 8, END_MARK = 0xFFFF };
enum { MOST_SHORT_RUNS = (UINT16_MAX - SHORT_HEADER_BYTES) / SHORT_RUN_BYTES - 1 };

typedef struct {
    int32_t first, last, glyph;
} CharacterRun;

typedef VEC(CharacterRun) CharacterRuns;

/* Of the characters below `end`. */
static CharacterRuns runs_of(Arena *arena, const Bank *characters, uint32_t end)
{
    CharacterRuns runs = {0};
    for (size_t i = 0; i < characters->count && characters->glyphs[i].codepoint < end; i++) {
        const int32_t code = (int32_t)characters->glyphs[i].codepoint;
        if (runs.count && runs.items[runs.count - 1].last + 1 == code) {
            runs.items[runs.count - 1].last = code;
        } else {
            VEC_PUSH(arena, &runs, (CharacterRun){code, code, FIRST_CHARACTER_GLYPH + (int32_t)i});
        }
    }
    return runs;
}

static void add_format_4(Buf *out, CharacterRuns runs)
{
    runs.count = MIN(runs.count, MOST_SHORT_RUNS);
    VEC_PUSH(out->arena, &runs, (CharacterRun){END_MARK, END_MARK, 0});
    const int32_t count = (int32_t)runs.count;
    WORDS(out, 4, SHORT_HEADER_BYTES + count * SHORT_RUN_BYTES, 0, 2 * count);
    fields_add_search(out, count, 2);
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, runs.items[i].last);
    }
    WORDS(out, 0);
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, runs.items[i].first);
    }
    for (int32_t i = 0; i < count; i++) {
        WORDS(out, runs.items[i].glyph - runs.items[i].first);
    }
    buf_repeat(out, 0, 2 * runs.count);
}

static void add_format_12(Buf *out, CharacterRuns runs)
{
    enum { HEADER_BYTES = 16, RUN_BYTES = 12 };
    WORDS(out, 12, 0);
    buf_be32(out, HEADER_BYTES + (uint32_t)runs.count * RUN_BYTES);
    buf_be32(out, 0);
    buf_be32(out, (uint32_t)runs.count);
    for (size_t i = 0; i < runs.count; i++) {
        buf_be32(out, (uint32_t)runs.items[i].first);
        buf_be32(out, (uint32_t)runs.items[i].last);
        buf_be32(out, (uint32_t)runs.items[i].glyph);
    }
}

void table_cmap(Buf *out, const TracedFont *traced)
{
    enum { HEADER_BYTES = 4, RECORD_BYTES = 8, WINDOWS = 3, BASIC_PLANE = 1, ALL_PLANES = 10 };
    const Bank *characters = &traced->characters;
    const CharacterRuns basic = runs_of(out->arena, characters, END_MARK);
    const bool needs_long_map =
        basic.count > MOST_SHORT_RUNS || bank_count_above(characters, END_MARK - 1);
    const int32_t count = needs_long_map ? 2 : 1;
    const uint32_t start = HEADER_BYTES + (uint32_t)count * RECORD_BYTES;
    Buf maps = {.arena = out->arena};
    WORDS(out, 0, count, WINDOWS, BASIC_PLANE);
    buf_be32(out, start);
    add_format_4(&maps, basic);
    if (needs_long_map) {
        WORDS(out, WINDOWS, ALL_PLANES);
        buf_be32(out, start + (uint32_t)maps.length);
        add_format_12(&maps, runs_of(out->arena, characters, UINT32_MAX));
    }
    buf_add(out, buf_str(&maps));
}
