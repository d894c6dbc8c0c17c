/* Art that was enlarged by nearest neighbour is made of square blocks of one colour. */
#ifndef FNTC_IMAGE_BLOCKS_H
#define FNTC_IMAGE_BLOCKS_H

#include "image/image.h"

/* The side of the largest blocks that the image is made of, and that divides `side`. Start with 0,
 * which an empty image leaves as it is. */
uint32_t image_block_side(const Image *image, uint32_t side);
/* The top left pixel of each block. */
Image image_shrink(Arena *arena, const Image *image, uint32_t side);

#endif
