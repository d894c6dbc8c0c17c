#include "raster/mask.h"

Mask mask_new(Arena *arena, Rect box)
{
    return (Mask){.x = box.x,
                  .y = box.y,
                  .width = (int32_t)box.width,
                  .height = (int32_t)box.height,
                  .cover = arena_alloc(arena, (size_t)box.width * box.height)};
}

Mask mask_filled(Arena *arena, Rect box)
{
    const Mask mask = mask_new(arena, box);
    memset(mask.cover, COVERED, (size_t)mask.width * (size_t)mask.height);
    return mask;
}

static void add_to(const Mask *target, const Mask *source)
{
    const int32_t left = MAX(target->x, source->x);
    const int32_t width = MIN(mask_right(target), mask_right(source)) - left;
    const int32_t bottom = MIN(mask_bottom(target), mask_bottom(source));
    for (int32_t y = MAX(target->y, source->y); y < bottom && width > 0; y++) {
        uint8_t *to = mask_cell(target, left, y);
        const uint8_t *from = mask_cell(source, left, y);
        for (int32_t i = 0; i < width; i++) {
            to[i] = MAX(to[i], from[i]);
        }
    }
}

Mask mask_cut(Arena *arena, const Mask *mask, Rect box)
{
    const Mask cut = mask_new(arena, box);
    add_to(&cut, mask);
    return cut;
}

Mask mask_union(Arena *arena, const Mask *a, const Mask *b)
{
    if (mask_is_empty(a) || mask_is_empty(b)) {
        return mask_is_empty(a) ? *b : *a;
    }
    const Mask both = mask_cut(arena, a, rect_union(mask_box(a), mask_box(b)));
    add_to(&both, b);
    return both;
}

Mask mask_mirrored(Arena *arena, const Mask *mask)
{
    const Mask mirrored = mask_new(arena, mask_box(mask));
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            mirrored.cover[y * mask->width + x] = mask->cover[(y + 1) * mask->width - 1 - x];
        }
    }
    return mirrored;
}

Mask mask_flipped(Arena *arena, const Mask *mask)
{
    const Mask flipped = mask_new(arena, mask_box(mask));
    for (int32_t y = 0; y < mask->height; y++) {
        memcpy(mask_cell(&flipped, mask->x, mask->y + y),
               mask_cell(mask, mask->x, mask_bottom(mask) - 1 - y), (size_t)mask->width);
    }
    return flipped;
}

Mask mask_transposed(Arena *arena, const Mask *mask)
{
    const Mask turned =
        mask_new(arena, rect_between(mask->y, mask->x, mask_bottom(mask), mask_right(mask)));
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            turned.cover[x * mask->height + y] = mask->cover[y * mask->width + x];
        }
    }
    return turned;
}

Mask mask_stretched(Arena *arena, const Mask *mask, Rect box)
{
    const Mask stretched = mask_new(arena, box);
    for (int32_t y = 0; y < stretched.height; y++) {
        const int32_t row = (2 * y + 1) * mask->height / (2 * stretched.height);
        for (int32_t x = 0; x < stretched.width; x++) {
            const int32_t column = (2 * x + 1) * mask->width / (2 * stretched.width);
            stretched.cover[y * stretched.width + x] =
                mask_at(mask, mask->x + column, mask->y + row);
        }
    }
    return stretched;
}

Mask mask_coarsened(Arena *arena, const Mask *mask, int32_t detail)
{
    if (detail == 1) {
        return *mask;
    }
    const Mask coarse =
        mask_new(arena, rect_between(floor_div(mask->x, detail), floor_div(mask->y, detail),
                                     floor_div(mask_right(mask) + detail - 1, detail),
                                     floor_div(mask_bottom(mask) + detail - 1, detail)));
    for (int32_t y = coarse.y; y < mask_bottom(&coarse); y++) {
        for (int32_t x = coarse.x; x < mask_right(&coarse); x++) {
            int32_t sum = 0;
            for (int32_t row = y * detail; row < (y + 1) * detail; row++) {
                for (int32_t column = x * detail; column < (x + 1) * detail; column++) {
                    sum += mask_at(mask, column, row);
                }
            }
            *mask_cell(&coarse, x, y) = (uint8_t)round_div(sum, (int64_t)detail * detail);
        }
    }
    return coarse;
}
