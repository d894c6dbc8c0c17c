/* Which characters a font really draws. */
#ifndef FNTC_PACK_REPERTOIRE_H
#define FNTC_PACK_REPERTOIRE_H

#include "base/table.h"
#include "font/charset.h"
#include "font/font.h"

/* Of one bank, in rising order. */
typedef struct {
    Codepoints drawn, stopgaps;
    Codepoints blocks; /* the stopgaps that are not blank */
} BankRepertoire;

/* It outlives the font's own memory. */
typedef struct {
    const BankRepertoire **banks; /* those that share glyphs share one */
    size_t bank_count;
    bool has_sprite_banks, is_outline;
    bool can_grow;       /* glyphs can be added to its own files */
    bool has_style;      /* that more letters can be made in */
    bool hides_text;     /* it has no ink, which is how games for its engine hide an element */
    uint32_t last_drawn; /* its engine draws no higher code */
    const char *target;  /* the format that keeps most of it */
    StringList font;     /* as in Advice */
    const Engine *engine;
} Repertoire;

/* Whether a player sees the character: the bank has it, it is not blank unless it is a space, and
 * the engine can draw it, if `engines` names one. */
bool font_draws(const Font *font, const Bank *bank, const Engines *engines, uint32_t codepoint);

/* Looks only at the characters in `wanted`. The font is the last that `job` has read. */
const Repertoire *repertoire_of(Arena *keep, const Job *job, const Font *font,
                                const Engines *engines, const CharSet *wanted);

typedef enum { COVER_FONT, COVER_FALLBACK, COVER_NONE } Cover;

/* A bank, and the fonts that stand in for it. */
typedef struct {
    const BankRepertoire *own;
    VEC(const BankRepertoire *) fallbacks;
    bool may_have_more; /* fallbacks that are not at hand */
} Pen;

Cover pen_cover(const Pen *pen, uint32_t codepoint);

/* All that one font lacks, so that one command mends it. All zeros is nothing. */
typedef struct {
    Codepoints missing;
    Table is_listed;
    const Source *only_file; /* NULL if the characters stand in several */
} Lack;

void lack_add(Arena *arena, Lack *lack, const Source *file, uint32_t codepoint);
/* What gives a font those characters, best a command. `game` is as pack_fill_arguments gives it. */
Advice lack_advice(Arena *arena, Lack *lack, const Repertoire *repertoire, const StringList *game);

#endif
