/* All cells of a PGE font have one size, so a glyph that joins it may have to be drawn smaller. */
#ifndef FNTC_FORMAT_PGE_SQUEEZE_H
#define FNTC_FORMAT_PGE_SQUEEZE_H

#include "font/font.h"

/* Makes the font's added glyphs fit its cell, and returns how many had to change. As a pixel artist
 * would, it takes out the rows and columns that are most like their neighbours. */
size_t squeeze_added_glyphs(Job *job, Font *font);

#endif
