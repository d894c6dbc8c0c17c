/* Makes the glyphs of one bank. */
#ifndef FNTC_FILL_MAKER_H
#define FNTC_FILL_MAKER_H

#include "base/table.h"
#include "base/unicode.h"
#include "fill/learn/style.h"
#include "fill/underline.h"

enum { LEAST_LETTERS = 8, LARGEST_LETTER = 400 };

/* In the order in which they are tried. */
typedef enum { METHOD_OWN, METHOD_SHARED, METHOD_COMPOSED, METHOD_PAINTED } FillMethod;

/* A glyph that the font has or could have, in the maker's pixels. */
typedef struct {
    Glyph glyph; /* cut to its ink */
    Mask body;
    FillMethod method;
    uint32_t base; /* the font's own character that it is, or is a marked form of; else 0 */
    int32_t doubt; /* that it can be read; see judge.h */
} Piece;

/* What a glyph must not be wider than. */
typedef struct {
    int32_t advance; /* in the maker's pixels */
    int32_t width;   /* of its form */
} GlyphRoom;

typedef struct Donor Donor;

typedef struct {
    Arena *arena;   /* lasts as long as the maker */
    Arena *scratch; /* lasts while one wanted character is made */
    const Font *font;
    const Bank *bank;
    int32_t pixel_scale;         /* the font's pixels along one of the maker's */
    int32_t pitch;               /* in the font's pixels; 0 unless it is monospaced */
    const Glyph *model;          /* a typical letter */
    const LetterStyle *capitals; /* NULL if the style could not be learnt */
    const LetterStyle *small;    /* NULL if small letters are absent, or copies of the capitals */
    Underline underline;
    const char *why_not_learnt;
    Donor *donors;
    size_t donor_count;
    Table piece_by_codepoint;
    VEC(const Piece *) pieces;
} Maker;

/* Learns the bank's style. `arena`, `font` and `bank` are set, and the rest is zeros. */
void maker_learn_style(Maker *maker);
/* The font's own glyph; NULL if it is absent or blank. */
const Piece *maker_own(Maker *maker, uint32_t codepoint);
/* The same, or else one that is made now; NULL if there is no way. */
const Piece *maker_get(Maker *maker, uint32_t codepoint);
const LetterStyle *maker_style(const Maker *maker, uint32_t codepoint);

/* Paints a form as the glyph of a character, with that advance, or if it is 0 with the font's usual
 * room on both sides. */
Piece maker_paint(Maker *maker, uint32_t codepoint, Mask form, int32_t advance);
/* The same in the middle of a room. */
Piece maker_paint_in(Maker *maker, uint32_t codepoint, Mask form, const GlyphRoom *room);

#endif
