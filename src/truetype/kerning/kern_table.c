/* The older `kern` table, with Microsoft's header or Apple's. */
#include "truetype/kerning/pairing.h"

enum { LIST_HEADER_BYTES = 8, PAIR_BYTES = 6 };

typedef struct {
    uint64_t body, end;
    uint32_t format;
    bool moves_along_line;
} KernSubtable;

static KernSubtable microsoft_subtable(SfntTable *kern, uint64_t at)
{
    enum { HORIZONTAL = 1, CROSS_STREAM = 4 };
    const uint32_t length = sfnt_u16(kern, at + 2);
    const uint32_t coverage = sfnt_u16(kern, at + 4);
    KernSubtable subtable = {.body = at + 6,
                             .end = at + length,
                             .format = coverage >> 8,
                             .moves_along_line =
                                 (coverage & (HORIZONTAL | CROSS_STREAM)) == HORIZONTAL};
    /* Beyond 10,920 pairs the length has wrapped, and only their count tells it. */
    if (subtable.format == 0) {
        const uint64_t pairs = sfnt_u16(kern, subtable.body);
        subtable.end = MAX(subtable.end, subtable.body + LIST_HEADER_BYTES + pairs * PAIR_BYTES);
    }
    return subtable;
}

static KernSubtable apple_subtable(SfntTable *kern, uint64_t at)
{
    enum { VERTICAL_CROSSING_OR_VARYING = 0xE000 };
    const uint32_t coverage = sfnt_u16(kern, at + 4);
    return (KernSubtable){.body = at + 8,
                          .end = at + sfnt_u32(kern, at),
                          .format = coverage & 0xFF,
                          .moves_along_line = !(coverage & VERTICAL_CROSSING_OR_VARYING)};
}

/* Past its left glyph, a pair looks like one of GPOS that adjusts the advance. */
static void add_list(PairGathering *pairing, uint64_t body, ScriptSet scripts)
{
    SfntTable *kern = &pairing->kern;
    const uint64_t start = body + LIST_HEADER_BYTES;
    const uint64_t count = sfnt_u16(kern, body);
    if (!sfnt_holds(kern, start, count * PAIR_BYTES) || !sfnt_spend(kern, count) || !count) {
        return;
    }
    PairLookup *lookup = NEW(pairing->arena, PairLookup);
    *lookup = (PairLookup){.table = kern, .scripts = scripts};
    for (uint64_t first = 0, end = 0; first < count; first = end) {
        const uint32_t left = sfnt_u16(kern, start + first * PAIR_BYTES);
        while (end < count && sfnt_u16(kern, start + end * PAIR_BYTES) == left) {
            end++;
        }
        const PairRule rule = {.kind = PAIRS_LISTED,
                               .lookup = lookup,
                               .at = start + first * PAIR_BYTES + 2,
                               .count = (uint32_t)(end - first),
                               .stride = PAIR_BYTES,
                               .formats = {VALUE_X_ADVANCE, 0}};
        for (uint32_t slot = chosen_first_slot(&pairing->chosen, left);
             slot < chosen_first_slot(&pairing->chosen, left + 1) && sfnt_spend(kern, 1); slot++) {
            pairing_add_rule(pairing, slot, &rule);
        }
    }
}

void kern_add_rules(PairGathering *pairing)
{
    enum { STEPS_PER_SUBTABLE = 64 };
    SfntTable *kern = &pairing->kern;
    const ScriptSet scripts = pairing->scripts & ~pairing->gpos_scripts;
    if (!kern->bytes.length || !scripts) {
        return;
    }
    const uint32_t version = sfnt_u16(kern, 0);
    if (version > 1) {
        pairing->unsupported_kern = "an unknown version";
        return;
    }
    const bool is_apple = version == 1;
    uint64_t at = is_apple ? 8 : 4;
    for (uint32_t left = is_apple ? sfnt_u32(kern, 4) : sfnt_u16(kern, 2);
         left && sfnt_spend(kern, STEPS_PER_SUBTABLE); left--) {
        const KernSubtable subtable =
            is_apple ? apple_subtable(kern, at) : microsoft_subtable(kern, at);
        if (subtable.end < subtable.body) {
            kern->is_damaged = true;
        } else if (subtable.moves_along_line && subtable.format == 0) {
            add_list(pairing, subtable.body, scripts);
        } else if (subtable.moves_along_line) {
            pairing->unsupported_kern = "a subtable that is no list of pairs";
        }
        at = subtable.end;
    }
}
