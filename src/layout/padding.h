#ifndef FNTC_LAYOUT_PADDING_H
#define FNTC_LAYOUT_PADDING_H

#include "font/font.h"

/* Puts clear pixels round every glyph that has an image, which moves no ink. The font has one bank.
 * False, with a message, past a limit. */
bool font_pad(Job *job, Font *font, uint32_t padding);

#endif
