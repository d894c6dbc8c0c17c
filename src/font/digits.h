/* Digits of one width, so that a timer or a score stands still. */
#ifndef FNTC_FONT_DIGITS_H
#define FNTC_FONT_DIGITS_H

#include "font/font.h"

static inline bool is_ascii_digit(uint32_t codepoint)
{
    return codepoint >= '0' && codepoint <= '9';
}

/* Centres 0 to 9 in the advance of the widest, and takes away their kerning. */
void font_even_digits(Job *job, Font *font);

#endif
