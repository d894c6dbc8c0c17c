#ifndef FNTC_IMAGE_OUTLINE_H
#define FNTC_IMAGE_OUTLINE_H

#include "image/image.h"

/* Draws `ink` over a round black outline. The indexes of `coverage` are its alpha; the result is
 * true colour and `thickness` larger on every side. */
Image image_outlined(Arena *arena, const Image *coverage, Colour ink, uint32_t thickness);

#endif
