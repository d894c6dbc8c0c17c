#include "fill/grain.h"

#include "fill/mask.h"

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int32_t grain_of(const Glyph *glyphs, size_t count, int32_t so_far)
{
    uint32_t grain = (uint32_t)so_far;
    for (size_t i = 0; i < count && grain != 1; i++) {
        const Image *image = &glyphs[i].image;
        grain = common_divisor(common_divisor(grain, image->width), image->height);
        for (uint32_t y = 0; y < image->height && grain != 1; y++) {
            for (uint32_t x = 0; x < image->width; x++) {
                const Colour colour = image_pixel(image, x, y);
                if (x > 0 && colour != image_pixel(image, x - 1, y)) {
                    grain = common_divisor(grain, x);
                }
                if (y > 0 && colour != image_pixel(image, x, y - 1)) {
                    grain = common_divisor(grain, y);
                }
            }
        }
    }
    return (int32_t)grain;
}

Glyph grain_shrink(Arena *arena, const Glyph *glyph, int32_t grain)
{
    if (grain == 1) {
        return *glyph;
    }
    const uint32_t step = (uint32_t)grain;
    const Image *whole = &glyph->image;
    const size_t size = image_pixel_size(whole);
    Glyph small = *glyph;
    small.x = floor_div(glyph->x, grain);
    small.y = floor_div(glyph->y, grain);
    small.advance = floor_div(glyph->advance, grain);
    small.image = image_new_raw(arena, (uint32_t)divide_up(whole->width, step),
                                (uint32_t)divide_up(whole->height, step), whole->palette);
    for (uint32_t y = 0; y < small.image.height; y++) {
        for (uint32_t x = 0; x < small.image.width; x++) {
            memcpy(image_row(&small.image, y) + x * size,
                   image_row(whole, y * step) + size * x * step, size);
        }
    }
    return small;
}

static int32_t enlarged(int32_t value, int32_t grain, int32_t model)
{
    return (value - floor_div(model, grain)) * grain + model;
}

Glyph grain_enlarge(Arena *arena, const Glyph *glyph, int32_t grain, const Glyph *model)
{
    Glyph large = *glyph;
    large.x = enlarged(glyph->x, grain, model->x);
    large.y = enlarged(glyph->y, grain, model->y);
    large.advance = enlarged(glyph->advance, grain, model->advance);
    large.image = grain == 1 ? image_copy(arena, &glyph->image)
                             : image_enlarge(arena, &glyph->image, (uint32_t)grain);
    return large;
}
