/* Puts accents on letters. */
#ifndef FNTC_FILL_COMPOSE_MARKS_H
#define FNTC_FILL_COMPOSE_MARKS_H

#include "fill/maker.h"

/* `letter` is a character with its known `mark` taken off, and the maker has a body for it. False
 * if nothing is left to put the mark on. */
bool marks_compose(Maker *maker, uint32_t letter, uint32_t mark, Piece *result);
/* The form of a known mark by itself, where it would stand on a small letter. */
Mask mark_alone(Maker *maker, uint32_t mark);
/* i or j without its dot. */
Piece without_dot(Maker *maker, const Piece *letter);

#endif
