#ifndef FNTC_IMAGE_QUANTIZE_H
#define FNTC_IMAGE_QUANTIZE_H

#include "image/image.h"

/* Transparent if it is less than half opaque, else opaque. */
Colour colour_hardened(Colour colour);
/* Replaces the images with indexed ones that share at most 255 hardened colours. */
void quantize_opaque(Arena *arena, Image *images, size_t count);

#endif
