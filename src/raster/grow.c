#include "raster/grow.h"

static uint8_t *row_of(const Mask *mask, uint32_t row)
{
    return mask->cover + (size_t)row * (size_t)mask->width;
}

static void keep_larger(uint8_t *restrict target, const uint8_t *restrict source, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        target[i] = MAX(target[i], source[i]);
    }
}

static bool shape_holds(GrowthShape shape, uint32_t radius, uint32_t x, uint32_t y)
{
    if (shape == GROW_ROUND) {
        return x * x + y * y <= radius * (radius + 1);
    }
    return (shape == GROW_SQUARE ? x : x + y) <= radius;
}

/* A shape is a stack of rows, so each source row is widened step by step and laid into the rows at
 * which the shape is that wide. */
Mask mask_grown_as(Arena *arena, const Mask *mask, uint32_t radius, GrowthShape shape)
{
    if (!radius) {
        return *mask;
    }
    const Mask grown = mask_new(arena, rect_grown(mask_box(mask), (int32_t)radius));
    const size_t width = (size_t)mask->width, new_width = (size_t)grown.width;
    uint8_t *widened = arena_alloc_raw(arena, new_width);
    for (uint32_t y = 0; y < (uint32_t)mask->height; y++) {
        memset(widened, 0, new_width);
        uint32_t reach = 0;
        for (uint32_t away = radius + 1; away-- > 0;) {
            for (; shape_holds(shape, radius, reach, away); reach++) {
                keep_larger(widened + radius - reach, row_of(mask, y), width);
                keep_larger(widened + radius + reach, row_of(mask, y), width);
            }
            keep_larger(row_of(&grown, y + radius - away), widened, new_width);
            keep_larger(row_of(&grown, y + radius + away), widened, new_width);
        }
    }
    return grown;
}

/* A bell that ends at the radius. Whole numbers keep it the same on every system. */
static const uint32_t *blur_weights(Arena *arena, uint32_t radius, uint32_t *sum)
{
    enum { ONE = 1 << 12 };
    uint32_t *weights = NEW_ARRAY(arena, uint32_t, 2 * radius + 1);
    const int64_t end = (int64_t)(radius + 1) * (radius + 1);
    *sum = 0;
    for (int64_t i = 0; i <= 2 * (int64_t)radius; i++) {
        const int64_t left = end - (i - radius) * (i - radius);
        weights[i] = (uint32_t)(ONE * left * left / (end * end));
        *sum += weights[i];
    }
    return weights;
}

static void add_weighted(uint32_t *restrict sums, const uint8_t *restrict row, uint32_t count,
                         uint32_t weight)
{
    for (uint32_t x = 0; x < count; x++) {
        sums[x] += row[x] * weight;
    }
}

static void store_means(uint8_t *restrict out, uint32_t *restrict sums, uint32_t count,
                        uint32_t total)
{
    const float share = 1 / (float)total;
    for (uint32_t x = 0; x < count; x++) {
        out[x] = (uint8_t)((float)(int32_t)sums[x] * share + 0.5F);
        sums[x] = 0;
    }
}

Mask mask_blurred(Arena *arena, const Mask *mask, uint32_t radius)
{
    if (!radius) {
        return *mask;
    }
    uint32_t total = 0;
    const uint32_t *weights = blur_weights(arena, radius, &total);
    const Rect sharp = mask_box(mask), box = rect_grown(sharp, (int32_t)radius);
    const Mask wide = mask_new(arena, (Rect){.width = box.width, .height = sharp.height});
    const Mask blurred = mask_new(arena, box);
    uint32_t *sums = NEW_ARRAY(arena, uint32_t, box.width);
    for (uint32_t y = 0; y < sharp.height; y++) {
        for (uint32_t i = 0; i <= 2 * radius; i++) {
            add_weighted(sums + i, row_of(mask, y), sharp.width, weights[i]);
        }
        store_means(row_of(&wide, y), sums, box.width, total);
    }
    for (uint32_t y = 0; y < box.height; y++) {
        for (uint32_t i = 0; i <= MIN(2 * radius, y); i++) {
            if (y - i < sharp.height) {
                add_weighted(sums, row_of(&wide, y - i), box.width, weights[i]);
            }
        }
        store_means(row_of(&blurred, y), sums, box.width, total);
    }
    return blurred;
}
