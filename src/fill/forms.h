/* What filling asks of masks: where their solid cells lie, their lean, and sizes that keep the
 * weight of the strokes. Places count from the pen and the line top. */
#ifndef FNTC_FILL_FORMS_H
#define FNTC_FILL_FORMS_H

#include "raster/mask.h"

typedef struct {
    int32_t x, y;
} CellPoint;

typedef struct {
    int32_t from, to; /* `to` is the first cell outside */
} Interval;

/* How far ink goes beyond a body. */
typedef struct {
    int32_t left, top, right, bottom;
} Overhang;

/* The lean of italics: the row at `y` lies (`pivot` - y) * `slope` + `phase` to the right. */
enum { SLOPE_ONE = 64 };
typedef struct {
    int32_t slope, phase; /* in 1 / SLOPE_ONE of a cell */
    int32_t pivot;
} Slant;

static inline int32_t slant_shift(Slant slant, int32_t y)
{
    return floor_div((slant.pivot - y) * slant.slope + slant.phase, SLOPE_ONE);
}

/* The middle one; 0 if there are none. Sorts the values. */
int32_t median_of(int32_t *values, size_t count);
/* The value that `per_mille` of those counted do not pass. */
int32_t value_at_rank(const int32_t *counts, Interval values, int32_t per_mille);

/* Copies of some rows or columns; `to` is the first that is left out. */
Mask mask_cut_rows(Arena *arena, const Mask *mask, int32_t from, int32_t to);
Mask mask_cut_columns(Arena *arena, const Mask *mask, int32_t from, int32_t to);
/* The box round the cells that are at least half covered; all zeros if there are none. */
Rect mask_solid_box(const Mask *mask);
bool mask_is_blank(const Mask *mask);
bool mask_row_is_blank(const Mask *mask, int32_t y);
int32_t strokes_in_row(const Mask *form, int32_t y);
/* Whether a cell beside, above or below is set where this one is not, or the reverse. */
bool mask_is_on_border(const Mask *mask, int32_t x, int32_t y);
/* How many cells are set. */
int32_t mask_count(const Mask *mask);
/* How many percent of those are not set in its mirror image. */
int32_t mask_lopsidedness(const Mask *mask);
/* How many cells the largest part that hangs together has. */
int32_t mask_largest_part(Arena *arena, const Mask *body);
Mask mask_trimmed(Arena *arena, const Mask *mask);
/* The columns that are at least half covered in any of the rows; empty if there are none. */
Interval mask_columns(const Mask *mask, Interval rows);
/* The first row, from the top, that is blank and has set cells above it; else the bottom. */
int32_t mask_first_gap(const Mask *mask);
Mask mask_slanted(Arena *arena, const Mask *mask, Slant slant);
Mask mask_upright(Arena *arena, const Mask *mask, Slant slant);
/* Every cell becomes `detail` by `detail` cells, each covered or not, along a smooth border. */
Mask mask_refined(Arena *arena, const Mask *mask, int32_t detail);

/* Changes the height of a trimmed mask, keeping its top. Bars `bar` cells thick become `new_bar`
 * thick, whatever the scale. */
Mask mask_with_height(Arena *arena, const Mask *mask, int32_t height, int32_t bar, int32_t new_bar);
/* The same for the width and the stems. */
Mask mask_with_width(Arena *arena, const Mask *mask, int32_t width, int32_t stem, int32_t new_stem);

#endif
