#include "truetype/face.h"

#include "base/bounds.h"
#include "base/cursor.h"

#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

/* Several characters may share a glyph, so each glyph heads a chain of them. Links count from 1. */
typedef struct {
    Job *job;
    FT_Face face;
    const MappedList *characters;
    uint32_t *first_of_glyph, *next;
    Kernings pairs;
} Pairing;

static void add_pair(Pairing *pairing, uint32_t left, uint32_t right)
{
    FT_Vector amount;
    if (!pairing->first_of_glyph[left] || !pairing->first_of_glyph[right] ||
        FT_Get_Kerning(pairing->face, left, right, FT_KERNING_UNFITTED, &amount) ||
        !whole_pixels(amount.x)) {
        return;
    }
    const Mapped *mapped = pairing->characters->items;
    for (uint32_t a = pairing->first_of_glyph[left]; a; a = pairing->next[a - 1]) {
        for (uint32_t b = pairing->first_of_glyph[right];
             b && pairing->pairs.count <= LIMIT_KERNING_PAIRS; b = pairing->next[b - 1]) {
            VEC_PUSH(pairing->job->arena, &pairing->pairs,
                     (Kerning){mapped[a - 1].codepoint, mapped[b - 1].codepoint,
                               whole_pixels(amount.x)});
        }
    }
}

/* The table only says which pairs to ask about. FreeType scales the amounts, but its own rounding
 * would also shrink them below 25 px, where pixel fonts live. */
static void read_subtables(Pairing *pairing, Str table)
{
    enum { HEADER_BYTES = 14 };
    Cursor in = cursor_at(table, 2);
    for (uint32_t count = cursor_be16(&in); count && !in.overrun; count--) {
        const size_t start = in.at;
        cursor_be16(&in);
        const uint32_t length = cursor_be16(&in);
        const bool is_pair_list = cursor_be16(&in) >> 8 == 0;
        uint32_t pairs = is_pair_list ? cursor_be16(&in) : 0;
        in = cursor_at(table, start + HEADER_BYTES);
        for (; pairs && !in.overrun; pairs--) {
            const uint32_t left = cursor_be16(&in);
            add_pair(pairing, left, cursor_be16(&in));
            cursor_be16(&in);
        }
        in = cursor_at(table, MAX(start + length, in.at));
    }
}

bool face_read_kerning(Job *job, FT_Face face, const MappedList *characters, Font *font)
{
    FT_ULong length = 0;
    if (!FT_HAS_KERNING(face) || FT_Load_Sfnt_Table(face, TTAG_kern, 0, NULL, &length)) {
        return true;
    }
    FT_Byte *table = arena_alloc(job->arena, length);
    FT_Load_Sfnt_Table(face, TTAG_kern, 0, table, &length);
    Pairing pairing = {job,
                       face,
                       characters,
                       NEW_ARRAY(job->arena, uint32_t, UINT16_MAX + 1),
                       NEW_ARRAY(job->arena, uint32_t, characters->count),
                       {0}};
    for (size_t i = 0; i < characters->count; i++) {
        uint32_t *first = &pairing.first_of_glyph[(uint16_t)characters->items[i].glyph_index];
        pairing.next[i] = *first;
        *first = (uint32_t)i + 1;
    }
    read_subtables(&pairing, (Str){(const char *)table, length});
    font_set_kerning(job->arena, font, pairing.pairs.items, pairing.pairs.count);
    return within_limit(job, font->origin, pairing.pairs.count, LIMIT_KERNING_PAIRS,
                        "kerning pairs");
}
