#include "truetype/distance/fine_ink.h"

#include "truetype/distance/grid.h"

#include <math.h>

enum { LIMIT_CROSSINGS = 1 << 22 };

static const uint64_t first_column = UINT64_C(0x0101010101010101);

/* Where a line crosses a row of samples. Each row's are a list from left to right. */
typedef struct {
    uint32_t column, next; /* 0 ends the list */
    int32_t winding;
} Crossing;

typedef struct {
    ExactPoint origin;
    uint32_t columns, rows;
    uint32_t *firsts;
    Crossing *crossings;
    uint32_t count;
    uint64_t steps;
} Scan;

static void add_crossings(Scan *scan, const Line *line)
{
    const ExactPoint from = {(line->from.x - scan->origin.x) * CELL_SIDE,
                             (line->from.y - scan->origin.y) * CELL_SIDE};
    const double to_y = (line->to.y - scan->origin.y) * CELL_SIDE;
    const uint32_t top = first_centre_from(MIN(from.y, to_y), scan->rows);
    const uint32_t bottom = first_centre_from(MAX(from.y, to_y), scan->rows);
    if (top == bottom) {
        return;
    }
    const double slant = (line->to.x - line->from.x) / (line->to.y - line->from.y);
    for (uint32_t row = top; row < bottom; row++) {
        const uint32_t column =
            first_centre_from(from.x + (row + 0.5 - from.y) * slant, scan->columns);
        const uint32_t added = scan->count++;
        Crossing *all = scan->crossings;
        uint32_t *link = &scan->firsts[row];
        while (*link && all[*link].column < column) {
            link = &all[*link].next;
            scan->steps++;
        }
        all[added] = (Crossing){column, *link, line_winding(line)};
        *link = added;
    }
}

/* Flips the row from each place where ink starts or ends, as far as that cell goes. */
static void mark_changes(const Scan *scan, uint32_t row, uint64_t *cells)
{
    int32_t winding = 0;
    for (uint32_t at = scan->firsts[row]; at; at = scan->crossings[at].next) {
        const Crossing *crossing = &scan->crossings[at];
        const bool was_ink = winding != 0;
        winding += crossing->winding;
        if (was_ink != (winding != 0)) {
            const uint64_t rest = (uint8_t)(UINT8_MAX << crossing->column % CELL_SIDE);
            cells[crossing->column / CELL_SIDE] ^= rest << row % CELL_SIDE * CELL_SIDE;
        }
    }
}

static void carry_changes(uint64_t *cells, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        cells[i] ^= (cells[i - 1] >> (CELL_SIDE - 1) & first_column) * UINT8_MAX;
    }
}

bool fine_ink_sample(Arena *arena, const Polyline *shape, Rect box, FineInk *fine, uint64_t *steps)
{
    Scan scan = {.origin = {box.x - 0.5, box.y - 0.5},
                 .columns = (box.width + 1) * CELL_SIDE,
                 .rows = (box.height + 1) * CELL_SIDE,
                 .steps = *steps};
    double most = 1;
    for (size_t i = 0; i < shape->count; i++) {
        const Line *line = &shape->items[i];
        most += fabs(line->to.y - line->from.y) * CELL_SIDE + 2;
    }
    if (most > LIMIT_CROSSINGS) {
        return false;
    }
    scan.firsts = NEW_ARRAY(arena, uint32_t, scan.rows);
    scan.crossings = arena_alloc_raw(arena, (size_t)most * sizeof(Crossing));
    scan.count = 1;
    for (size_t i = 0; i < shape->count && scan.steps <= LIMIT_SHAPE_STEPS; i++) {
        add_crossings(&scan, &shape->items[i]);
    }
    fine->stride = box.width + 2;
    fine->cells = NEW_ARRAY(arena, uint64_t, fine->stride * (box.height + 1));
    for (uint32_t row = 0; row < scan.rows; row++) {
        mark_changes(&scan, row, fine->cells + row / CELL_SIDE * fine->stride);
    }
    for (size_t y = 0; y <= box.height; y++) {
        carry_changes(fine->cells + y * fine->stride, fine->stride);
    }
    *steps = scan.steps + scan.count;
    return *steps <= LIMIT_SHAPE_STEPS;
}

/* The samples that are set, with `flip` applied, as are those on their left and right. */
static uint64_t narrowed(const uint64_t *cell, uint64_t flip)
{
    const uint64_t last_column = first_column << (CELL_SIDE - 1);
    const uint64_t lefts =
        (cell[0] << 1 & ~first_column) | (cell[-1] & last_column) >> (CELL_SIDE - 1);
    const uint64_t rights = (cell[0] >> 1 & ~last_column) | (cell[1] & first_column)
                                                                << (CELL_SIDE - 1);
    return (cell[0] ^ flip) & (lefts ^ flip) & (rights ^ flip);
}

static uint64_t shrunk(const uint64_t *cell, size_t stride, uint64_t flip)
{
    enum { LAST_ROW = CELL_SIDE * (CELL_SIDE - 1) };
    const uint64_t own = narrowed(cell, flip);
    return own & (own << CELL_SIDE | narrowed(cell - stride, flip) >> LAST_ROW) &
           (own >> CELL_SIDE | narrowed(cell + stride, flip) << LAST_ROW);
}

uint64_t fine_ink_sure(const FineInk *fine, uint32_t x, uint32_t y)
{
    const uint64_t *cell = fine_cell(fine, x, y);
    return shrunk(cell, fine->stride, 0) | shrunk(cell, fine->stride, UINT64_MAX);
}
