#include "fill/compose/parts.h"

#include "fill/draw/strokes.h"

enum { MOST_BARS = 3, NARROW_PERCENT = 60, SLIM_PERCENT = 80, LEAST_PIXELS_TO_INSET = 7 };

/* The most strokes that a line down the form crosses. */
static int32_t bars_in(Arena *arena, const Mask *form)
{
    const Mask turned = mask_transposed(arena, form);
    int32_t most = 1;
    for (int32_t y = turned.y; y < mask_bottom(&turned); y++) {
        const int32_t bars = strokes_in_row(&turned, y);
        most = MAX(most, bars);
    }
    return MIN(most, MOST_BARS);
}

Mask form_refitted(const Bench *bench, const Mask *form, const Measures *from, Rect box)
{
    const Measures *to = bench->measures;
    const int32_t height = MAX((int32_t)box.height, 1);
    const int32_t width = MAX((int32_t)box.width, 1);
    Mask fitted = *form;
    if (height != form->height) {
        const int32_t bar =
            thickness_within(to, to->bar, 2 * bars_in(bench->arena, form) - 1, height);
        fitted = mask_with_height(bench->arena, &fitted, height, from->bar, bar);
    }
    if (width != form->width) {
        fitted = mask_with_width(bench->arena, &fitted, width, from->stem, to->stem);
    }
    return mask_moved(&fitted, box.x, box.y);
}

static Mask with_width(const Bench *bench, const Mask *form, int32_t width)
{
    const Rect box = rect_between(form->x, form->y, form->x + width, mask_bottom(form));
    return form_refitted(bench, form, bench->measures, box);
}

/* Takes from the room between the stems, but leaves some. */
static Mask narrowed(const Bench *bench, const Mask *form, int32_t percent)
{
    const Measures *measures = bench->measures;
    const int32_t between = form->width - 2 * measures->stem;
    const int32_t least = MIN(between, gap_beside(measures, measures->stem * 3 / 2));
    const int32_t kept = MAX(least, round_div((int64_t)between * percent, 100));
    return with_width(bench, form, form->width - on_grid(measures, MAX(between - kept, 0)));
}

static Mask narrow(const Bench *bench, const Mask *form)
{
    return narrowed(bench, form, NARROW_PERCENT);
}

static Mask slim(const Bench *bench, const Mask *form)
{
    return narrowed(bench, form, SLIM_PERCENT);
}

Mask form_with_rows(const Bench *bench, const Mask *form, int32_t top, int32_t bottom)
{
    const Rect box = rect_between(form->x, top, mask_right(form), bottom);
    return form_refitted(bench, form, bench->measures, box);
}

static Mask squat(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t inset = MAX(measures->block, on_grid(measures, form->height / 6));
    const int32_t top =
        height_in_pixels(measures) < LEAST_PIXELS_TO_INSET ? form->y : form->y + inset;
    return form_with_rows(bench, form, top, mask_bottom(form) - inset);
}

static Mask upper(const Bench *bench, const Mask *form)
{
    const int32_t height = (form->height * 6 + bench->measures->bar * 4 + 3) / 10;
    return form_with_rows(bench, form, form->y, form->y + height);
}

static Mask mirror(const Bench *bench, const Mask *form)
{
    return mask_mirrored(bench->arena, form);
}

static Mask flip(const Bench *bench, const Mask *form)
{
    return mask_flipped(bench->arena, form);
}

static Mask turn(const Bench *bench, const Mask *form)
{
    const Mask mirrored = mirror(bench, form);
    return flip(bench, &mirrored);
}

static Mask to_top(const Bench *bench, const Mask *form)
{
    return mask_moved(form, form->x, bench->measures->top);
}

static Mask to_middle(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t top = floor_div(measures->top + measures->baseline - form->height, 2);
    return mask_moved(form, form->x, on_grid(measures, top));
}

/* To the upper dot of a colon. */
static Mask lift(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t rise = on_grid(measures, measures_height(measures) * 3 / 4 - form->height);
    return mask_moved(form, form->x,
                      form->y - MAX(rise, form->height + gap_beside(measures, form->height)));
}

/* Wide enough for a third stem in the middle. */
static Mask broad(const Bench *bench, const Mask *form)
{
    const int32_t stem = bench->measures->stem;
    const int32_t width = MAX(form->width, 3 * stem + 2 * gap_beside(bench->measures, stem));
    return with_width(bench, form, width + (width - stem) % 2);
}

static const Operation reshaping_operations[] = {
    {"narrow", narrow, NULL}, {"slim", slim, NULL},        {"broad", broad, NULL},
    {"squat", squat, NULL},   {"upper", upper, NULL},      {"mirror", mirror, NULL},
    {"flip", flip, NULL},     {"turn", turn, NULL},        {"lift", lift, NULL},
    {"raise", to_top, NULL},  {"middle", to_middle, NULL}, {NULL, NULL, NULL},
};

const Operation *operation_named(Str name)
{
    const Operation *const tables[] = {reshaping_operations, cutting_operations,
                                       joining_operations};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Operation *operation = tables[i]; operation->name; operation++) {
            if (str_is(name, operation->name)) {
                return operation;
            }
        }
    }
    return NULL;
}
