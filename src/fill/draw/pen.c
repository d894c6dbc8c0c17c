#include "fill/draw/pen.h"

#include <stdlib.h>

typedef VEC(CellPoint) Trail;

static void fill_box(const Mask *canvas, int32_t x, int32_t y, int32_t width, int32_t height)
{
    const Rect box = rect_overlap(mask_box(canvas), rect_between(x, y, x + width, y + height));
    for (int32_t row = box.y; row < rect_bottom(box) && box.width; row++) {
        memset(mask_cell(canvas, box.x, row), COVERED, box.width);
    }
}

static int32_t square_root(int64_t square)
{
    int64_t root = 0;
    while ((2 * root + 1) * (2 * root + 1) <= 4 * square) {
        root++;
    }
    return (int32_t)root;
}

/* For each row of the pen, how many cells an ellipse leaves out at either end. */
static int32_t *nib_insets(Arena *arena, Nib pen)
{
    int32_t *insets = NEW_ARRAY(arena, int32_t, (size_t)pen.height);
    const int64_t width = pen.width;
    const int64_t height = pen.height;
    for (int32_t row = 0; row < pen.height && pen.is_round; row++) {
        const int64_t down = (2 * row + 1 - height) * width;
        for (; 2 * (insets[row] + 1) < pen.width; insets[row]++) {
            const int64_t across = (2 * insets[row] + 1 - width) * height;
            if (across * across + down * down <= width * width * height * height) {
                break;
            }
        }
    }
    return insets;
}

static void stamp_trail(Arena *arena, const Mask *canvas, Nib pen, const Trail *trail)
{
    const int32_t *insets = nib_insets(arena, pen);
    for (size_t i = 0; i < trail->count; i++) {
        const CellPoint at = trail->items[i];
        for (int32_t row = 0; row < pen.height; row++) {
            fill_box(canvas, at.x + insets[row], at.y + row, pen.width - 2 * insets[row], 1);
        }
    }
}

/* As a pixel artist would, leaves out a step that only fills the corner between two others. */
static void step_to(Arena *arena, Trail *trail, CellPoint to, bool in_curve)
{
    if (trail->count > 0) {
        const CellPoint last = trail->items[trail->count - 1];
        if (last.x == to.x && last.y == to.y) {
            return;
        }
    }
    if (trail->count > 1 && in_curve) {
        const CellPoint before = trail->items[trail->count - 2];
        if (abs(before.x - to.x) == 1 && abs(before.y - to.y) == 1) {
            trail->count--;
        }
    }
    VEC_PUSH(arena, trail, to);
}

static CellPoint on_the_way(CellPoint from, CellPoint to, int32_t part, int32_t whole)
{
    if (whole == 0) {
        return from;
    }
    return (CellPoint){from.x + round_div((int64_t)(to.x - from.x) * part, whole),
                       from.y + round_div((int64_t)(to.y - from.y) * part, whole)};
}

static int32_t steps_between(CellPoint a, CellPoint b)
{
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

static void trail_line(Arena *arena, Trail *trail, CellPoint from, CellPoint to)
{
    const int32_t steps = steps_between(from, to);
    for (int32_t i = 0; i <= steps; i++) {
        step_to(arena, trail, on_the_way(from, to, i, steps), false);
    }
}

/* A rational curve, which is a quarter of an ellipse where the corner is square. */
static void trail_curve(Arena *arena, Trail *trail, CellPoint from, CellPoint corner, CellPoint to)
{
    enum { END_WEIGHT = 70, CORNER_WEIGHT = 99 }; /* as 1 to the root of 2 */
    const int64_t steps = 3 * (int64_t)(steps_between(from, corner) + steps_between(corner, to));
    for (int64_t i = 1; i <= steps; i++) {
        const int64_t first = (steps - i) * (steps - i) * END_WEIGHT;
        const int64_t middle = (steps - i) * i * CORNER_WEIGHT;
        const int64_t last = i * i * END_WEIGHT;
        const int64_t all = first + middle + last;
        const CellPoint at = {round_div(first * from.x + middle * corner.x + last * to.x, all),
                              round_div(first * from.y + middle * corner.y + last * to.y, all)};
        step_to(arena, trail, at, true);
    }
}

/* A slice for each row of a steep stroke, or for each column of a shallow one, so that its ends are
 * cut level or upright. */
static void draw_straight(const Mask *canvas, Nib pen, CellPoint a, CellPoint b)
{
    const int32_t dx = abs(a.x - b.x);
    const int32_t dy = abs(a.y - b.y);
    const bool is_steep = dx <= dy || (pen.width > 1 && dx * 3 <= dy * 4);
    const int32_t slices = is_steep ? dy + pen.height : dx + pen.width;
    const int32_t drift = is_steep ? dx : dy;
    const int32_t thickness = is_steep ? pen.width : pen.height;
    const int32_t length = square_root((int64_t)slices * slices + (int64_t)drift * drift);
    const int32_t wider = MIN(drift / 2, thickness * (length - slices) / slices);
    const bool rises = (a.x < b.x) != (a.y < b.y);
    const CellPoint corner = {MIN(a.x, b.x), MIN(a.y, b.y)};
    const int32_t travel = drift - wider;
    for (int32_t i = 0; i < slices; i++) {
        const int32_t along = rises ? slices - 1 - i : i;
        int32_t aside = (2 * along + 1) * (travel + 1) / (2 * slices);
        if (travel >= slices) {
            aside = round_div((int64_t)along * travel, MAX(slices - 1, 1));
        }
        if (is_steep) {
            fill_box(canvas, corner.x + aside, corner.y + i, thickness + wider, 1);
        } else {
            fill_box(canvas, corner.x + i, corner.y + aside, 1, thickness + wider);
        }
    }
}

static CellPoint point_of(Knot knot)
{
    return (CellPoint){knot.x, knot.y};
}

/* Where the curve round `knot` meets the line to `other`. Two curves share that line equally. */
static CellPoint curve_end(Knot knot, Knot other)
{
    const int32_t steps = steps_between(point_of(knot), point_of(other));
    const int32_t room = other.radius ? MAX(steps / 2, MIN(steps, 1)) : steps;
    return on_the_way(point_of(knot), point_of(other), MIN(knot.radius, room), steps);
}

static bool is_chevron(Nib pen, Knot from, Knot tip, Knot to)
{
    const bool is_sharp = from.radius == 0 && tip.radius == 0 && to.radius == 0;
    const bool is_steep = abs(from.x - tip.x) <= abs(from.y - tip.y);
    const bool points_sideways =
        from.x == to.x && from.x != tip.x && from.y < tip.y && tip.y < to.y;
    return is_sharp && is_steep && points_sideways && pen.height > 2;
}

/* Each arm ends in the middle of the pen; if they crossed, the tip would have two points. */
static void draw_chevron(const Mask *canvas, Nib pen, Knot from, Knot tip, Knot to)
{
    const Nib half = {pen.width, pen.height / 2 + 1, false};
    const int32_t rest = pen.height - half.height;
    draw_straight(canvas, half, point_of(from), point_of(tip));
    draw_straight(canvas, half, (CellPoint){tip.x, tip.y + rest}, (CellPoint){to.x, to.y + rest});
}

static void square_off(const Mask *canvas, Nib pen, Knot knot, Knot other)
{
    if (knot.radius == 0 && (knot.x == other.x || knot.y == other.y)) {
        fill_box(canvas, knot.x, knot.y, pen.width, pen.height);
    }
}

void pen_draw(Arena *arena, const Mask *canvas, Nib pen, const Knot *knots, size_t count)
{
    Trail trail = {0};
    if (count == 1) {
        step_to(arena, &trail, point_of(knots[0]), false);
    }
    for (size_t i = 1; i < count; i++) {
        const Knot from = knots[i - 1];
        const Knot to = knots[i];
        if (i + 1 < count && is_chevron(pen, from, to, knots[i + 1])) {
            draw_chevron(canvas, pen, from, to, knots[i + 1]);
            i++;
            continue;
        }
        if (from.radius == 0 && to.radius == 0) {
            draw_straight(canvas, pen, point_of(from), point_of(to));
            continue;
        }
        square_off(canvas, pen, from, to);
        square_off(canvas, pen, to, from);
        trail_line(arena, &trail, curve_end(from, to), curve_end(to, from));
        if (i + 1 < count) {
            trail_curve(arena, &trail, curve_end(to, from), point_of(to),
                        curve_end(to, knots[i + 1]));
        }
    }
    stamp_trail(arena, canvas, pen, &trail);
}
