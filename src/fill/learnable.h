/* Tells cheaply whether filling a font is worth offering. */
#ifndef FNTC_FILL_LEARNABLE_H
#define FNTC_FILL_LEARNABLE_H

#include "font/font.h"

/* False for a font of digits or pictures, from which no style can be learnt. */
bool fill_has_letters_to_learn(const Font *font);

#endif
