/* Glyphs that only take up a character's place. */
#ifndef FNTC_FONT_STOPGAP_H
#define FNTC_FONT_STOPGAP_H

#include "font/font.h"

/* Whether the character has a shape, and the glyph is blank or a solid block in its stead. */
bool glyph_is_stopgap(const Font *font, const Bank *bank, const Glyph *glyph);

#endif
