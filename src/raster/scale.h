/* Scaling images by nearest neighbour. Art that was enlarged so is made of square blocks. */
#ifndef FNTC_RASTER_SCALE_H
#define FNTC_RASTER_SCALE_H

#include "image/image.h"

Image image_enlarge(Arena *arena, const Image *image, uint32_t factor);
/* The same into an image of the right size and kind. */
void image_blit_enlarged(const Image *target, const Image *source, uint32_t factor);
/* The side of the largest blocks that the image is made of, and that divides `side`. Start with 0,
 * which an empty image leaves as it is. */
uint32_t image_block_side(const Image *image, uint32_t side);
/* The top left pixel of each block. */
Image image_shrink(Arena *arena, const Image *image, uint32_t side);

#endif
