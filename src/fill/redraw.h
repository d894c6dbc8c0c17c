/* Paints the built-in drawing of a character with the pen that reads best. */
#ifndef FNTC_FILL_REDRAW_H
#define FNTC_FILL_REDRAW_H

#include "fill/maker.h"

/* The character whose recipe, drawing and traits serve for this one. */
uint32_t pattern_for(const LetterStyle *style, uint32_t codepoint);
/* Sets the doubt of a piece that was just made. */
void piece_judge(const Maker *maker, uint32_t codepoint, Piece *piece);
/* The same for one that a recipe made of the font's own letters. */
void assembly_judge(Maker *maker, uint32_t codepoint, Piece *piece);
/* Whether a later way is worth the loss in likeness to the artist's letters. */
bool piece_reads_better(const Piece *later, const Piece *earlier);

/* Starts with the font's own strokes and width, and goes on to wider and thinner ones while there
 * is doubt. With a `room`, the glyph stays in that. False if there is no drawing. */
bool redraw(Maker *maker, uint32_t codepoint, const GlyphRoom *room, Piece *result);

#endif
