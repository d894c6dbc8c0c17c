#include "truetype/distance/shape.h"

#include "base/bounds.h"

#include <math.h>

/* FreeType halves coordinates to find a curve's implied points, so it gets them enlarged. */
enum { EXTRA_BITS = 2, MOST_STEPS = 256, LIKELY_LINES_PER_POINT = 3 };

/* How far a line may stray from its curve, in pixels. */
static const double tolerance = 0.02;

typedef struct {
    Arena *arena;
    double scale;
    Polyline *lines;
    ExactPoint pen;
    uint32_t contour_start;
} Flattener;

static ExactPoint point_of(const Flattener *flattener, const FT_Vector *vector)
{
    return (ExactPoint){(double)vector->x * flattener->scale,
                        (double)-vector->y * flattener->scale};
}

static void add_line(Flattener *flattener, ExactPoint to)
{
    Polyline *lines = flattener->lines;
    if (to.x == flattener->pen.x && to.y == flattener->pen.y) {
        return;
    }
    if (lines->count > flattener->contour_start) {
        lines->items[lines->count - 1].next = (uint32_t)lines->count;
    }
    VEC_PUSH(flattener->arena, lines,
             (Line){.from = flattener->pen, .to = to, .next = flattener->contour_start});
    flattener->pen = to;
}

static int verdict(const Flattener *flattener)
{
    return flattener->lines->count > LIMIT_SHAPE_LINES ? 1 : 0;
}

static int move_to(const FT_Vector *to, void *context)
{
    Flattener *flattener = context;
    flattener->pen = point_of(flattener, to);
    flattener->contour_start = (uint32_t)flattener->lines->count;
    return 0;
}

static int line_to(const FT_Vector *to, void *context)
{
    add_line(context, point_of(context, to));
    return verdict(context);
}

static double bend(ExactPoint a, ExactPoint b, ExactPoint c)
{
    const double x = a.x - 2 * b.x + c.x, y = a.y - 2 * b.y + c.y;
    return sqrt(x * x + y * y);
}

static ExactPoint on_conic(ExactPoint a, ExactPoint b, ExactPoint c, double t)
{
    return point_between(point_between(a, b, t), point_between(b, c, t), t);
}

/* A chord strays by an eighth of the second derivative times the square of its step. */
static uint32_t steps_for(double second_derivative)
{
    return (uint32_t)MIN(sqrt(second_derivative / (8 * tolerance)) + 1, (double)MOST_STEPS);
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *context)
{
    Flattener *flattener = context;
    const ExactPoint a = flattener->pen, b = point_of(flattener, control),
                     c = point_of(flattener, to);
    const uint32_t steps = steps_for(2 * bend(a, b, c));
    for (uint32_t i = 1; i < steps; i++) {
        add_line(flattener, on_conic(a, b, c, (double)i / steps));
    }
    return line_to(to, context);
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *context)
{
    Flattener *flattener = context;
    const ExactPoint a = flattener->pen, b = point_of(flattener, first);
    const ExactPoint c = point_of(flattener, second), d = point_of(flattener, to);
    const uint32_t steps = steps_for(6 * MAX(bend(a, b, c), bend(b, c, d)));
    for (uint32_t i = 1; i < steps; i++) {
        const double t = (double)i / steps;
        add_line(flattener, point_between(on_conic(a, b, c, t), on_conic(b, c, d, t), t));
    }
    return line_to(to, context);
}

bool shape_flatten(Arena *arena, FT_Outline *outline, double scale, Polyline *shape)
{
    static const FT_Outline_Funcs steps = {.move_to = move_to,
                                           .line_to = line_to,
                                           .conic_to = conic_to,
                                           .cubic_to = cubic_to,
                                           .shift = EXTRA_BITS};
    const size_t likely = (size_t)outline->n_points * LIKELY_LINES_PER_POINT;
    *shape = (Polyline){arena_alloc_raw(arena, likely * sizeof(Line)), 0, likely};
    Flattener flattener = {.arena = arena, .scale = scale / (1 << EXTRA_BITS), .lines = shape};
    return !FT_Outline_Decompose(outline, &steps, &flattener);
}

ExactBox shape_bounds(const Line *lines, size_t count)
{
    ExactBox bounds = {lines[0].from, lines[0].from};
    for (size_t i = 0; i < count; i++) {
        bounds = bounds_union(bounds, line_bounds(&lines[i]));
    }
    return bounds;
}

static int32_t within_metrics(double whole)
{
    if (whole > -LIMIT_METRIC && whole < LIMIT_METRIC) {
        return (int32_t)whole;
    }
    return whole > 0 ? LIMIT_METRIC : -LIMIT_METRIC;
}

Rect bounds_box(ExactBox bounds, double margin)
{
    /* A scale that is not exact must not add a pixel to an edge that lies on the grid. */
    margin -= 1e-9;
    const int32_t left = within_metrics(floor(bounds.least.x - margin));
    const int32_t top = within_metrics(floor(bounds.least.y - margin));
    const int32_t right = within_metrics(ceil(bounds.most.x + margin));
    const int32_t bottom = within_metrics(ceil(bounds.most.y + margin));
    return rect_between(left, top, right, bottom);
}
