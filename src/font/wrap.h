/* Breaks a text into lines, by the rule of the font's engine. */
#ifndef FNTC_FONT_WRAP_H
#define FNTC_FONT_WRAP_H

#include "font/font.h"

/* The text with a line break wherever a line would grow wider than `room`. */
Str text_break_lines(Arena *arena, const Font *font, const Bank *ink, Str text, int64_t room);

#endif
