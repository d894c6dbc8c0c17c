/* Chooses the box and the pen with which a drawing suits a font. */
#include "base/unicode.h"
#include "fill/draw/strokes.h"

int32_t gap_beside(const Measures *measures, int32_t thickness)
{
    return MAX(measures->block, thickness * 2 / 5);
}

static int32_t room_for(const Measures *measures, int32_t thickness, int32_t count)
{
    return (count + 1) / 2 * thickness + count / 2 * gap_beside(measures, thickness);
}

int32_t thickness_within(const Measures *measures, int32_t thickness, int32_t count, int32_t room)
{
    while (thickness > measures->block && room_for(measures, thickness, count) > room) {
        thickness--;
    }
    return thickness;
}

static void fit_rows(const Measures *measures, const StrokeDrawing *drawing, Frame *frame)
{
    const int32_t letter = measures_height(measures);
    int32_t height =
        on_grid(measures, round_div((int64_t)letter * (drawing->top - drawing->bottom), PARTS));
    const int32_t room = drawing->down == 1 ? letter : height + height / 5;
    const bool is_full = drawing->bottom <= 0 && drawing->top >= PARTS;
    frame->bar = thickness_within(measures, measures->bar, drawing->down, is_full ? height : room);
    if (is_hairline(measures, frame->bar)) {
        frame->bar = measures->detail;
    }
    height = MAX(height, room_for(measures, frame->bar, drawing->down));
    const bool lacks_a_middle = drawing->down > 2 && (height - frame->bar) % 2 != 0;
    if (!is_full && lacks_a_middle) {
        height++;
    }
    /* What has to grow keeps its hold on the baseline or the top, or else its middle. */
    const int32_t middle_twice =
        round_div((int64_t)letter * (drawing->top + drawing->bottom), PARTS);
    int32_t bottom =
        measures->baseline - on_grid(measures, floor_div(middle_twice - height + 1, 2));
    if (drawing->bottom == 0) {
        bottom = measures->baseline;
    } else if (drawing->top == PARTS) {
        bottom = measures->top + height;
    }
    frame->rows.from = bottom - height;
    frame->rows.to = bottom;
}

static bool has_middle_stem(const char *path)
{
    return strstr(path, " 6,") || strstr(path, "|6,");
}

static void fit_columns(const Measures *measures, const StrokeDrawing *drawing, Frame *frame)
{
    const int32_t height = measures_height(measures);
    int32_t letter = measures->width;
    frame->stem = measures->stem;
    if (!unicode_is_letter(drawing->codepoint) && !unicode_is_combining(drawing->codepoint)) {
        /* Signs follow a very wide or narrow font only part of the way. */
        letter = (int32_t)clamp(letter, (letter + height * 3 / 4) / 2,
                                MAX(height, (letter + height) / 2));
        frame->stem =
            MAX(MIN(frame->stem, frame->bar * 2), frame->stem * frame->bar / measures->bar);
        if (drawing->across > 1) {
            frame->stem = MIN(frame->stem, MAX(2 * measures->block, round_div(height, 4)));
        }
    }
    /* In a wide font, Ш has room enough without growing as much as H has. */
    const bool is_wide_letter = drawing->width > PARTS && unicode_is_letter(drawing->codepoint);
    const int64_t measure = is_wide_letter ? MIN(letter, height * 3 / 4) : letter;
    int32_t width = on_grid(
        measures, round_div((int64_t)letter * PARTS + measure * (drawing->width - PARTS), PARTS));
    const int32_t room = drawing->across == 1 ? frame->stem : width + width / 4 + measures->detail;
    frame->stem = thickness_within(measures, frame->stem, drawing->across, room);
    const int32_t step = is_hairline(measures, frame->stem) ? measures->detail : 1;
    frame->stem = step > 1 ? step : frame->stem;
    const int32_t least = room_for(measures, frame->stem, drawing->across);
    width = MAX(width, least);
    if ((width - frame->stem) % (2 * step) != 0 && has_middle_stem(drawing->path)) {
        width += width > least && measures->pitch ? -step : step;
    }
    frame->columns.to = width;
}

bool frame_narrow(const Measures *measures, const StrokeDrawing *drawing, int32_t width,
                  Frame *frame)
{
    if (frame->columns.to <= width) {
        return true;
    }
    frame->stem = MAX(thickness_within(measures, frame->stem, drawing->across, width),
                      MIN(frame->stem, thinnest_stem(measures)));
    const bool lacks_a_middle = (width - frame->stem) % 2 != 0 && has_middle_stem(drawing->path);
    frame->columns.to = lacks_a_middle ? width - 1 : width;
    /* Diagonals can do with less than the drawing asks for. */
    return room_for(measures, frame->stem, MIN(drawing->across, 5)) <= frame->columns.to;
}

Frame frame_round(const Mask *form, int32_t stem, int32_t bar)
{
    return (Frame){.columns = {form->x, mask_right(form)},
                   .rows = {form->y, mask_bottom(form)},
                   .stem = stem,
                   .bar = bar};
}

Frame frame_for(const Measures *measures, const StrokeDrawing *drawing)
{
    Frame frame = {0};
    fit_rows(measures, drawing, &frame);
    fit_columns(measures, drawing, &frame);
    return frame;
}
