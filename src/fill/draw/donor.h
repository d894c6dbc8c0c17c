/* Takes forms from the outline fonts of --shapes. */
#ifndef FNTC_FILL_DRAW_DONOR_H
#define FNTC_FILL_DRAW_DONOR_H

#include "fill/maker.h"
#include "truetype/shapes.h"

struct Donor {
    Shapes *shapes;
    Measures capitals, small;
};

/* False unless the file is an outline font. */
bool donor_open(Arena *arena, const Source *source, Donor *donor);
/* Paints the character of the first of the maker's donors that has it. */
bool donors_paint(Maker *maker, uint32_t codepoint, Piece *result);

#endif
