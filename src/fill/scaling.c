/* The functions of forms.h that change a mask's size. */
#include "fill/forms.h"

/* Each new row lies between its own and the nearer neighbour. */
static Mask refined_rows(Arena *arena, const Mask *mask, int32_t detail)
{
    const Mask fine = mask_new(arena, rect_between(mask->x, mask->y * detail, mask_right(mask),
                                                   mask_bottom(mask) * detail));
    for (int32_t y = fine.y; y < mask_bottom(&fine); y++) {
        const int32_t row = floor_div(y, detail);
        const int32_t off_centre = 2 * (y - row * detail) + 1 - detail;
        const int32_t other = off_centre < 0 ? row - 1 : row + 1;
        const int32_t weight = MAX(off_centre, -off_centre) * 256 / (2 * detail);
        for (int32_t x = fine.x; x < mask_right(&fine); x++) {
            const int32_t sum =
                *mask_cell(mask, x, row) * (256 - weight) + mask_at(mask, x, other) * weight;
            *mask_cell(&fine, x, y) = (uint8_t)(sum / 256);
        }
    }
    return fine;
}

/* The level above which as many cells lie as all of them together have ink for. */
static int32_t level_that_keeps_weight(const Mask *mask)
{
    int32_t counts[COVERED + 1] = {0};
    int64_t ink = 0;
    for (int32_t i = 0; i < mask->width * mask->height; i++) {
        counts[mask->cover[i]]++;
        ink += mask->cover[i];
    }
    int32_t level = COVERED;
    for (int64_t kept = counts[level];
         level > 1 && (2 * kept + counts[level - 1]) * COVERED < 2 * ink;) {
        kept += counts[--level];
    }
    return level;
}

Mask mask_refined(Arena *arena, const Mask *mask, int32_t detail)
{
    if (detail == 1) {
        return *mask;
    }
    Mask fine = mask_cut(arena, mask, rect_grown(mask_box(mask), 1));
    fine = mask_transposed(arena, &fine);
    fine = refined_rows(arena, &fine, detail);
    fine = mask_transposed(arena, &fine);
    fine = refined_rows(arena, &fine, detail);
    const int32_t level = level_that_keeps_weight(&fine);
    for (int32_t i = 0; i < fine.width * fine.height; i++) {
        fine.cover[i] = fine.cover[i] >= level ? COVERED : 0;
    }
    return fine;
}

/* A run is the path of a pen: the path is scaled, and the pen is put back. */
typedef struct {
    int32_t size, new_size, pen, new_pen;
} Scale;

static Interval scaled_run(const Scale *scale, Interval run)
{
    const int32_t travel = MAX(scale->size - scale->pen, 1);
    const int32_t new_travel = MAX(scale->new_size - scale->new_pen, 0);
    const int32_t length = run.to - run.from;
    if (length < scale->pen) {
        const int32_t thin = MAX(1, round_div((int64_t)length * scale->new_pen, scale->pen));
        const int32_t from = round_div((int64_t)run.from * MAX(scale->new_size - thin, 0),
                                       MAX(scale->size - length, 1));
        return (Interval){from, from + thin};
    }
    if (length == scale->size) {
        return (Interval){0, scale->new_size};
    }
    return (Interval){round_div((int64_t)run.from * new_travel, travel),
                      round_div((int64_t)(run.to - scale->pen) * new_travel, travel) +
                          scale->new_pen};
}

Mask mask_with_width(Arena *arena, const Mask *mask, int32_t width, int32_t stem, int32_t new_stem)
{
    const Scale scale = {.size = mask->width, .new_size = width, .pen = stem, .new_pen = new_stem};
    const Mask scaled =
        mask_new(arena, rect_between(mask->x, mask->y, mask->x + width, mask_bottom(mask)));
    for (int32_t y = 0; y < mask->height; y++) {
        const uint8_t *row = mask_cell(mask, mask->x, mask->y + y);
        for (int32_t x = 0; x < mask->width; x++) {
            const int32_t from = x;
            while (x < mask->width && row[x] >= HALF_COVERED) {
                x++;
            }
            const Interval run =
                x > from ? scaled_run(&scale, (Interval){from, x}) : (Interval){0, 0};
            for (int32_t at = run.from; at < MIN(run.to, width); at++) {
                scaled.cover[y * width + at] = COVERED;
            }
        }
    }
    return scaled;
}

Mask mask_with_height(Arena *arena, const Mask *mask, int32_t height, int32_t bar, int32_t new_bar)
{
    Mask turned = mask_transposed(arena, mask);
    turned = mask_with_width(arena, &turned, height, bar, new_bar);
    return mask_transposed(arena, &turned);
}
