#include "support.h"

#include "truetype/distance/shape.h"

#include <math.h>

enum { SIDE = 12, RANGE = 6, MARGIN = RANGE / 2, MOST_BOXES = 6 };

typedef struct {
    bool inked[SIDE][SIDE];
    Polyline lines;
} Sample;

static void add_contour(Polyline *lines, const ExactPoint *points, size_t count)
{
    const size_t first = lines->count;
    for (size_t i = 0; i < count; i++) {
        const size_t next = (i + 1) % count;
        VEC_PUSH(arena, lines, (Line){points[i], points[next], (uint32_t)(first + next)});
    }
}

/* On so coarse a grid the boxes cross, touch and lie on each other. Some wind the other way. */
static Sample random_sample(void)
{
    Sample sample = {0};
    int winding[SIDE][SIDE] = {0};
    for (int32_t left = random_between(1, MOST_BOXES); left; left--) {
        const int32_t x0 = random_between(0, SIDE - 1), x1 = random_between(x0 + 1, SIDE);
        const int32_t y0 = random_between(0, SIDE - 1), y1 = random_between(y0 + 1, SIDE);
        const bool is_hole = random_between(0, 3) == 0;
        const ExactPoint corners[] = {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
        const int32_t start = random_between(0, 3), step = is_hole ? 3 : 1;
        ExactPoint points[4];
        for (int32_t i = 0; i < 4; i++) {
            points[i] = corners[(start + i * step) % 4];
        }
        add_contour(&sample.lines, points, 4);
        for (int32_t y = y0; y < y1; y++) {
            for (int32_t x = x0; x < x1; x++) {
                winding[y][x] += is_hole ? -1 : 1;
                sample.inked[y][x] = winding[y][x] != 0;
            }
        }
    }
    return sample;
}

static bool is_inked(const Sample *sample, int32_t x, int32_t y)
{
    return x >= 0 && x < SIDE && y >= 0 && y < SIDE && sample->inked[y][x];
}

/* From a pixel's centre to the nearest pixel of the other kind. */
static double true_distance(const Sample *sample, int32_t x, int32_t y)
{
    double nearest = MARGIN;
    for (int32_t dy = -MARGIN; dy <= MARGIN; dy++) {
        for (int32_t dx = -MARGIN; dx <= MARGIN; dx++) {
            if (is_inked(sample, x + dx, y + dy) != is_inked(sample, x, y)) {
                nearest = fmin(nearest, hypot(fmax(fabs((double)dx) - 0.5, 0),
                                              fmax(fabs((double)dy) - 0.5, 0)));
            }
        }
    }
    return is_inked(sample, x, y) ? nearest : -nearest;
}

START_TEST(a_field_measures_to_the_edge_of_the_ink_wherever_contours_overlap)
{
    const Mask field = mask_new(arena, bounds_box((ExactBox){{0, 0}, {SIDE, SIDE}}, MARGIN));
    for (int round = 0; round < 300; round++) {
        const Sample sample = random_sample();
        Polyline edges;
        EXPECT(shape_edges(arena, &sample.lines, &edges, &(uint64_t){0}), "round %d has no edges",
               round);
        EXPECT(shape_field(arena, &sample.lines, &edges, (FieldRamp){RANGE, 0.5}, &field,
                           &(uint64_t){0}),
               "round %d", round);
        for (int32_t y = field.y; y < mask_bottom(&field); y++) {
            for (int32_t x = field.x; x < mask_right(&field); x++) {
                const double away = true_distance(&sample, x, y);
                const int got = mask_at(&field, x, y);
                EXPECT(fabs(got - OPAQUE * (0.5 + away / RANGE)) <= 0.51,
                       "round %d has %d at %d,%d, for a distance of %g", round, got, x, y, away);
            }
        }
    }
}

START_TEST(a_contour_that_crosses_itself_loses_its_inner_lines)
{
    /* Two squares of side 2 in one stroke, which share a square of side 1. */
    const ExactPoint points[] = {{0, 0}, {2, 0}, {2, 2}, {1, 2}, {1, 1},
                                 {3, 1}, {3, 3}, {1, 3}, {1, 2}, {0, 2}};
    Polyline shape = {0}, edges;
    add_contour(&shape, points, COUNT_OF(points));
    ck_assert(shape_edges(arena, &shape, &edges, &(uint64_t){0}));
    double length = 0;
    for (size_t i = 0; i < edges.count; i++) {
        const Line *edge = &edges.items[i];
        length += hypot(edge->to.x - edge->from.x, edge->to.y - edge->from.y);
    }
    ck_assert_double_eq_tol(length, 12, 1e-9);
}

START_TEST(contours_that_cross_without_end_are_refused)
{
    enum { COUNT = 1001 };
    ExactPoint points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        points[i] = (ExactPoint){random_between(0, 9999), random_between(0, 9999)};
    }
    Polyline shape = {0}, edges;
    add_contour(&shape, points, COUNT);
    ck_assert(!shape_edges(arena, &shape, &edges, &(uint64_t){0}));
}

TESTS(a_field_measures_to_the_edge_of_the_ink_wherever_contours_overlap,
      a_contour_that_crosses_itself_loses_its_inner_lines,
      contours_that_cross_without_end_are_refused)
