#include "fill/kerning.h"

#include "base/unicode.h"

/* Every heir multiplies the pairs, and a font that is mostly kerning loads slowly. */
enum { MOST_PAIRS = 65535 };

static int order_heirs(const void *left, const void *right)
{
    const Heir *a = left;
    const Heir *b = right;
    return a->base != b->base ? ORDER(a->base, b->base) : ORDER(a->codepoint, b->codepoint);
}

static const Heir *first_heir(const Heirs *heirs, uint32_t base)
{
    size_t low = 0;
    for (size_t high = heirs->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (heirs->items[middle].base < base) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &heirs->items[low];
}

/* The pair with a new first character, and that with each heir of its second. */
static void add_pairs(Arena *arena, const Heirs *heirs, Kerning pair, Kernings *pairs)
{
    VEC_PUSH(arena, pairs, pair);
    /* An e may slide under the bar of a T, where an é would run into it. */
    const bool slides_under =
        pair.amount < 0 && !unicode_is_lower(pair.first) && unicode_is_lower(pair.second);
    const Heir *end = heirs->items + heirs->count;
    for (const Heir *heir = first_heir(heirs, pair.second); heir < end && heir->base == pair.second;
         heir++) {
        if (heir->is_same || !slides_under) {
            VEC_PUSH(arena, pairs, (Kerning){pair.first, heir->codepoint, pair.amount});
        }
    }
}

void kerning_inherit(Arena *arena, Font *font, Heirs *heirs)
{
    if (font->kerning_count == 0 || heirs->count == 0) {
        return;
    }
    sort(heirs->items, heirs->count, sizeof(Heir), order_heirs);
    const Heir *end = heirs->items + heirs->count;
    Kernings pairs = {0};
    for (size_t i = 0; i < font->kerning_count && pairs.count <= MOST_PAIRS; i++) {
        const Kerning pair = font->kerning[i];
        add_pairs(arena, heirs, pair, &pairs);
        for (const Heir *heir = first_heir(heirs, pair.first);
             heir < end && heir->base == pair.first; heir++) {
            add_pairs(arena, heirs, (Kerning){heir->codepoint, pair.second, pair.amount}, &pairs);
        }
    }
    if (pairs.count <= MOST_PAIRS) {
        font_set_kerning(arena, font, pairs.items, pairs.count);
    }
}
