/* Which characters a font really draws. */
#ifndef FNTC_PACK_REPERTOIRE_H
#define FNTC_PACK_REPERTOIRE_H

#include "font/charset.h"
#include "font/font.h"

typedef VEC(uint32_t) CharList;

/* Of one bank, in rising order. */
typedef struct {
    CharList drawn, blank;
} BankRepertoire;

/* It outlives the font's own memory. */
typedef struct {
    const BankRepertoire **banks; /* those that share glyphs share one */
    size_t bank_count;
    bool has_sprite_banks, is_outline;
    bool hides_text;     /* it has no ink, which is how games for its engine hide an element */
    uint32_t last_drawn; /* its engine draws no higher code */
    const char *format;
    const Engine *engine;
    bool engine_is_chosen;
} Repertoire;

/* Whether a player sees the character: the bank has it, it is not blank unless it is a space, and
 * the engine can draw it, if `engines` names one. */
bool font_draws(const Font *font, const Bank *bank, const Engines *engines, uint32_t codepoint);

/* Looks only at the characters in `wanted`. */
const Repertoire *repertoire_of(Arena *keep, const Font *font, const Engines *engines,
                                const CharSet *wanted);

typedef enum { COVER_FONT, COVER_FALLBACK, COVER_NONE } Cover;

/* A bank, and the fonts that stand in for it. */
typedef struct {
    const BankRepertoire *own;
    VEC(const BankRepertoire *) fallbacks;
    bool may_have_more; /* fallbacks that are not at hand */
} Pen;

Cover pen_cover(const Pen *pen, uint32_t codepoint);

bool char_list_has(const CharList *sorted, uint32_t codepoint);
/* Also leaves each character once. */
void char_list_sort(CharList *list);

/* What gives the font at `path` the `missing` characters, best a command. They are sorted, and
 * stand in the file `text`, which may be NULL. */
const char *repertoire_cure(Arena *arena, const Repertoire *repertoire, const char *path,
                            const CharList *missing, const char *text);

#endif
