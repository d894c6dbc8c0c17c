/* Art that was enlarged by nearest neighbour, which texture-scale keeps small. */
#ifndef FNTC_FORMAT_PGE_BLOCKS_H
#define FNTC_FORMAT_PGE_BLOCKS_H

#include "font/font.h"

/* The side of the largest squares of one colour that all ink is made of, in rows that line up from
 * glyph to glyph. The glyphs are cut to their ink. At least 1. */
uint32_t blocks_side(const Bank *glyphs);

#endif
