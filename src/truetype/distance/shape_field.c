/* Each edge visits only the pixels within its reach, so the cost follows the outline's length. */
#include "truetype/distance/shape.h"

#include <math.h>

/* Rows are worked in whole blocks, which compilers turn into vector instructions. */
enum { BLOCK = 4 };

typedef struct {
    Rect box;
    size_t stride;
    float *squares; /* of the distances */
    int16_t *turns; /* how the winding number changes at each pixel of a row */
} DistanceGrid;

/* The first of `count` pixels whose centre is not before `place`. */
static uint32_t first_centre_from(double place, uint32_t count)
{
    if (place <= 0.5) {
        return 0;
    }
    if (place >= count) {
        return count;
    }
    const uint32_t before = (uint32_t)(place - 0.5);
    return before + 0.5 < place ? before + 1 : before;
}

/* A line from the origin. */
typedef struct {
    float x, y, inverse_square;
} EdgeVector;

static void lower_block(float *restrict squares, float left, float y, EdgeVector way)
{
    for (int i = 0; i < BLOCK; i++) {
        const float x = left + (float)i;
        const float along = (x * way.x + y * way.y) * way.inverse_square;
        /* Held between 0 and 1 without a branch. */
        const float nearest = (fabsf(along) - fabsf(along - 1) + 1) / 2;
        const float dx = x - nearest * way.x, dy = y - nearest * way.y;
        const float square = dx * dx + dy * dy;
        squares[i] = MIN(square, squares[i]);
    }
}

/* Returns the steps that it took. */
static uint64_t measure_edge(DistanceGrid *grid, const Line *edge, double reach)
{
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
    for (uint32_t row = top; row < bottom; row++) {
        float *squares = grid->squares + row * grid->stride;
        for (uint32_t column = left; column < right; column += BLOCK) {
            lower_block(squares + column, (float)(column - origin.x), (float)(row - origin.y), way);
        }
    }
    return (uint64_t)((right - left) / BLOCK + 1) * (bottom - top);
}

static void add_turns(DistanceGrid *grid, const Line *line)
{
    const Rect box = grid->box;
    const ExactBox bounds = line_bounds(line);
    const uint32_t bottom = first_centre_from(bounds.most.y - box.y, box.height);
    for (uint32_t row = first_centre_from(bounds.least.y - box.y, box.height); row < bottom;
         row++) {
        const double x = line_x_at(line, box.y + 0.5 + row);
        int16_t *turn = &grid->turns[row * grid->stride + first_centre_from(x - box.x, box.width)];
        *turn = (int16_t)(*turn + line_winding(line));
    }
}

static void write_row(const DistanceGrid *grid, FieldRamp ramp, uint32_t row, uint8_t *out)
{
    const float *squares = grid->squares + row * grid->stride;
    const int16_t *turns = grid->turns + row * grid->stride;
    const float slope = (float)(OPAQUE / ramp.range);
    const float middle = (float)(OPAQUE * ramp.middle + 0.5);
    int32_t winding = 0;
    for (uint32_t x = 0; x < grid->box.width; x++) {
        winding += turns[x];
        const float away = sqrtf(squares[x]) * slope;
        out[x] = (uint8_t)clamp((int32_t)(winding ? middle + away : middle - away), 0, OPAQUE);
    }
}

bool shape_field(Arena *scratch, const Polyline *shape, const Polyline *edges, FieldRamp ramp,
                 const Mask *field, uint64_t *steps)
{
    const Rect box = mask_box(field);
    const size_t stride = box.width + BLOCK;
    const size_t count = stride * box.height;
    DistanceGrid grid = {.box = box,
                         .stride = stride,
                         .squares = arena_alloc_raw(scratch, count * sizeof(float)),
                         .turns = NEW_ARRAY(scratch, int16_t, count)};
    const double reach = ramp.range * MAX(ramp.middle, 1 - ramp.middle);
    for (size_t i = 0; i < count; i++) {
        grid.squares[i] = (float)(reach * reach);
    }
    for (size_t i = 0; i < edges->count; i++) {
        *steps += measure_edge(&grid, &edges->items[i], reach);
        if (*steps > LIMIT_SHAPE_STEPS) {
            return false;
        }
    }
    for (size_t i = 0; i < shape->count; i++) {
        add_turns(&grid, &shape->items[i]);
    }
    for (uint32_t row = 0; row < box.height; row++) {
        write_row(&grid, ramp, row, mask_cell(field, box.x, box.y + (int32_t)row));
    }
    return true;
}
