#ifndef FNTC_IMAGE_QUANTIZE_H
#define FNTC_IMAGE_QUANTIZE_H

#include "image/image.h"

/* Replaces the images with indexed ones that share at most 255 opaque colours. A pixel that was
 * less than half opaque becomes transparent. */
void quantize_opaque(Arena *arena, Image *images, size_t count);

#endif
