#include "fill/forms.h"

#include <string.h>

static int order_values(const void *left, const void *right)
{
    return ORDER(*(const int32_t *)left, *(const int32_t *)right);
}

int32_t median_of(int32_t *values, size_t count)
{
    sort(values, count, sizeof *values, order_values);
    return count ? values[count / 2] : 0;
}

int32_t value_at_rank(const int32_t *counts, Interval values, int32_t per_mille)
{
    int64_t total = 0;
    for (int32_t value = values.from; value < values.to; value++) {
        total += counts[value];
    }
    int32_t value = values.from;
    for (int64_t seen = counts[value]; seen * 1000 < total * per_mille;) {
        seen += counts[++value];
    }
    return value;
}

Mask mask_cut_rows(Arena *arena, const Mask *mask, int32_t from, int32_t to)
{
    return mask_cut(arena, mask, rect_between(mask->x, from, mask_right(mask), to));
}

Mask mask_cut_columns(Arena *arena, const Mask *mask, int32_t from, int32_t to)
{
    return mask_cut(arena, mask, rect_between(from, mask->y, to, mask_bottom(mask)));
}

static Interval row_columns(const Mask *mask, int32_t y)
{
    if (!mask_holds(mask, mask->x, y)) {
        return (Interval){0, 0};
    }
    const uint8_t *row = mask_cell(mask, mask->x, y);
    int32_t from = 0;
    int32_t to = mask->width;
    while (from < to && row[from] < HALF_COVERED) {
        from++;
    }
    while (from < to && row[to - 1] < HALF_COVERED) {
        to--;
    }
    return (Interval){mask->x + from, mask->x + to};
}

bool mask_row_is_blank(const Mask *mask, int32_t y)
{
    const Interval columns = row_columns(mask, y);
    return columns.from == columns.to;
}

int32_t strokes_in_row(const Mask *form, int32_t y)
{
    int32_t strokes = 0;
    for (int32_t x = form->x; x < mask_right(form); x++) {
        if (mask_is_set(form, x, y) && !mask_is_set(form, x - 1, y)) {
            strokes++;
        }
    }
    return strokes;
}

Interval mask_columns(const Mask *mask, Interval rows)
{
    Interval all = {INT32_MAX, INT32_MIN};
    for (int32_t y = rows.from; y < rows.to; y++) {
        const Interval row = row_columns(mask, y);
        if (row.from < row.to) {
            all = (Interval){MIN(all.from, row.from), MAX(all.to, row.to)};
        }
    }
    return all.from < all.to ? all : (Interval){0, 0};
}

Rect mask_solid_box(const Mask *mask)
{
    Interval rows = {mask->y, mask_bottom(mask)};
    while (rows.from < rows.to && mask_row_is_blank(mask, rows.from)) {
        rows.from++;
    }
    while (rows.from < rows.to && mask_row_is_blank(mask, rows.to - 1)) {
        rows.to--;
    }
    if (rows.from == rows.to) {
        return (Rect){0};
    }
    const Interval columns = mask_columns(mask, rows);
    return rect_between(columns.from, rows.from, columns.to, rows.to);
}

bool mask_is_blank(const Mask *mask)
{
    return mask_solid_box(mask).width == 0;
}

Mask mask_trimmed(Arena *arena, const Mask *mask)
{
    return mask_cut(arena, mask, mask_solid_box(mask));
}

int32_t mask_first_gap(const Mask *mask)
{
    const Rect box = mask_solid_box(mask);
    for (int32_t y = box.y; y < rect_bottom(box); y++) {
        if (mask_row_is_blank(mask, y)) {
            return y;
        }
    }
    return mask_bottom(mask);
}

static Mask sheared(Arena *arena, const Mask *mask, Slant slant, int32_t sign)
{
    if (slant.slope == 0 || mask_is_empty(mask)) {
        return *mask;
    }
    const int32_t at_top = sign * slant_shift(slant, mask->y);
    const int32_t at_bottom = sign * slant_shift(slant, mask_bottom(mask) - 1);
    const Mask leaning =
        mask_new(arena, rect_between(mask->x + MIN(at_top, at_bottom), mask->y,
                                     mask_right(mask) + MAX(at_top, at_bottom), mask_bottom(mask)));
    for (int32_t y = mask->y; y < mask_bottom(mask); y++) {
        memcpy(mask_cell(&leaning, mask->x + sign * slant_shift(slant, y), y),
               mask_cell(mask, mask->x, y), (size_t)mask->width);
    }
    return leaning;
}

Mask mask_slanted(Arena *arena, const Mask *mask, Slant slant)
{
    return sheared(arena, mask, slant, 1);
}

Mask mask_upright(Arena *arena, const Mask *mask, Slant slant)
{
    return sheared(arena, mask, slant, -1);
}

bool mask_is_on_border(const Mask *mask, int32_t x, int32_t y)
{
    const bool set = mask_is_set(mask, x, y);
    return mask_is_set(mask, x - 1, y) != set || mask_is_set(mask, x + 1, y) != set ||
           mask_is_set(mask, x, y - 1) != set || mask_is_set(mask, x, y + 1) != set;
}

int32_t mask_count(const Mask *mask)
{
    int32_t count = 0;
    for (int32_t i = 0; i < mask->width * mask->height; i++) {
        if (mask->cover[i] >= HALF_COVERED) {
            count++;
        }
    }
    return count;
}

int32_t mask_lopsidedness(const Mask *mask)
{
    int32_t unmatched = 0;
    for (int32_t y = mask->y; y < mask_bottom(mask); y++) {
        const uint8_t *row = mask_cell(mask, mask->x, y);
        for (int32_t x = 0; x < mask->width; x++) {
            if (row[x] >= HALF_COVERED && row[mask->width - 1 - x] < HALF_COVERED) {
                unmatched++;
            }
        }
    }
    return (int32_t)((int64_t)unmatched * 100 / MAX(mask_count(mask), 1));
}

/* Clears the cells that hang together with one, and counts them. */
static int32_t clear_part(const Mask *mask, CellPoint start, CellPoint *pending)
{
    int32_t count = 0;
    pending[count++] = start;
    *mask_cell(mask, start.x, start.y) = 0;
    for (int32_t next = 0; next < count; next++) {
        for (int32_t y = pending[next].y - 1; y <= pending[next].y + 1; y++) {
            for (int32_t x = pending[next].x - 1; x <= pending[next].x + 1; x++) {
                if (mask_is_set(mask, x, y)) {
                    *mask_cell(mask, x, y) = 0;
                    pending[count++] = (CellPoint){x, y};
                }
            }
        }
    }
    return count;
}

int32_t mask_largest_part(Arena *arena, const Mask *body)
{
    const Mask rest = mask_cut(arena, body, mask_box(body));
    CellPoint *pending = NEW_ARRAY(arena, CellPoint, (size_t)(body->width * body->height));
    int32_t largest = 0;
    for (int32_t y = rest.y; y < mask_bottom(&rest); y++) {
        for (int32_t x = rest.x; x < mask_right(&rest); x++) {
            if (mask_is_set(&rest, x, y)) {
                const int32_t size = clear_part(&rest, (CellPoint){x, y}, pending);
                largest = MAX(largest, size);
            }
        }
    }
    return largest;
}
