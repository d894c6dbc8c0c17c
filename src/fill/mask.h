/* The shape of a glyph without its colours: how much of each cell it covers, and where. */
#ifndef FNTC_FILL_MASK_H
#define FNTC_FILL_MASK_H

#include "base/arena.h"

enum { COVERED = 255, HALF_COVERED = 128 };

typedef struct {
    int32_t x, y; /* of the top left cell, from the pen and the line top */
    int32_t width, height;
    uint8_t *cover;
} Mask;

typedef struct {
    int32_t left, top, right, bottom; /* right and bottom are the first cells outside */
} Box;

typedef struct {
    int32_t from, to; /* `to` is the first cell outside */
} Range;

/* The lean of italics: the row at `y` lies (`pivot` - y) * `slope` + `phase` to the right. */
enum { SLOPE_ONE = 64 };
typedef struct {
    int32_t slope, phase; /* in 1 / SLOPE_ONE of a cell */
    int32_t pivot;
} Slant;

static inline int32_t floor_div(int64_t value, int64_t step)
{
    return (int32_t)(value >= 0 ? value / step : -((step - 1 - value) / step));
}

static inline int32_t round_div(int64_t value, int64_t step)
{
    return floor_div(2 * value + step, 2 * step);
}

static inline int32_t mask_right(const Mask *mask)
{
    return mask->x + mask->width;
}

static inline int32_t mask_bottom(const Mask *mask)
{
    return mask->y + mask->height;
}

static inline Box mask_box(const Mask *mask)
{
    return (Box){
        .left = mask->x, .top = mask->y, .right = mask_right(mask), .bottom = mask_bottom(mask)};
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

static inline int32_t slant_shift(Slant slant, int32_t y)
{
    return floor_div((slant.pivot - y) * slant.slope + slant.phase, SLOPE_ONE);
}

Box box_grown(Box box, int32_t margin);
Box box_scaled(Box box, int64_t times, int64_t over);
/* The middle one; 0 if there are none. Sorts the values. */
int32_t median_of(int32_t *values, size_t count);

Mask mask_new(Arena *arena, Box box);
Mask mask_filled(Arena *arena, Box box);
/* A copy of what lies in `box`, which may reach outside. */
Mask mask_cut(Arena *arena, const Mask *mask, Box box);
/* The box round the cells that are at least half covered; all zeros if there are none. */
Box mask_solid_box(const Mask *mask);
bool mask_is_blank(const Mask *mask);
bool mask_row_is_blank(const Mask *mask, int32_t y);
/* Whether a cell beside, above or below is set where this one is not, or the reverse. */
bool mask_is_on_border(const Mask *mask, int32_t x, int32_t y);
/* How many cells the largest part that hangs together has. */
int32_t mask_largest_part(Arena *arena, const Mask *body);
Mask mask_trimmed(Arena *arena, const Mask *mask);
/* The columns that are at least half covered in any of the rows; empty if there are none. */
Range mask_columns(const Mask *mask, Range rows);
/* The first row, from the top, that is blank and has set cells above it; else the bottom. */
int32_t mask_first_gap(const Mask *mask);
Mask mask_union(Arena *arena, const Mask *a, const Mask *b);
/* These two stay in the mask's box. */
Mask mask_mirrored(Arena *arena, const Mask *mask);
Mask mask_flipped(Arena *arena, const Mask *mask);
Mask mask_transposed(Arena *arena, const Mask *mask);
Mask mask_slanted(Arena *arena, const Mask *mask, Slant slant);
Mask mask_upright(Arena *arena, const Mask *mask, Slant slant);
/* Every cell becomes `detail` by `detail` cells, each covered or not, along a smooth border. */
Mask mask_refined(Arena *arena, const Mask *mask, int32_t detail);
/* The reverse: the mean of each block. */
Mask mask_coarsened(Arena *arena, const Mask *mask, int32_t detail);

/* By nearest neighbour. */
Mask mask_stretched(Arena *arena, const Mask *mask, Box box);

/* Changes the height of a trimmed mask, keeping its top. Bars `bar` cells thick become `new_bar`
 * thick, whatever the scale. */
Mask mask_with_height(Arena *arena, const Mask *mask, int32_t height, int32_t bar, int32_t new_bar);
/* The same for the width and the stems. */
Mask mask_with_width(Arena *arena, const Mask *mask, int32_t width, int32_t stem, int32_t new_stem);

#endif
