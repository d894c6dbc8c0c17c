/* The operations that add one form to another. */
#include "fill/compose/parts.h"
#include "fill/draw/strokes.h"

static Interval middle_rows(const Mask *form)
{
    return (Interval){form->y + form->height * 3 / 10, mask_bottom(form) - form->height * 3 / 10};
}

static Mask with_path(const Bench *bench, const Mask *form, const Frame *frame, const char *path)
{
    const Mask strokes = strokes_draw(bench->arena, bench->measures, frame, str_from(path));
    return mask_union(bench->arena, form, &strokes);
}

/* Makes a comma of a full stop. */
static Mask tail(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t pixel = measures->block;
    const int32_t drop =
        MAX(pixel, on_grid(measures, MAX(form->height * 3 / 4, measures_height(measures) / 7)));
    const int32_t stem = MAX(pixel, form->width * 3 / 5);
    const Frame frame = {
        .columns = {MIN(form->x, mask_right(form) - stem - pixel), mask_right(form)},
        .rows = {mask_bottom(form) - MAX(pixel, form->height / 2), mask_bottom(form) + drop},
        .stem = stem,
        .bar = 1};
    return with_path(bench, form, &frame, "12,12 0,0");
}

/* The little foot of Ц. */
static Mask spur(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t stem_right = mask_columns(form, middle_rows(form)).to;
    Frame frame = frame_round(form, measures->stem, measures->bar);
    frame.columns.from = stem_right - measures->stem;
    frame.columns.to = stem_right + MAX(measures->block, on_grid(measures, measures->stem / 2));
    frame.rows.to = measures->baseline;
    return with_path(bench, form, &frame, "0,0 12,0 12,t");
}

static Mask joined_at(const Bench *bench, const Mask *first, const Mask *second, int32_t x)
{
    const Mask placed = mask_moved(second, x, second->y);
    return mask_union(bench->arena, first, &placed);
}

static Mask left(const Bench *bench, const Mask *first, const Mask *second)
{
    return joined_at(bench, first, second, first->x);
}

static Mask right(const Bench *bench, const Mask *first, const Mask *second)
{
    return joined_at(bench, first, second, mask_right(first) - second->width);
}

static Mask centred(const Bench *bench, const Mask *first, const Mask *second)
{
    return joined_at(bench, first, second, first->x + (first->width - second->width) / 2);
}

static Mask beside(const Bench *bench, const Mask *first, const Mask *second)
{
    const Measures *measures = bench->measures;
    const int32_t gap =
        gap_beside(measures, MIN(measures->stem * 3 / 2, measures_height(measures) / 3));
    const int32_t step =
        on_grid(measures, mask_right(first) + gap - second->x + measures->detail / 4);
    return joined_at(bench, first, second, second->x + step);
}

/* As near as two chevrons can be. */
static Mask nested(const Bench *bench, const Mask *first, const Mask *second)
{
    int32_t thickness = 0;
    for (int32_t y = first->y; y < mask_bottom(first); y++) {
        const Interval row = mask_columns(first, (Interval){y, y + 1});
        thickness = MAX(thickness, row.to - row.from);
    }
    /* Between steps of a staircase, a gap of one pixel would touch at the corners. */
    const int32_t least_gap = thickness > bench->measures->block ? 2 * bench->measures->block : 0;
    const int32_t gap = MAX(least_gap, gap_beside(bench->measures, thickness * 3 / 2));
    return joined_at(bench, first, second, first->x + MAX(thickness + gap, first->width * 3 / 4));
}

/* The right stem of the first is the left stem of the second. */
static Mask fuse(const Bench *bench, const Mask *first, const Mask *second)
{
    const Interval stems = mask_columns(first, middle_rows(first));
    const Interval others = mask_columns(second, middle_rows(second));
    const int32_t end = stems.from < stems.to ? stems.to : mask_right(first);
    const int32_t inset = others.from < others.to ? others.from - second->x : 0;
    return joined_at(bench, first, second, end - bench->measures->stem - inset);
}

/* Side by side, with a bar between them. */
static Mask linked(const Bench *bench, const Mask *first, const Mask *second)
{
    const Measures *measures = bench->measures;
    const Mask both = beside(bench, first, second);
    Frame frame = frame_round(first, 1, measures->bar);
    frame.columns.from = first->x + first->width / 2;
    frame.columns.to = mask_right(&both) - second->width + (measures->stem + 1) / 2;
    return with_path(bench, &both, &frame, "0,6 12,6");
}

const Operation joining_operations[] = {
    {"tail", tail, NULL},     {"spur", spur, NULL},       {"left", NULL, left},
    {"right", NULL, right},   {"centred", NULL, centred}, {"beside", NULL, beside},
    {"nested", NULL, nested}, {"fuse", NULL, fuse},       {"linked", NULL, linked},
    {NULL, NULL, NULL},
};
