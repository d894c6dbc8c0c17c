/* The operations that take a piece of a letter. Each gives an empty form if the letter is not of
 * the kind that it needs. */
#include "fill/compose/parts.h"
#include "fill/draw/strokes.h"

/* Heights of letters, in pixels. */
enum { CRAMPED_BELOW = 8, THIN_ARCH_BELOW = 10 };

bool form_has_arch(const Measures *measures, const Mask *form)
{
    const bool is_thin = height_in_pixels(measures) < THIN_ARCH_BELOW && measures->detail == 1;
    const int32_t rows = is_thin ? measures->block : 2 * measures->block;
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

/* Empty unless the form has a diagonal that shows. */
static Mask diagonal(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const bool is_cramped = height_in_pixels(measures) < CRAMPED_BELOW &&
                            form->width - 2 * measures->stem < 2 * measures->block;
    return is_cramped || form_has_arch(measures, form) ? (Mask){0} : *form;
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
static Interval counter_in_row(const Mask *form, int32_t y)
{
    Interval counter = mask_columns(form, (Interval){y, y + 1});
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
    const Interval rows = {form->y + form->height / 6, mask_bottom(form) - 1 - form->height / 6};
    const Interval above = counter_in_row(form, rows.from);
    const Interval below = counter_in_row(form, rows.to);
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
    const Mask bar =
        mask_filled(bench->arena, rect_between(above.from - overlap, top, above.to + overlap,
                                               top + measures->bar));
    return mask_union(bench->arena, &open, &bar);
}

static Mask half(const Bench *bench, const Mask *form)
{
    const int32_t stem = bench->measures->stem;
    const int32_t least = MIN(form->width, stem * 2 + bench->measures->detail);
    return mask_cut_columns(bench->arena, form, form->x,
                            form->x + MAX((form->width + stem + 1) / 2, least));
}

/* Empty unless a bar has room between a small letter and the ascender. */
static Mask headroom(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t needed = measures->bar + measures->block;
    return measures->top - measures->ascender >= needed ? *form : (Mask){0};
}

/* An L without the serif that stands on the end of its foot. */
static Mask bare(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    const int32_t stem_right =
        mask_columns(form, (Interval){form->y + form->height / 4, form->y + form->height / 3 + 1})
            .to;
    const int32_t right = MAX(stem_right, form->x + 1) + (form->width - measures->stem) / 4;
    const Mask stem = mask_cut_columns(bench->arena, form, form->x, right);
    const int32_t foot_top = MIN(mask_bottom(form), measures->baseline) - measures->bar;
    const Mask foot = mask_cut_rows(bench->arena, form, foot_top, mask_bottom(form));
    return mask_union(bench->arena, &stem, &foot);
}

/* A P whose bowl leaves room for a bar beneath it. */
static Mask high(const Bench *bench, const Mask *form)
{
    const Measures *measures = bench->measures;
    int32_t bowl_end = mask_bottom(form);
    const int32_t beyond_stem = form->x + (form->width + measures->stem) / 2;
    while (bowl_end > form->y &&
           mask_columns(form, (Interval){bowl_end - 1, bowl_end}).to <= beyond_stem) {
        bowl_end--;
    }
    const int32_t lowest =
        mask_bottom(form) - measures->bar - gap_beside(measures, measures->bar * 3 / 2);
    if (bowl_end <= lowest || lowest - form->y < 3 * measures->detail) {
        return *form;
    }
    Mask top = mask_cut_rows(bench->arena, form, form->y, bowl_end);
    top = form_with_rows(bench, &top, form->y, lowest);
    Mask stem =
        mask_cut_rows(bench->arena, form, MIN(bowl_end, mask_bottom(form) - 1), mask_bottom(form));
    stem = mask_with_height(bench->arena, &stem, mask_bottom(form) - lowest, 1, 1);
    stem.y = lowest;
    return mask_union(bench->arena, &top, &stem);
}

/* The dot of an exclamation mark; empty if it has none. */
static Mask dot(const Bench *bench, const Mask *form)
{
    const Mask rest = mask_cut_rows(bench->arena, form, mask_first_gap(form), mask_bottom(form));
    return rest.height * 2 <= form->height + bench->measures->detail
               ? mask_trimmed(bench->arena, &rest)
               : (Mask){0};
}

const Operation cutting_operations[] = {
    {"diagonal", diagonal, NULL}, {"threefold", threefold, NULL},
    {"gate", gate, NULL},         {"headroom", headroom, NULL},
    {"half", half, NULL},         {"bare", bare, NULL},
    {"high", high, NULL},         {"dot", dot, NULL},
    {NULL, NULL, NULL},
};
