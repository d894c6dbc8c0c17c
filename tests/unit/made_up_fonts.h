/* Fonts in many styles, from one skeleton alphabet that was drawn for these tests. */
#ifndef FNTC_TESTS_UNIT_MADE_UP_FONTS_H
#define FNTC_TESTS_UNIT_MADE_UP_FONTS_H

#include "font/font.h"
#include "raster/mask.h"

typedef enum { CAPITALS, BOTH_CASES, SMALL_CAPITALS, SMALL_ONLY, COPIED_CAPITALS } LetterCases;

/* What a font has beyond its letters, or in place of the usual ones. */
enum {
    SIGNS = 1 << 0,
    ACCENTS = 1 << 1,
    ARCHES = 1 << 2,      /* M and N like m and n */
    SERIFS = 1 << 3,      /* on I and L */
    PICTURES = 1 << 4,    /* a large full stop, a word in the cell of Q, a banner for 3 */
    ODDITIES = 1 << 5,    /* dots that are too wide or joined on, a closed H, a deep P */
    FEW = 1 << 6,         /* only some of the letters */
    SQUARE = 1 << 7,      /* O and o without round corners */
    WITH_SHAPES = 1 << 8, /* it is filled with an outline font at hand */
    GRAVES = 1 << 9,      /* a grave and a caron, and an acute that touches its letter */
    NO_STOP = 1 << 10,    /* an exclamation mark, but no full stop */
    HARD_SMALL = 1 << 11, /* only the capitals are soft */
    DROPPED = 1 << 12,    /* many capitals hang below the others */
};

/* Sizes are in blocks, and those of the edge in pixels. Colours are 0xRRGGBB. */
typedef struct {
    int32_t width, height, stem, bar; /* of H */
    int32_t block;                    /* pixels along a block; 0 for 1 */
    int32_t lean;                     /* in sixteenths */
    int32_t spacing;
    bool is_soft, is_monospaced, is_indexed;
    LetterCases cases;
    uint32_t extras;
    uint32_t ink, low_ink;             /* at the top and the bottom */
    int32_t bevel, noise;              /* by how much they change the ink */
    int32_t dither;                    /* the same, for every other pixel */
    int32_t outline, rim, shadow;      /* the rim lies round the outline */
    uint32_t edge, low_edge, rim_edge; /* the shadow is `edge` too */
} MadeUp;

Font made_up_font(Arena *arena, const MadeUp *style);
/* The body that the font's glyph was painted round. */
Mask made_up_body(Arena *arena, const MadeUp *style, uint32_t codepoint);
/* `.` for clear, `,` for faint, and `a` to `z` for dark to light. */
const char *picture_row(Arena *arena, const Image *image, uint32_t y);

#endif
