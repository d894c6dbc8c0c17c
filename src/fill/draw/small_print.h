/* Superscripts, subscripts and fractions, from the built-in digits and letters. */
#ifndef FNTC_FILL_DRAW_SMALL_PRINT_H
#define FNTC_FILL_DRAW_SMALL_PRINT_H

#include "fill/maker.h"

bool is_small_print(uint32_t codepoint);
/* False if the character is none of them. */
bool small_print_paint(Maker *maker, uint32_t codepoint, Piece *result);

#endif
