#include "fill/mask.h"

#include <string.h>

Box box_grown(Box box, int32_t margin)
{
    return (Box){.left = box.left - margin,
                 .top = box.top - margin,
                 .right = box.right + margin,
                 .bottom = box.bottom + margin};
}

Box box_scaled(Box box, int64_t times, int64_t over)
{
    return (Box){.left = round_div(box.left * times, over),
                 .top = round_div(box.top * times, over),
                 .right = round_div(box.right * times, over),
                 .bottom = round_div(box.bottom * times, over)};
}

static int order_values(const void *left, const void *right)
{
    return ORDER(*(const int32_t *)left, *(const int32_t *)right);
}

int32_t median_of(int32_t *values, size_t count)
{
    sort(values, count, sizeof *values, order_values);
    return count ? values[count / 2] : 0;
}

Mask mask_new(Arena *arena, Box box)
{
    const int32_t width = MAX(box.right - box.left, 0);
    const int32_t height = MAX(box.bottom - box.top, 0);
    return (Mask){.x = box.left,
                  .y = box.top,
                  .width = width,
                  .height = height,
                  .cover = arena_alloc(arena, (size_t)width * (size_t)height)};
}

Mask mask_filled(Arena *arena, Box box)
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

Mask mask_cut(Arena *arena, const Mask *mask, Box box)
{
    const Mask cut = mask_new(arena, box);
    add_to(&cut, mask);
    return cut;
}

static Range row_columns(const Mask *mask, int32_t y)
{
    if (!mask_holds(mask, mask->x, y)) {
        return (Range){0, 0};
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
    return (Range){mask->x + from, mask->x + to};
}

bool mask_row_is_blank(const Mask *mask, int32_t y)
{
    const Range columns = row_columns(mask, y);
    return columns.from == columns.to;
}

Range mask_columns(const Mask *mask, Range rows)
{
    Range all = {INT32_MAX, INT32_MIN};
    for (int32_t y = rows.from; y < rows.to; y++) {
        const Range row = row_columns(mask, y);
        if (row.from < row.to) {
            all = (Range){MIN(all.from, row.from), MAX(all.to, row.to)};
        }
    }
    return all.from < all.to ? all : (Range){0, 0};
}

Box mask_solid_box(const Mask *mask)
{
    Range rows = {mask->y, mask_bottom(mask)};
    while (rows.from < rows.to && mask_row_is_blank(mask, rows.from)) {
        rows.from++;
    }
    while (rows.from < rows.to && mask_row_is_blank(mask, rows.to - 1)) {
        rows.to--;
    }
    if (rows.from == rows.to) {
        return (Box){0};
    }
    const Range columns = mask_columns(mask, rows);
    return (Box){.left = columns.from, .top = rows.from, .right = columns.to, .bottom = rows.to};
}

bool mask_is_blank(const Mask *mask)
{
    const Box box = mask_solid_box(mask);
    return box.left == box.right;
}

Mask mask_trimmed(Arena *arena, const Mask *mask)
{
    return mask_cut(arena, mask, mask_solid_box(mask));
}

int32_t mask_first_gap(const Mask *mask)
{
    const Box box = mask_solid_box(mask);
    for (int32_t y = box.top; y < box.bottom; y++) {
        if (mask_row_is_blank(mask, y)) {
            return y;
        }
    }
    return mask_bottom(mask);
}

Mask mask_union(Arena *arena, const Mask *a, const Mask *b)
{
    if (mask_is_empty(a) || mask_is_empty(b)) {
        return mask_is_empty(a) ? *b : *a;
    }
    const Mask both = mask_cut(arena, a,
                               (Box){.left = MIN(a->x, b->x),
                                     .top = MIN(a->y, b->y),
                                     .right = MAX(mask_right(a), mask_right(b)),
                                     .bottom = MAX(mask_bottom(a), mask_bottom(b))});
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
    const Mask turned = mask_new(arena, (Box){.left = mask->y,
                                              .top = mask->x,
                                              .right = mask_bottom(mask),
                                              .bottom = mask_right(mask)});
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            turned.cover[x * mask->height + y] = mask->cover[y * mask->width + x];
        }
    }
    return turned;
}

static Mask sheared(Arena *arena, const Mask *mask, Slant slant, int32_t sign)
{
    if (slant.slope == 0 || mask_is_empty(mask)) {
        return *mask;
    }
    const int32_t at_top = sign * slant_shift(slant, mask->y);
    const int32_t at_bottom = sign * slant_shift(slant, mask_bottom(mask) - 1);
    Box box = mask_box(mask);
    box.left += MIN(at_top, at_bottom);
    box.right += MAX(at_top, at_bottom);
    const Mask leaning = mask_new(arena, box);
    for (int32_t y = box.top; y < box.bottom; y++) {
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

typedef struct {
    int32_t x, y;
} Cell;

/* Clears the cells that hang together with one, and counts them. */
static int32_t clear_part(const Mask *mask, Cell start, Cell *pending)
{
    int32_t count = 0;
    pending[count++] = start;
    *mask_cell(mask, start.x, start.y) = 0;
    for (int32_t next = 0; next < count; next++) {
        for (int32_t y = pending[next].y - 1; y <= pending[next].y + 1; y++) {
            for (int32_t x = pending[next].x - 1; x <= pending[next].x + 1; x++) {
                if (mask_is_set(mask, x, y)) {
                    *mask_cell(mask, x, y) = 0;
                    pending[count++] = (Cell){x, y};
                }
            }
        }
    }
    return count;
}

int32_t mask_largest_part(Arena *arena, const Mask *body)
{
    const Mask rest = mask_cut(arena, body, mask_box(body));
    Cell *pending = NEW_ARRAY(arena, Cell, (size_t)(body->width * body->height));
    int32_t largest = 0;
    for (int32_t y = rest.y; y < mask_bottom(&rest); y++) {
        for (int32_t x = rest.x; x < mask_right(&rest); x++) {
            if (mask_is_set(&rest, x, y)) {
                const int32_t size = clear_part(&rest, (Cell){x, y}, pending);
                largest = MAX(largest, size);
            }
        }
    }
    return largest;
}
