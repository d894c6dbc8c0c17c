#include "image/outline.h"

static void keep_larger(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        target[i] = MAX(target[i], source[i]);
    }
}

/* A disc is a stack of rows, so each source row is widened step by step and laid into the rows at
 * which the disc is that wide. */
static Image spread(Arena *arena, const Image *coverage, uint32_t radius)
{
    const Image spread = image_new(arena, coverage->width + 2 * radius,
                                   coverage->height + 2 * radius, coverage->palette);
    uint8_t *widened = arena_alloc_raw(arena, spread.width);
    for (uint32_t y = 0; y < coverage->height; y++) {
        memset(widened, 0, spread.width);
        uint32_t reach = 0;
        for (uint32_t away = radius + 1; away-- > 0;) {
            for (; reach * reach + away * away <= radius * (radius + 1); reach++) {
                keep_larger(widened + radius - reach, image_row(coverage, y), coverage->width);
                keep_larger(widened + radius + reach, image_row(coverage, y), coverage->width);
            }
            keep_larger(image_row(&spread, y + radius - away), widened, spread.width);
            keep_larger(image_row(&spread, y + radius + away), widened, spread.width);
        }
    }
    return spread;
}

Image image_outlined(Arena *arena, const Image *coverage, Colour ink, uint32_t thickness)
{
    Arena *scratch = arena_new();
    const Image outline = spread(scratch, coverage, thickness);
    const Image result = image_new_raw(arena, outline.width, outline.height, NULL);
    Channels over = channels_of(ink);
    for (uint32_t y = 0; y < result.height; y++) {
        for (uint32_t x = 0; x < result.width; x++) {
            const bool inside = x - thickness < coverage->width && y - thickness < coverage->height;
            over.alpha = inside ? image_row(coverage, y - thickness)[x - thickness] : 0;
            image_set_pixel(
                &result, x, y,
                colour_over(colour_from(over), RGBA(0, 0, 0, image_row(&outline, y)[x])));
        }
    }
    arena_free(scratch);
    return result;
}
