/* Keeps made glyphs within the pitch of a monospaced font, and the cell of a PGE font. */
#ifndef FNTC_FILL_WIDTHS_H
#define FNTC_FILL_WIDTHS_H

#include "fill/maker.h"

/* The advance that all of a bank's Latin letters, digits and signs have; else 0. */
int32_t bank_pitch(const Bank *bank);
/* The widest advance that a PGE font's cell may grow to for a character that is only wished for; 0
 * for other fonts. TheXTech gives each character of the fallback a cell's width. */
int32_t widest_in_cell(const Font *font);
/* Whether pitch and cell are meant for it: not so for ideographs, nor for marks by themselves. */
bool has_usual_width(uint32_t codepoint);
/* Makes a piece narrower if it is too wide, and can still be read then. */
void keep_width(Maker *maker, uint32_t codepoint, Piece *piece);

#endif
