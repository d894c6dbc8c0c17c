/* Each edge visits only the pixels within its reach, so the cost follows the outline's length. */
#include "truetype/distance/grid.h"

#include <math.h>

/* Rows are worked in whole blocks, which compilers turn into vector instructions. */
enum { BLOCK = 4 };

/* A line from the origin. */
typedef struct {
    float x, y, inverse_square;
} EdgeVector;

DistanceGrid grid_new(Arena *arena, Rect box, double reach)
{
    DistanceGrid grid = {.box = box, .stride = box.width + BLOCK, .reach = reach};
    const size_t count = grid_cells(&grid);
    grid.squares = arena_alloc_raw(arena, count * sizeof(float));
    for (size_t i = 0; i < count; i++) {
        grid.squares[i] = (float)(reach * reach);
    }
    return grid;
}

static float square_to(float x, float y, EdgeVector way)
{
    const float along = (x * way.x + y * way.y) * way.inverse_square;
    /* Held between 0 and 1 without a branch. */
    const float nearest = (fabsf(along) - fabsf(along - 1) + 1) / 2;
    const float dx = x - nearest * way.x, dy = y - nearest * way.y;
    return dx * dx + dy * dy;
}

static void lower_block(float *restrict squares, float left, float y, EdgeVector way)
{
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK; i++) {
        const float square = square_to(left + (float)i, y, way);
        squares[i] = MIN(square, squares[i]);
    }
}

static void claim_block(float *restrict squares, uint32_t *restrict owners, uint32_t number,
                        float left, float y, EdgeVector way)
{
#pragma GCC unroll 1
    for (int i = 0; i < BLOCK; i++) {
        const float square = square_to(left + (float)i, y, way);
        const uint32_t nearer = square < squares[i] ? UINT32_MAX : 0;
        owners[i] ^= (owners[i] ^ number) & nearer;
        squares[i] = MIN(square, squares[i]);
    }
}

uint64_t grid_measure(const DistanceGrid *grid, const Line *edge, uint32_t number)
{
    const double reach = grid->reach;
    const Rect box = grid->box;
    const ExactBox bounds = line_bounds(edge);
    const uint32_t left = first_centre_from(bounds.least.x - reach - box.x, box.width);
    const uint32_t right = first_centre_from(bounds.most.x + reach - box.x, box.width);
    const uint32_t top = first_centre_from(bounds.least.y - reach - box.y, box.height);
    const uint32_t bottom = first_centre_from(bounds.most.y + reach - box.y, box.height);
    EdgeVector way = {(float)(edge->to.x - edge->from.x), (float)(edge->to.y - edge->from.y), 0};
    const float square = way.x * way.x + way.y * way.y;
    if (square > 1e-6F) {
        way.inverse_square = 1 / square;
    }
    const ExactPoint origin = {edge->from.x - box.x - 0.5, edge->from.y - box.y - 0.5};
    for (uint32_t column = left; column < right; column += BLOCK) {
        const float x = (float)(column - origin.x);
        for (uint32_t row = top; row < bottom; row++) {
            const size_t at = row * grid->stride + column;
            const float y = (float)(row - origin.y);
            if (grid->owners) {
                claim_block(grid->squares + at, grid->owners + at, number, x, y, way);
            } else {
                lower_block(grid->squares + at, x, y, way);
            }
        }
    }
    return (uint64_t)((right - left) / BLOCK + 1) * (bottom - top);
}

/* `turns` says how the winding number changes at each pixel of a row. */
static void add_turns(const DistanceGrid *grid, const Line *line, int16_t *turns)
{
    const Rect box = grid->box;
    const ExactBox bounds = line_bounds(line);
    const uint32_t bottom = first_centre_from(bounds.most.y - box.y, box.height);
    for (uint32_t row = first_centre_from(bounds.least.y - box.y, box.height); row < bottom;
         row++) {
        const double x = line_x_at(line, box.y + 0.5 + row);
        const size_t at = row * grid->stride + first_centre_from(x - box.x, box.width);
        turns[at] = (int16_t)(turns[at] + line_winding(line));
    }
}

static void write_row(const float *restrict squares, const int16_t *turns, uint32_t width,
                      FieldRamp ramp, uint8_t *restrict out)
{
    const float slope = (float)(OPAQUE / ramp.range);
    const float middle = (float)(OPAQUE * ramp.middle + 0.5);
    int32_t winding = 0;
    for (uint32_t x = 0; x < width; x++) {
        winding += turns[x];
        const float away = sqrtf(squares[x]) * slope;
        out[x] = (uint8_t)clamp((int32_t)(winding ? middle + away : middle - away), 0, OPAQUE);
    }
}

void grid_write(Arena *scratch, const DistanceGrid *grid, const Polyline *shape, FieldRamp ramp,
                const Mask *field)
{
    const Rect box = grid->box;
    int16_t *turns = NEW_ARRAY(scratch, int16_t, grid_cells(grid));
    for (size_t i = 0; i < shape->count; i++) {
        add_turns(grid, &shape->items[i], turns);
    }
    for (uint32_t row = 0; row < box.height; row++) {
        const size_t at = row * grid->stride;
        write_row(grid->squares + at, turns + at, box.width, ramp,
                  mask_cell(field, box.x, box.y + (int32_t)row));
    }
}

bool shape_field(Arena *scratch, const Polyline *shape, const Polyline *edges, FieldRamp ramp,
                 const Mask *field, uint64_t *steps)
{
    const double reach = ramp.range * MAX(ramp.middle, 1 - ramp.middle);
    const DistanceGrid grid = grid_new(scratch, mask_box(field), reach);
    for (size_t i = 0; i < edges->count; i++) {
        *steps += grid_measure(&grid, &edges->items[i], 0);
        if (*steps > LIMIT_SHAPE_STEPS) {
            return false;
        }
    }
    grid_write(scratch, &grid, shape, ramp, field);
    return true;
}
