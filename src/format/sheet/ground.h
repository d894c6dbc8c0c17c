/* The colour that letters are drawn on. */
#ifndef FNTC_FORMAT_SHEET_GROUND_H
#define FNTC_FORMAT_SHEET_GROUND_H

#include "base/str.h"
#include "image/image.h"

/* 0 for any pixel that cannot be seen. */
static inline Colour colour_as_seen(Colour colour)
{
    return channels_of(colour).alpha ? colour : 0;
}

/* 0 if the ground is clear. The image must not be empty. */
Colour ground_of(const Image *image);
/* Whether a part of the image has one colour, as it is seen. */
bool ground_fills(const Image *image, Rect part, Colour colour);
/* Makes `key` transparent, if it is not 0, and clears hidden colours. */
void ground_clear(Arena *arena, Image *image, Colour key);
/* Like "FF00FF". */
const char *colour_hex(Arena *arena, Colour colour);

#endif
