/* Lays glyphs over each other, pixel for pixel. */
#ifndef FNTC_FILL_COMPOSE_LAYERS_H
#define FNTC_FILL_COMPOSE_LAYERS_H

#include "fill/maker.h"

/* An indexed glyph has an index that draws nothing. */
void glyph_erase(const Glyph *glyph, int32_t x, int32_t y);
Glyph glyph_cut_to_ink(Glyph glyph);

void piece_move(Piece *piece, int32_t right);
/* `upper`, with `lower` showing where it is clear or faint. Indexes cannot be blended, so there one
 * of the two is taken. */
Piece piece_over(Arena *arena, const Piece *upper, const Piece *lower);
/* `piece` with a form added to its body. Only the pixels that this changes are painted anew. */
Piece piece_with_form(Arena *arena, const LetterStyle *style, const Piece *piece, const Mask *form);
/* `piece` without the rows above `top`. */
Piece piece_from_row(Arena *arena, const Piece *piece, int32_t top);

#endif
