#include "format/pge/blocks.h"

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The colour may change only where a block starts. */
static uint32_t narrow_by_image(uint32_t side, const Image *image)
{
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

uint32_t blocks_side(const Bank *glyphs)
{
    const int32_t top = bank_extent(glyphs).y;
    uint32_t side = 0;
    for (size_t i = 0; i < glyphs->count && side != 1; i++) {
        const Glyph *glyph = &glyphs->glyphs[i];
        if (!image_is_empty(&glyph->image)) {
            side = narrow_by_image(common_divisor(side, (uint32_t)(glyph->y - top)), &glyph->image);
        }
    }
    return MAX(side, 1);
}

Image blocks_shrink(Arena *arena, const Image *image, uint32_t side)
{
    if (side == 1) {
        return *image;
    }
    const Image small =
        image_new_raw(arena, image->width / side, image->height / side, image->palette);
    const size_t size = image_pixel_size(image);
    for (uint32_t y = 0; y < small.height; y++) {
        for (uint32_t x = 0; x < small.width; x++) {
            memcpy(image_row(&small, y) + x * size,
                   image_row(image, y * side) + (size_t)x * side * size, size);
        }
    }
    return small;
}
