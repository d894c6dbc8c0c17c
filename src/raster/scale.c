#include "raster/scale.h"

void image_blit_enlarged(const Image *target, const Image *source, uint32_t factor)
{
    for (uint32_t y = 0; y < source->height; y++) {
        const uint8_t *from = image_row(source, y);
        uint8_t *restrict first = image_row(target, y * factor);
        for (size_t x = 0, to = 0; x < source->width; x++) {
            for (const size_t end = to + factor; to < end; to++) {
                if (source->palette) {
                    first[to] = from[x];
                } else {
                    memcpy(first + to * sizeof(Colour), from + x * sizeof(Colour), sizeof(Colour));
                }
            }
        }
        for (uint32_t again = 1; again < factor; again++) {
            memcpy(first + again * target->stride, first, target->width * image_pixel_size(target));
        }
    }
}

Image image_enlarge(Arena *arena, const Image *image, uint32_t factor)
{
    if (factor == 1 || image_is_empty(image)) {
        return *image;
    }
    const Image large =
        image_new_raw(arena, image->width * factor, image->height * factor, image->palette);
    image_blit_enlarged(&large, image, factor);
    return large;
}

/* The colour may change only where a block starts. */
uint32_t image_block_side(const Image *image, uint32_t side)
{
    if (image_is_empty(image)) {
        return side;
    }
    side = common_divisor(side, common_divisor(image->width, image->height));
    for (uint32_t y = 0; y < image->height && side > 1; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Colour colour = image_pixel(image, x, y);
            if (x % side && colour != image_pixel(image, x - 1, y)) {
                side = common_divisor(side, x);
            }
            if (y % side && colour != image_pixel(image, x, y - 1)) {
                side = common_divisor(side, y);
            }
        }
    }
    return side;
}

Image image_shrink(Arena *arena, const Image *image, uint32_t side)
{
    if (side == 1) {
        return *image;
    }
    const Image small = image_new_raw(arena, (uint32_t)divide_up(image->width, side),
                                      (uint32_t)divide_up(image->height, side), image->palette);
    const size_t size = image_pixel_size(image);
    for (uint32_t y = 0; y < small.height; y++) {
        for (uint32_t x = 0; x < small.width; x++) {
            memcpy(image_row(&small, y) + x * size,
                   image_row(image, y * side) + (size_t)x * side * size, size);
        }
    }
    return small;
}
