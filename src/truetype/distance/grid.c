/* Each edge visits only the pixels within its reach, so the cost follows the outline's length. */
#include "truetype/distance/grid.h"

#include <math.h>

/* Rows are worked in whole blocks, which compilers turn into vector instructions. */
enum { BLOCK = 4 };

/* A line whose middle is the origin. */
typedef struct {
    float x, y; /* its direction, of length 1 */
    float half_length;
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
    const float across = y * way.x - x * way.y;
    const float past_end = fabsf(x * way.x + y * way.y) - way.half_length;
    /* Held above 0 without a branch. */
    const float along = (past_end + fabsf(past_end)) / 2;
    return across * across + along * along;
}

static EdgeVector vector_of(const Line *edge)
{
    const float x = (float)(edge->to.x - edge->from.x), y = (float)(edge->to.y - edge->from.y);
    const float length = sqrtf(x * x + y * y);
    return length > 1e-6F ? (EdgeVector){x / length, y / length, length / 2} : (EdgeVector){.x = 1};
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
    const EdgeVector way = vector_of(edge);
    const ExactPoint middle = point_between(edge->from, edge->to, 0.5);
    const ExactPoint origin = {middle.x - box.x - 0.5, middle.y - box.y - 0.5};
    for (uint32_t column = left; column < right; column += BLOCK) {
        const float x = (float)(column - origin.x);
        float y = (float)(top - origin.y);
        for (uint32_t row = top; row < bottom; row++) {
            const size_t at = row * grid->stride + column;
            if (grid->owners) {
                claim_block(grid->squares + at, grid->owners + at, number, x, y, way);
            } else {
                lower_block(grid->squares + at, x, y, way);
            }
            y += 1;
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

/* Each row's turns add up to nothing, so one sum can run through all rows. */
static void sum_turns(int16_t *turns, size_t count)
{
    int32_t winding = 0;
    for (size_t i = 0; i < count; i++) {
        winding += turns[i];
        turns[i] = (int16_t)winding;
    }
}

static void find_levels(const float *restrict squares, const int16_t *restrict windings,
                        size_t count, FieldRamp ramp, uint8_t *restrict levels)
{
    const float slope = (float)(OPAQUE / ramp.range);
    const float middle = (float)(OPAQUE * ramp.middle + 0.5);
    for (size_t i = 0; i < count; i++) {
        const float sign = (float)(windings[i] ? 1 : -1);
        const int32_t level = (int32_t)(middle + sqrtf(squares[i]) * slope * sign);
        levels[i] = (uint8_t)MIN(MAX(level, 0), OPAQUE);
    }
}

void grid_write(Arena *scratch, const DistanceGrid *grid, const Polyline *shape, FieldRamp ramp,
                const Mask *field)
{
    const Rect box = grid->box;
    const size_t count = grid_cells(grid);
    int16_t *turns = NEW_ARRAY(scratch, int16_t, count);
    for (size_t i = 0; i < shape->count; i++) {
        add_turns(grid, &shape->items[i], turns);
    }
    sum_turns(turns, count);
    uint8_t *levels = arena_alloc_raw(scratch, count);
    find_levels(grid->squares, turns, count, ramp, levels);
    for (uint32_t row = 0; row < box.height; row++) {
        memcpy(mask_cell(field, box.x, box.y + (int32_t)row), levels + row * grid->stride,
               box.width);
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
