#include "format/opentype/trace.h"

#include "format/opentype/fields.h"

#include <stdlib.h>

typedef enum { EAST, SOUTH, WEST, NORTH, HEADING_COUNT } Heading;

static const TracedPoint steps[HEADING_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
/* From a corner to the cell that lies ahead on the right. */
static const TracedPoint right_cells[HEADING_COUNT] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};

static bool has_ink_on_right(const Mask *mask, TracedPoint at, Heading heading)
{
    return mask_is_set(mask, at.x + right_cells[heading].x, at.y + right_cells[heading].y);
}

/* Ink stays on the right. Cells that touch only at a corner get contours of their own. */
static Heading next_heading(const Mask *mask, TracedPoint at, Heading heading)
{
    const Heading left = (heading + HEADING_COUNT - 1) % HEADING_COUNT;
    if (!has_ink_on_right(mask, at, heading)) {
        return (heading + 1) % HEADING_COUNT;
    }
    return has_ink_on_right(mask, at, left) ? left : heading;
}

static void add_point(Arena *arena, Tracing *tracing, TracedPoint point)
{
    const Rect place = {.x = point.x, .y = point.y};
    tracing->box = tracing->points.count ? rect_union(tracing->box, place) : place;
    VEC_PUSH(arena, &tracing->points, point);
}

static void end_contour(Arena *arena, Tracing *tracing)
{
    VEC_PUSH(arena, &tracing->ends, (uint32_t)tracing->points.count - 1);
}

/* `passed` marks the cells whose top edge has been walked. */
static void follow(Arena *arena, const Mask *mask, const Mask *passed, TracedPoint start,
                   Tracing *tracing)
{
    TracedPoint at = start;
    Heading heading = EAST;
    Heading before = NORTH;
    do {
        if (heading != before) {
            add_point(arena, tracing, at);
        }
        if (heading == EAST) {
            *mask_cell(passed, at.x, at.y) = COVERED;
        }
        at = (TracedPoint){at.x + steps[heading].x, at.y + steps[heading].y};
        before = heading;
        heading = next_heading(mask, at, heading);
    } while (at.x != start.x || at.y != start.y || heading != EAST);
    end_contour(arena, tracing);
}

bool trace_is_too_intricate(const Tracing *tracing)
{
    /* FreeType adds four points of its own. */
    enum { MOST_POINTS = INT16_MAX - 4, MOST_CONTOURS = 4094, FOR_SPAN = 2 };
    return tracing->points.count + FOR_SPAN > MOST_POINTS ||
           tracing->ends.count + FOR_SPAN > MOST_CONTOURS;
}

Tracing trace_mask(Arena *arena, const Mask *mask)
{
    Tracing tracing = {0};
    const Mask passed = mask_new(arena, mask_box(mask));
    for (int32_t y = mask->y; y < mask_bottom(mask); y++) {
        for (int32_t x = mask->x; x < mask_right(mask); x++) {
            const bool has_top_edge =
                *mask_cell(mask, x, y) >= HALF_COVERED && !mask_is_set(mask, x, y - 1);
            if (has_top_edge && !*mask_cell(&passed, x, y) && !trace_is_too_intricate(&tracing)) {
                follow(arena, mask, &passed, (TracedPoint){x, y}, &tracing);
            }
        }
    }
    return tracing;
}

void trace_span(Arena *arena, Tracing *tracing, Rect box)
{
    if (tracing->box.width == box.width && tracing->box.height == box.height) {
        return;
    }
    add_point(arena, tracing, (TracedPoint){box.x, box.y});
    end_contour(arena, tracing);
    add_point(arena, tracing, (TracedPoint){rect_right(box), rect_bottom(box)});
    end_contour(arena, tracing);
}

enum { ON_CURVE = 1, X_IS_BYTE = 2, X_IS_SAME_OR_POSITIVE = 16 };

/* The flags of a step in x. Those of y are one bit higher. */
static uint32_t step_flags(int32_t step)
{
    if (abs(step) > UINT8_MAX) {
        return 0;
    }
    return (step ? X_IS_BYTE : 0U) | (step >= 0 ? X_IS_SAME_OR_POSITIVE : 0U);
}

static void add_step(Buf *out, int32_t step)
{
    if (abs(step) > UINT8_MAX) {
        WORDS(out, step);
    } else if (step) {
        buf_byte(out, (uint32_t)abs(step));
    }
}

static TracedPoint step_to(const Tracing *tracing, size_t index, int32_t units)
{
    const TracedPoint from = index ? tracing->points.items[index - 1] : (TracedPoint){0, 0};
    const TracedPoint to = tracing->points.items[index];
    return (TracedPoint){(to.x - from.x) * units, (from.y - to.y) * units};
}

void trace_encode(Buf *out, const Tracing *tracing, int32_t units)
{
    const size_t count = tracing->points.count;
    if (!count) {
        return;
    }
    WORDS(out, (int32_t)tracing->ends.count);
    fields_add_box(out, tracing->box, units);
    for (size_t i = 0; i < tracing->ends.count; i++) {
        WORDS(out, (int32_t)tracing->ends.items[i]);
    }
    WORDS(out, 0); /* bytes of instructions */
    for (size_t i = 0; i < count; i++) {
        const TracedPoint step = step_to(tracing, i, units);
        buf_byte(out, ON_CURVE | step_flags(step.x) | step_flags(step.y) << 1);
    }
    for (size_t i = 0; i < count; i++) {
        add_step(out, step_to(tracing, i, units).x);
    }
    for (size_t i = 0; i < count; i++) {
        add_step(out, step_to(tracing, i, units).y);
    }
    fields_pad(out, 2);
}
