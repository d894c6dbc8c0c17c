/* The shapes of accents: the artist's own where the font has any, else built-in ones. */
#ifndef FNTC_FILL_COMPOSE_MARK_FORMS_H
#define FNTC_FILL_COMPOSE_MARK_FORMS_H

#include "fill/maker.h"

/* Combining characters. */
enum {
    GRAVE = 0x300,
    ACUTE = 0x301,
    CIRCUMFLEX = 0x302,
    TILDE = 0x303,
    MACRON = 0x304,
    BREVE = 0x306,
    DOT_ABOVE = 0x307,
    DIAERESIS = 0x308,
    HOOK = 0x309,
    RING = 0x30A,
    DOUBLE_ACUTE = 0x30B,
    CARON = 0x30C,
    SIDE_CARON = 0x315,
    HORN = 0x31B,
    DOT_BELOW = 0x323,
    COMMA_BELOW = 0x326,
    CEDILLA = 0x327,
    OGONEK = 0x328,
};

bool mark_is_known(uint32_t mark);
/* A known mark, of a width that sits evenly on a letter that wide. */
Mask mark_form(Maker *maker, const LetterStyle *style, uint32_t mark, int32_t letter_width);
/* The first row below what floats above a letter; the top of its body if nothing does. */
int32_t below_floating_part(const Mask *body);

#endif
