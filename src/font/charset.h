/* A set of characters. */
#ifndef FNTC_FONT_CHARSET_H
#define FNTC_FONT_CHARSET_H

#include "base/unicode.h"

typedef struct {
    uint8_t bits[(UNICODE_LAST + 1) / 8];
} CharSet;

static inline void charset_add(CharSet *set, uint32_t codepoint)
{
    set->bits[codepoint / 8] |= (uint8_t)(1U << codepoint % 8);
}

static inline bool charset_has(const CharSet *set, uint32_t codepoint)
{
    return codepoint <= UNICODE_LAST && set->bits[codepoint / 8] >> codepoint % 8 & 1;
}

/* Adds a list like `32-126,0xA0-0xFF,U+20AC`. If false, `*wrong` is the part at fault. */
bool charset_add_spec(CharSet *set, Str spec, Str *wrong);

#endif
