#include "fill/draw/strokes.h"

#include "fill/draw/pen.h"

enum { MIDDLE = PARTS / 2, MOST_KNOTS = 16 };

/* Rounds alike from both ends, and never back onto the frame from outside it. */
static int32_t place(int32_t part, int32_t travel, int32_t pixel)
{
    const int32_t from_end = MIN(part, PARTS - part);
    int32_t nearest = round_div((int64_t)from_end * travel, PARTS);
    if (from_end < 0) {
        nearest = MIN(nearest, -pixel);
    }
    return part < MIDDLE ? nearest : travel - nearest;
}

/* A dot is as high as a stem is wide, if the letters leave room for that. */
static int32_t dot_height(const Measures *measures, const Frame *frame)
{
    const int32_t most = on_grid(measures, measures_height(measures) / 4 + measures->detail / 2);
    return MAX(frame->bar, MIN(frame->stem, most));
}

static int32_t column_of(const Measures *measures, const Frame *frame, Str text)
{
    const int32_t travel = frame->columns.to - frame->columns.from - frame->stem;
    int32_t part = 0;
    if (str_take_integer(&text, &part)) {
        return frame->columns.from + place(part, travel, measures->detail);
    }
    const int32_t gap = MAX(gap_beside(measures, frame->stem), on_grid(measures, travel / 9));
    const int32_t spur = MAX(measures->block, on_grid(measures, frame->stem / 2));
    switch (text.data[0]) {
    case 'b':
        return frame->columns.from + MAX(travel - frame->stem - gap, 0);
    case 'e':
        return frame->columns.from + MAX(travel - spur, 0);
    case 'm':
        return frame->columns.from + MAX(travel - spur, 0) / 2;
    default:
        return frame->columns.from + MIN(frame->stem + gap, travel);
    }
}

static int32_t take_row(const Measures *measures, const Frame *frame, int32_t pen, Str *rest)
{
    int32_t part = 0;
    if (str_take_integer(rest, &part)) {
        const int32_t travel = frame->rows.to - frame->rows.from - pen;
        return frame->rows.from + place(PARTS - part, travel, measures->detail);
    }
    const char level = rest->data[0];
    *rest = str_skip(*rest, 1);
    const int32_t tail = on_grid(measures, MAX(measures->block, measures_height(measures) / 4));
    const int32_t dot = dot_height(measures, frame);
    switch (level) {
    case 'a':
        return MIN(measures->ascender, measures->top - tail);
    case 'p':
        return MAX(measures->descender, measures->baseline + tail) - pen;
    case 't':
        return measures->baseline + tail - pen;
    default:
        return measures->baseline - dot - gap_beside(measures, dot) - pen;
    }
}

static int32_t corner_radius(const Measures *measures, const Frame *frame, Str kind)
{
    const int32_t height = measures_height(measures);
    const int32_t pen = MIN(frame->stem, frame->bar);
    int32_t radius = MAX(measures->radius - pen / 2, MIN(measures->radius, 1));
    const bool is_oval = measures->radius * 5 >= MIN(measures->width, height) * 2;
    if (is_oval) {
        radius = MAX(radius, (height + measures->width + 1) / 4 - pen / 2);
    }
    if (str_is(kind, "o")) {
        return MAX(radius, MAX(height / 4, 1));
    }
    return str_is(kind, "c") ? radius : 0;
}

static void draw_stroke(Arena *arena, const Measures *measures, const Frame *frame, Str stroke,
                        const Mask *canvas)
{
    Nib pen = {frame->stem, frame->bar, true};
    if (str_count_byte(stroke, ',') == 1) {
        pen.height = MIN(dot_height(measures, frame), frame->rows.to - frame->rows.from);
        pen.is_round = measures->radius >= measures->stem;
    }
    Knot knots[MOST_KNOTS];
    size_t count = 0;
    for (Str word; count < MOST_KNOTS && (word = str_take_word(&stroke, " ")).length; count++) {
        knots[count].x = column_of(measures, frame, str_split(&word, ','));
        knots[count].y = take_row(measures, frame, pen.height, &word);
        knots[count].radius = corner_radius(measures, frame, word);
        if (is_hairline(measures, pen.width)) {
            knots[count].x = on_grid(measures, knots[count].x);
        }
        if (is_hairline(measures, pen.height)) {
            knots[count].y = on_grid(measures, knots[count].y);
        }
    }
    /* A dot of a hairline font would be lost beside its letters. */
    const int32_t growth = measures_height(measures) / 9 - MAX(pen.width, pen.height);
    if (count == 1 && growth > 0) {
        pen.width += growth;
        pen.height += growth;
        knots[0].x -= growth / 2;
        knots[0].y -= growth;
    }
    pen_draw(arena, canvas, pen, knots, count);
}

static Mask draw_path(Arena *arena, const Measures *measures, const Frame *frame, Str path)
{
    const int32_t side = MAX(frame->columns.to - frame->columns.from, measures_height(measures));
    const int32_t margin = side * 2 / 3 + measures->detail;
    Mask canvas =
        mask_new(arena, rect_between(frame->columns.from - margin, frame->rows.from - margin,
                                     frame->columns.to + margin, frame->rows.to + margin));
    for (Str rest = str_without_prefix(path, STR("|")); rest.length;) {
        draw_stroke(arena, measures, frame, str_split(&rest, ';'), &canvas);
    }
    if (str_starts_with(path, STR("|"))) {
        const Mask other_half = mask_mirrored(arena, &canvas);
        canvas = mask_union(arena, &canvas, &other_half);
    }
    return mask_trimmed(arena, &canvas);
}

/* Draws with one cell for each block, and stretches that over the frame. */
static Mask draw_in_blocks(Arena *arena, const Measures *measures, const Frame *frame, Str path)
{
    const int32_t block = measures->block;
    const int32_t left = frame->columns.from;
    const int32_t top = frame->rows.from;
    const int32_t width = frame->columns.to - left;
    const int32_t height = frame->rows.to - top;
    const Frame coarse = {.columns = {0, MAX(1, round_div(width, block))},
                          .rows = {0, MAX(1, round_div(height, block))},
                          .stem = MAX(1, round_div(frame->stem, block)),
                          .bar = MAX(1, round_div(frame->bar, block))};
    const int64_t columns = coarse.columns.to;
    const int64_t rows = coarse.rows.to;
    const Measures small = {.detail = 1,
                            .block = 1,
                            .top = round_div((measures->top - top) * rows, height),
                            .baseline = round_div((measures->baseline - top) * rows, height),
                            .ascender = round_div((measures->ascender - top) * rows, height),
                            .descender = round_div((measures->descender - top) * rows, height),
                            .width = round_div(measures->width, block),
                            .radius = round_div(measures->radius, block)};
    const Mask form = draw_path(arena, &small, &coarse, path);
    return mask_stretched(
        arena, &form,
        rect_between(left + round_div((int64_t)form.x * width, columns),
                     top + round_div((int64_t)form.y * height, rows),
                     left + round_div((int64_t)mask_right(&form) * width, columns),
                     top + round_div((int64_t)mask_bottom(&form) * height, rows)));
}

Mask strokes_draw(Arena *arena, const Measures *measures, const Frame *frame, Str path)
{
    const bool has_room =
        frame->columns.from < frame->columns.to && frame->rows.from < frame->rows.to;
    return measures->block > measures->detail && has_room
               ? draw_in_blocks(arena, measures, frame, path)
               : draw_path(arena, measures, frame, path);
}

Mask drawing_draw(Arena *arena, const Measures *measures, const StrokeDrawing *drawing)
{
    const Frame frame = frame_for(measures, drawing);
    return strokes_draw(arena, measures, &frame, str_from(drawing->path));
}
