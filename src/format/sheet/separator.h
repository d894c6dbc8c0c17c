/* A strip whose glyphs are parted by columns of one colour, as in the image fonts of LÖVE. */
#ifndef FNTC_FORMAT_SHEET_SEPARATOR_H
#define FNTC_FORMAT_SHEET_SEPARATOR_H

#include "image/image.h"

typedef struct {
    VEC(Rect) cells;     /* from left to right; none if no column has the colour */
    bool has_only_marks; /* in the top row, as some tools draw them, and not whole columns */
} Cuts;

Cuts separator_cut(Arena *arena, const Image *strip, Colour separator);

#endif
