/* A shape without its colours: how much of each cell it covers, and where. */
#ifndef FNTC_RASTER_MASK_H
#define FNTC_RASTER_MASK_H

#include "raster/rect.h"

enum { COVERED = 255, HALF_COVERED = 128 };

typedef struct {
    int32_t x, y; /* of the top left cell */
    int32_t width, height;
    uint8_t *cover;
} Mask;

static inline int32_t mask_right(const Mask *mask)
{
    return mask->x + mask->width;
}

static inline int32_t mask_bottom(const Mask *mask)
{
    return mask->y + mask->height;
}

static inline Rect mask_box(const Mask *mask)
{
    return rect_between(mask->x, mask->y, mask_right(mask), mask_bottom(mask));
}

static inline Mask mask_moved(const Mask *mask, int32_t x, int32_t y)
{
    Mask moved = *mask;
    moved.x = x;
    moved.y = y;
    return moved;
}

static inline bool mask_is_empty(const Mask *mask)
{
    return mask->width == 0 || mask->height == 0;
}

static inline bool mask_holds(const Mask *mask, int32_t x, int32_t y)
{
    return x >= mask->x && x < mask_right(mask) && y >= mask->y && y < mask_bottom(mask);
}

/* The cell must lie inside. */
static inline uint8_t *mask_cell(const Mask *mask, int32_t x, int32_t y)
{
    return &mask->cover[(y - mask->y) * mask->width + x - mask->x];
}

/* 0 outside. */
static inline uint8_t mask_at(const Mask *mask, int32_t x, int32_t y)
{
    return mask_holds(mask, x, y) ? *mask_cell(mask, x, y) : 0;
}

static inline bool mask_is_set(const Mask *mask, int32_t x, int32_t y)
{
    return mask_at(mask, x, y) >= HALF_COVERED;
}

Mask mask_new(Arena *arena, Rect box);
Mask mask_filled(Arena *arena, Rect box);
/* A copy of what lies in `box`, which may reach outside. */
Mask mask_cut(Arena *arena, const Mask *mask, Rect box);
/* The larger cover of each cell. If one is empty, the result is the other and no copy. */
Mask mask_union(Arena *arena, const Mask *a, const Mask *b);
/* These two stay in the mask's box. */
Mask mask_mirrored(Arena *arena, const Mask *mask);
Mask mask_flipped(Arena *arena, const Mask *mask);
Mask mask_transposed(Arena *arena, const Mask *mask);
/* By nearest neighbour. */
Mask mask_stretched(Arena *arena, const Mask *mask, Rect box);
/* One cell for each block of `detail` by `detail`, with its mean. */
Mask mask_coarsened(Arena *arena, const Mask *mask, int32_t detail);

#endif
