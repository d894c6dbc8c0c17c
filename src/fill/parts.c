#include "fill/parts.h"

#include "fill/strokes.h"

static Mask moved(const Mask *form, int32_t x, int32_t y)
{
    Mask elsewhere = *form;
    elsewhere.x = x;
    elsewhere.y = y;
    return elsewhere;
}

static Range middle_rows(const Mask *form)
{
    return (Range){form->y + form->height * 3 / 10, mask_bottom(form) - form->height * 3 / 10};
}

/* The most strokes that a line down the form crosses. */
static int32_t bars_in(const Mask *form)
{
    int32_t most = 1;
    for (int32_t x = form->x; x < mask_right(form); x++) {
        int32_t bars = 0;
        for (int32_t y = form->y; y < mask_bottom(form); y++) {
            if (mask_is_set(form, x, y) && !mask_is_set(form, x, y - 1)) {
                bars++;
            }
        }
        most = MAX(most, bars);
    }
    return MIN(most, 3);
}

Mask form_refitted(const Bench *bench, const Mask *form, const Measures *from, Box box)
{
    const Measures *to = bench->measures;
    const int32_t height = MAX(box.bottom - box.top, 1);
    const int32_t width = MAX(box.right - box.left, 1);
    Mask fitted = *form;
    if (height != form->height) {
        const int32_t bar = thickness_within(to, to->bar, 2 * bars_in(form) - 1, height);
        fitted = mask_with_height(bench->arena, &fitted, height, from->bar, bar);
    }
    if (width != form->width) {
        fitted = mask_with_width(bench->arena, &fitted, width, from->stem, to->stem);
    }
    return moved(&fitted, box.left, box.top);
}

static Mask with_width(const Bench *bench, const Mask *form, int32_t width)
{
    Box box = mask_box(form);
    box.right = box.left + width;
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
    return narrowed(bench, form, 60);
}

static Mask slim(const Bench *bench, const Mask *form)
{
    return narrowed(bench, form, 80);
}

static Mask with_rows(const Bench *bench, const Mask *form, int32_t top, int32_t bottom)
{
    const Box box = {.left = form->x, .top = top, .right = mask_right(form), .bottom = bottom};
    return form_refitted(bench, form, bench->measures, box);
}

static Mask squat(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t inset = MAX(measures->block, on_grid(measures, form->height / 9));
    const int32_t top = height_in_pixels(measures) < 7 ? form->y : form->y + inset;
    return with_rows(bench, form, top, mask_bottom(form) - inset);
}

static Mask upper(const Bench *bench, const Mask *form)
{
    const int32_t height = (form->height * 6 + bench->measures->bar * 4 + 3) / 10;
    return with_rows(bench, form, form->y, form->y + height);
}

static Mask half(const Bench *bench, const Mask *form)
{
    Box box = mask_box(form);
    box.right =
        box.left + MAX((form->width + bench->measures->stem + 1) / 2,
                       MIN(form->width, bench->measures->stem * 2 + bench->measures->detail));
    return mask_cut(bench->arena, form, box);
}

bool form_has_arch(const Measures *measures, const Mask *form)
{
    const int32_t rows = height_in_pixels(measures) < 10 && measures->detail == 1
                             ? measures->block
                             : 2 * measures->block;
    for (int32_t x = form->x + form->width / 4; x < mask_right(form) - form->width / 4; x++) {
        int32_t y = form->y;
        while (y < form->y + rows && !mask_is_set(form, x, y)) {
            y++;
        }
        if (y == form->y + rows) {
            return false;
        }
    }
    return true;
}

static int32_t strokes_in_row(const Mask *form, int32_t y)
{
    int32_t strokes = 0;
    for (int32_t x = form->x; x < mask_right(form); x++) {
        if (mask_is_set(form, x, y) && !mask_is_set(form, x - 1, y)) {
            strokes++;
        }
    }
    return strokes;
}

/* Empty unless three strokes stand apart near the top, which serifs and heavy arms can prevent. */
static Mask threefold(const Bench *bench, const Mask *form)
{
    const int32_t top = form->y + bench->measures->bar / 2;
    const bool is_open =
        strokes_in_row(form, top) > 1 && strokes_in_row(form, form->y + form->height / 5) >= 3;
    return is_open ? *form : (Mask){0};
}

/* The columns between the two strokes of a row. */
static Range counter_in_row(const Mask *form, int32_t y)
{
    Range counter = mask_columns(form, (Range){y, y + 1});
    while (counter.from < counter.to && mask_is_set(form, counter.from, y)) {
        counter.from++;
    }
    while (counter.from < counter.to && mask_is_set(form, counter.to - 1, y)) {
        counter.to--;
    }
    return counter;
}

/* Moves the bar of an H to its top. Empty if it is no H of the usual kind. */
static Mask gate(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const Range rows = {form->y + form->height / 6, mask_bottom(form) - 1 - form->height / 6};
    const Range above = counter_in_row(form, rows.from);
    const Range below = counter_in_row(form, rows.to);
    if (above.from == above.to || below.from == below.to) {
        return (Mask){0};
    }
    const Mask open = mask_cut(bench->arena, form, mask_box(form));
    for (int32_t y = rows.from + 1; y < rows.to; y++) {
        const int32_t from =
            above.from +
            round_div((int64_t)(below.from - above.from) * (y - rows.from), rows.to - rows.from);
        const int32_t to = above.to + round_div((int64_t)(below.to - above.to) * (y - rows.from),
                                                rows.to - rows.from);
        memset(mask_cell(&open, from, y), 0, (size_t)MAX(to - from, 0));
    }
    const int32_t top = MAX(form->y, measures->top);
    const int32_t overlap = (measures->stem + 1) / 2;
    const Mask bar = mask_filled(bench->arena, (Box){.left = above.from - overlap,
                                                     .top = top,
                                                     .right = above.to + overlap,
                                                     .bottom = top + measures->bar});
    return mask_union(bench->arena, &open, &bar);
}

/* Empty unless the form has a diagonal that shows. */
static Mask diagonal(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const bool is_cramped =
        height_in_pixels(measures) < 8 && form->width - 2 * measures->stem < 2 * measures->block;
    return is_cramped || form_has_arch(measures, form) ? (Mask){0} : *form;
}

/* An L without the serif that stands on the end of its foot. */
static Mask bare(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t stem_right =
        mask_columns(form, (Range){form->y + form->height / 4, form->y + form->height / 3 + 1}).to;
    Box box = mask_box(form);
    box.right = MAX(stem_right, form->x + 1) + (form->width - measures->stem) / 4;
    const Mask stem = mask_cut(bench->arena, form, box);
    box = mask_box(form);
    box.top = MIN(box.bottom, measures->baseline) - measures->bar;
    const Mask foot = mask_cut(bench->arena, form, box);
    return mask_union(bench->arena, &stem, &foot);
}

/* A P whose bowl leaves room for a bar beneath it. */
static Mask high(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    Box bowl = mask_box(form);
    const int32_t beyond_stem = form->x + (form->width + measures->stem) / 2;
    while (bowl.bottom > bowl.top &&
           mask_columns(form, (Range){bowl.bottom - 1, bowl.bottom}).to <= beyond_stem) {
        bowl.bottom--;
    }
    const int32_t lowest =
        mask_bottom(form) - measures->bar - gap_beside(measures, measures->bar * 3 / 2);
    if (bowl.bottom <= lowest || lowest - bowl.top < 3 * measures->detail) {
        return *form;
    }
    Mask top = mask_cut(bench->arena, form, bowl);
    top = with_rows(bench, &top, bowl.top, lowest);
    Box rest = mask_box(form);
    rest.top = MIN(bowl.bottom, rest.bottom - 1);
    Mask stem = mask_cut(bench->arena, form, rest);
    stem = mask_with_height(bench->arena, &stem, rest.bottom - lowest, 1, 1);
    stem.y = lowest;
    return mask_union(bench->arena, &top, &stem);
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
    return moved(form, form->x, bench->measures->top);
}

static Mask to_middle(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t top = floor_div(measures->top + measures->baseline - form->height, 2);
    return moved(form, form->x, on_grid(measures, top));
}

/* To the upper dot of a colon. */
static Mask lift(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t rise = on_grid(measures, measures_height(measures) * 3 / 4 - form->height);
    return moved(form, form->x,
                 form->y - MAX(rise, form->height + gap_beside(measures, form->height)));
}

/* The dot of an exclamation mark; empty if it has none. */
static Mask dot(const Bench *bench, const Mask *form)
{
    Box box = mask_box(form);
    box.top = mask_first_gap(form);
    const Mask rest = mask_cut(bench->arena, form, box);
    return rest.height * 2 <= form->height + bench->measures->detail
               ? mask_trimmed(bench->arena, &rest)
               : (Mask){0};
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
    const Frame frame = {{.left = MIN(form->x, mask_right(form) - stem - pixel),
                          .top = mask_bottom(form) - MAX(pixel, form->height / 2),
                          .right = mask_right(form),
                          .bottom = mask_bottom(form) + drop},
                         stem,
                         1};
    return with_path(bench, form, &frame, "12,12 0,0");
}

/* The little foot of Ц. */
static Mask spur(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t stem_right = mask_columns(form, middle_rows(form)).to;
    Frame frame = {mask_box(form), measures->stem, measures->bar};
    frame.box.left = stem_right - measures->stem;
    frame.box.right = stem_right + MAX(measures->block, on_grid(measures, measures->stem / 2));
    frame.box.bottom = measures->baseline;
    return with_path(bench, form, &frame, "0,0 12,0 12,t");
}

static Mask joined_at(const Bench *bench, const Mask *first, const Mask *second, int32_t x)
{
    const Mask placed = moved(second, x, second->y);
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
    const Range tip = mask_columns(first, (Range){first->y, first->y + 1});
    const int32_t thickness = tip.to - tip.from;
    const int32_t step =
        MAX(thickness + gap_beside(bench->measures, thickness * 3 / 2), first->width * 3 / 4);
    return joined_at(bench, first, second, first->x + step);
}

/* The right stem of the first is the left stem of the second. */
static Mask fuse(const Bench *bench, const Mask *first, const Mask *second)
{
    const Range stems = mask_columns(first, middle_rows(first));
    const Range others = mask_columns(second, middle_rows(second));
    const int32_t end = stems.from < stems.to ? stems.to : mask_right(first);
    const int32_t inset = others.from < others.to ? others.from - second->x : 0;
    return joined_at(bench, first, second, end - bench->measures->stem - inset);
}

/* Side by side, with a bar between them. */
static Mask linked(const Bench *bench, const Mask *first, const Mask *second)
{
    const Measures *measures = bench->measures;
    const Mask both = beside(bench, first, second);
    Frame frame = {mask_box(first), 1, measures->bar};
    frame.box.left = first->x + first->width / 2;
    frame.box.right = mask_right(&both) - second->width + (measures->stem + 1) / 2;
    return with_path(bench, &both, &frame, "0,6 12,6");
}

/* Wide enough for a third stem in the middle. */
static Mask broad(const Bench *bench, const Mask *form)
{
    const int32_t stem = bench->measures->stem;
    const int32_t width = MAX(form->width + stem, 3 * stem + 2 * gap_beside(bench->measures, stem));
    return with_width(bench, form, width + (width - stem) % 2);
}

static const Operation operations[] = {
    {"narrow", narrow, NULL},    {"slim", slim, NULL},           {"gate", gate, NULL},
    {"broad", broad, NULL},      {"squat", squat, NULL},         {"upper", upper, NULL},
    {"half", half, NULL},        {"mirror", mirror, NULL},       {"diagonal", diagonal, NULL},
    {"bare", bare, NULL},        {"threefold", threefold, NULL}, {"high", high, NULL},
    {"flip", flip, NULL},        {"turn", turn, NULL},           {"raise", to_top, NULL},
    {"middle", to_middle, NULL}, {"lift", lift, NULL},           {"dot", dot, NULL},
    {"tail", tail, NULL},        {"spur", spur, NULL},           {"left", NULL, left},
    {"right", NULL, right},      {"centred", NULL, centred},     {"beside", NULL, beside},
    {"nested", NULL, nested},    {"fuse", NULL, fuse},           {"linked", NULL, linked},
};

const Operation *operation_named(Str name)
{
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        if (str_is(name, operations[i].name)) {
            return &operations[i];
        }
    }
    return NULL;
}
