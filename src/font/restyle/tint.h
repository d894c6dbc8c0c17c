/* Recolouring that keeps light and shade. These are false if the font would pass a limit. */
#ifndef FNTC_FONT_RESTYLE_TINT_H
#define FNTC_FONT_RESTYLE_TINT_H

#include "font/font.h"

/* The lightest colour of each bank becomes `tint`. */
bool font_tint(Job *job, Font *font, Colour tint);

typedef struct {
    size_t number;
    Colour tint;
} AddedBank;

typedef VEC(AddedBank) AddedBanks;

/* Each is bank 0 in its tint, and takes the place of one with its number. Bank 0 fills any gap. */
bool font_add_banks(Job *job, Font *font, const AddedBanks *added);

#endif
