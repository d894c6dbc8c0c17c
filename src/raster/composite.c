#include "raster/composite.h"

static uint32_t mix(uint32_t above, uint32_t below, const uint32_t weights[2])
{
    const uint32_t total = weights[0] + weights[1];
    return (above * weights[0] + below * weights[1] + total / 2) / total;
}

Colour colour_over(Colour above, Colour below)
{
    const Channels a = channels_of(above);
    const Channels b = channels_of(below);
    if (a.alpha == 0 || a.alpha == OPAQUE || b.alpha == 0) {
        return a.alpha ? above : below;
    }
    const uint32_t weights[] = {(uint32_t)a.alpha * OPAQUE, (uint32_t)b.alpha * (OPAQUE - a.alpha)};
    return RGBA(mix(a.red, b.red, weights), mix(a.green, b.green, weights),
                mix(a.blue, b.blue, weights), (weights[0] + weights[1] + OPAQUE / 2) / OPAQUE);
}

void composite_over(const Image *target, uint32_t x, uint32_t y, const Image *source)
{
    for (uint32_t row = 0; row < source->height; row++) {
        for (uint32_t column = 0; column < source->width; column++) {
            const Colour above = image_pixel(source, column, row);
            if (above) {
                image_set_pixel(target, x + column, y + row,
                                colour_over(above, image_pixel(target, x + column, y + row)));
            }
        }
    }
}

void composite_wash(const Image *target, Rect rect, Colour colour)
{
    const Image part = image_crop(target, &rect);
    const bool covers = channels_of(colour).alpha == OPAQUE;
    for (uint32_t y = 0; y < part.height && colour; y++) {
        for (uint32_t x = 0; x < part.width; x++) {
            image_set_pixel(&part, x, y,
                            covers ? colour : colour_over(colour, image_pixel(&part, x, y)));
        }
    }
}

void composite_under(const Image *target, uint32_t x, uint32_t y, const Mask *mask, Colour colour)
{
    const Channels full = channels_of(colour);
    const uint8_t *cover = mask->cover;
    for (uint32_t row = y; row < y + (uint32_t)mask->height; row++) {
        for (uint32_t column = x; column < x + (uint32_t)mask->width; column++) {
            Channels below = full;
            below.alpha = (uint8_t)((full.alpha * *cover++ + COVERED / 2) / COVERED);
            if (below.alpha) {
                const Colour above = colour_at(image_row(target, row), column);
                image_set_pixel(target, column, row, colour_over(above, colour_from(below)));
            }
        }
    }
}
