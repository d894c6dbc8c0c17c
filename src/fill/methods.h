/* The ways to a glyph that the font lacks, best first. */
#ifndef FNTC_FILL_METHODS_H
#define FNTC_FILL_METHODS_H

#include "fill/maker.h"

/* The result may lie in the maker's scratch arena. */
bool make_piece(Maker *maker, uint32_t codepoint, Piece *result);
/* Whether one of them needs nothing but A-Z and 0-9. */
bool is_built_in(uint32_t codepoint);

#endif
