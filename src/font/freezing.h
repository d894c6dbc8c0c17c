/* A message box that cannot fit one character on a line wraps for ever. */
#ifndef FNTC_FONT_FREEZING_H
#define FNTC_FONT_FREEZING_H

#include "font/font.h"

/* Why a message in this font would freeze the engine, as a sentence; NULL if none would. */
const char *font_freezing_cause(Arena *arena, const Font *font, const Engine *engine);

#endif
