/* Where more sides meet than three channels can keep apart, a shader draws specks, holes and blunt
 * tips between the pixels. So each cell of four pixels is drawn here as a shader does, and held
 * against the outline. Round a cell that is wrong, the channels move for as long as that helps. */
#include "font/distances.h"
#include "truetype/distance/fine_ink.h"

enum { CHANNELS = 3, CORNERS = 4 };
/* Filtered values count from the edge, in 16 bits, so that a row is one vector. */
enum { PER_LEVEL = 128, HIGHEST = PER_LEVEL * OPAQUE / 2 };

/* In pixels: how far a sample must be on its own side of the edge; how far one that is next to the
 * edge may be on the other; and the first step of a change. */
static const double least_depth = 0.05, most_slack = 0.04, first_nudge = 0.1;
/* A shader's borders and soft edges stay clean if the median keeps near what the pixels' own
 * medians give: within so many pixels, and at least a quarter as far from the edge. */
static const double most_drift = 0.6;

typedef struct {
    int16_t at[CELL_SIDE];
} SampleRow;

/* Between what the median must lie at each sample of a cell. */
typedef struct {
    SampleRow low[CELL_SIDE], high[CELL_SIDE];
} CellGoal;

typedef struct {
    const Image *image;
    FineInk fine;
    uint8_t *medians; /* before any change */
    int16_t depth, drift, slack;
    int32_t nudge;
    uint64_t steps;
} Mender;

/* One channel's values along the first row of a cell, and how they change with each row. */
typedef struct {
    SampleRow value, step;
} Filtered;

static inline Filtered filtered(const uint8_t *upper, const uint8_t *lower, size_t pixel_size)
{
    static const int16_t sixteenths[CELL_SIDE] = {1, 3, 5, 7, 9, 11, 13, 15};
    const int16_t top = (int16_t)(32 * upper[0] - 16 * OPAQUE);
    const int16_t top_rise = (int16_t)(2 * (upper[pixel_size] - upper[0]));
    const int16_t fall = (int16_t)(16 * (lower[0] - upper[0]));
    const int16_t twist = (int16_t)(lower[pixel_size] - lower[0] - upper[pixel_size] + upper[0]);
    Filtered result;
#pragma GCC unroll 1
    for (int i = 0; i < CELL_SIDE; i++) {
        const int16_t step = (int16_t)(fall + twist * sixteenths[i]);
        result.step.at[i] = step;
        result.value.at[i] = (int16_t)(4 * (top + top_rise * sixteenths[i]) + (step >> 1));
    }
    return result;
}

static uint8_t *pixel_at(const Mender *mender, uint32_t x, uint32_t y)
{
    return image_row(mender->image, y) + x * sizeof(Colour);
}

static inline int16_t least(int16_t a, int16_t b)
{
    return (int16_t)MIN(a, b);
}

static inline int16_t most(int16_t a, int16_t b)
{
    return (int16_t)MAX(a, b);
}

/* All ones if the column's bit is set. Compilers vectorise this and the next, but no branches. */
static inline int16_t sample_mask(int16_t row, int column)
{
    static const int16_t bits[CELL_SIDE] = {1, 2, 4, 8, 16, 32, 64, 128};
    return (int16_t)((int16_t) - (row & bits[column]) >> 15);
}

static inline int16_t picked(int16_t mask, int16_t if_set, int16_t otherwise)
{
    return (int16_t)((mask & if_set) | (~mask & otherwise));
}

static void set_goal(const Mender *mender, uint32_t x, uint32_t y, CellGoal *restrict goal)
{
    const size_t width = mender->image->width;
    const uint8_t *medians = mender->medians + y * width + x;
    const uint64_t ink = *fine_cell(&mender->fine, x, y);
    const uint64_t sure = fine_ink_sure(&mender->fine, x, y);
    const int16_t depth = mender->depth, drift = mender->drift, slack = mender->slack;
    Filtered plain = filtered(medians, medians + width, 1);
    for (int row = 0; row < CELL_SIDE; row++) {
        const int16_t ink_row = (uint8_t)(ink >> row * CELL_SIDE);
        const int16_t sure_row = (uint8_t)(sure >> row * CELL_SIDE);
        SampleRow low, high;
#pragma GCC unroll 1
        for (int i = 0; i < CELL_SIDE; i++) {
            const int16_t is_ink = sample_mask(ink_row, i), value = plain.value.at[i];
            const int16_t deep = picked(is_ink, value, (int16_t)-value);
            const int16_t margin = picked(sample_mask(sure_row, i),
                                          most(depth, (int16_t)(deep >> 2)), (int16_t)-slack);
            low.at[i] = most((int16_t)(value - drift), picked(is_ink, margin, -HIGHEST));
            high.at[i] = least((int16_t)(value + drift), picked(is_ink, HIGHEST, (int16_t)-margin));
            plain.value.at[i] = (int16_t)(value + plain.step.at[i]);
        }
        goal->low[row] = low;
        goal->high[row] = high;
    }
}

/* By how much the samples of a cell miss their goal. A near miss counts for more than its size. */
static int32_t cell_error(const Mender *mender, uint32_t x, uint32_t y, const CellGoal *goal)
{
    const uint8_t *upper = pixel_at(mender, x, y), *lower = pixel_at(mender, x, y + 1);
    Filtered red = filtered(upper, lower, sizeof(Colour));
    Filtered green = filtered(upper + 1, lower + 1, sizeof(Colour));
    Filtered blue = filtered(upper + 2, lower + 2, sizeof(Colour));
    SampleRow sums = {0};
    for (int row = 0; row < CELL_SIDE; row++) {
#pragma GCC unroll 1
        for (int i = 0; i < CELL_SIDE; i++) {
            const int16_t r = red.value.at[i], g = green.value.at[i], b = blue.value.at[i];
            const int16_t median = most(least(r, g), least(most(r, g), b));
            const int16_t under = (int16_t)(goal->low[row].at[i] - median);
            const int16_t over = (int16_t)(median - goal->high[row].at[i]);
            const int16_t miss = most(most(under, over), 0);
            sums.at[i] = (int16_t)(sums.at[i] + (miss >> 4) + least(miss, 63));
            red.value.at[i] = (int16_t)(r + red.step.at[i]);
            green.value.at[i] = (int16_t)(g + green.step.at[i]);
            blue.value.at[i] = (int16_t)(b + blue.step.at[i]);
        }
    }
    int32_t sum = 0;
    for (int i = 0; i < CELL_SIDE; i++) {
        sum += sums.at[i];
    }
    return sum;
}

/* The cells that have one pixel for a corner. */
typedef struct {
    struct {
        uint32_t x, y;
        CellGoal goal;
    } cells[CORNERS];
    size_t count;
    uint8_t *pixel;
    int32_t error;
} PixelPatch;

/* Gives up at `enough`. */
static int32_t patch_error(Mender *mender, const PixelPatch *patch, int32_t enough)
{
    int32_t sum = 0;
    for (size_t i = 0; i < patch->count && sum < enough; i++) {
        sum += cell_error(mender, patch->cells[i].x, patch->cells[i].y, &patch->cells[i].goal);
        mender->steps += CELL_SIDE;
    }
    return sum;
}

/* Keeps the values if they are better. */
static bool try_values(Mender *mender, PixelPatch *patch, const uint8_t values[CHANNELS])
{
    uint8_t old[CHANNELS];
    memcpy(old, patch->pixel, CHANNELS);
    if (!patch->error || !memcmp(old, values, CHANNELS)) {
        return false;
    }
    memcpy(patch->pixel, values, CHANNELS);
    const int32_t error = patch_error(mender, patch, patch->error);
    if (error < patch->error) {
        patch->error = error;
        return true;
    }
    memcpy(patch->pixel, old, CHANNELS);
    return false;
}

/* `channels` has a bit for each that moves. */
static bool try_shift(Mender *mender, PixelPatch *patch, uint32_t channels, int32_t levels)
{
    uint8_t values[CHANNELS];
    for (size_t i = 0; i < CHANNELS; i++) {
        values[i] = (uint8_t)clamp(patch->pixel[i] + (channels >> i & 1 ? levels : 0), 0, OPAQUE);
    }
    return try_values(mender, patch, values);
}

static void flatten(Mender *mender, PixelPatch *patch)
{
    const uint8_t *pixel = patch->pixel;
    const uint8_t median = (uint8_t)MEDIAN(pixel[0], pixel[1], pixel[2]);
    for (size_t i = 0; i < CHANNELS; i++) {
        try_shift(mender, patch, 1U << i, median - pixel[i]);
    }
    try_values(mender, patch, (uint8_t[]){median, median, median});
}

static void nudge(Mender *mender, PixelPatch *patch)
{
    static const uint32_t choices[] = {1, 2, 4, 7};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        int32_t levels = mender->nudge;
        if (!try_shift(mender, patch, choices[i], levels)) {
            levels = -levels;
        }
        while (try_shift(mender, patch, choices[i], levels)) {
            levels *= 2;
        }
    }
}

typedef void PixelChange(Mender *mender, PixelPatch *patch);

static void change_pixel(Mender *mender, uint32_t x, uint32_t y, PixelChange *change)
{
    const Image *image = mender->image;
    PixelPatch patch;
    patch.count = 0;
    patch.pixel = pixel_at(mender, x, y);
    for (uint32_t row = MAX(y, 1) - 1; row <= MIN(y, image->height - 2); row++) {
        for (uint32_t column = MAX(x, 1) - 1; column <= MIN(x, image->width - 2); column++) {
            patch.cells[patch.count].x = column;
            patch.cells[patch.count].y = row;
            set_goal(mender, column, row, &patch.cells[patch.count].goal);
            patch.count++;
        }
    }
    patch.error = patch_error(mender, &patch, INT32_MAX);
    change(mender, &patch);
}

static bool is_wrong(Mender *mender, uint32_t x, uint32_t y)
{
    CellGoal goal;
    set_goal(mender, x, y, &goal);
    mender->steps += CELL_SIDE;
    return cell_error(mender, x, y, &goal) > 0;
}

/* A bit for each two channels of which the first is no lower than the second. */
static uint8_t order_of(const uint8_t *pixel)
{
    const uint8_t r = pixel[0], g = pixel[1], b = pixel[2];
    return (uint8_t)((r >= g) | (g >= r) << 1 | (g >= b) << 2 | (b >= g) << 3 | (b >= r) << 4 |
                     (r >= b) << 5);
}

/* Most cells lie off the outline, and have one channel for their median throughout. */
static bool is_plain(const Mender *mender, const uint8_t *orders, uint32_t x, uint32_t y)
{
    enum { ALL_PAIRS = 1 | 1 << 2 | 1 << 4 };
    const uint64_t ink = *fine_cell(&mender->fine, x, y);
    const size_t width = mender->image->width, at = y * width + x;
    const uint32_t kept = orders[at] & orders[at + 1] & orders[at + width] & orders[at + width + 1];
    const bool is_ordered = ((kept | kept >> 1) & ALL_PAIRS) == ALL_PAIRS;
    const bool has_twins = kept & kept >> 1 & ALL_PAIRS;
    return (ink == 0 || ink == UINT64_MAX) && (is_ordered || has_twins);
}

typedef struct {
    uint32_t x, y;
} FieldCell;

typedef VEC(FieldCell) FieldCells;

static FieldCells find_wrong(Arena *arena, Mender *mender)
{
    const Image *image = mender->image;
    uint8_t *orders = arena_alloc_raw(arena, (size_t)image_area(image));
    uint8_t *medians = mender->medians = arena_alloc_raw(arena, (size_t)image_area(image));
    const uint32_t width = image->width;
    for (uint32_t y = 0; y < image->height; y++) {
        const uint8_t *pixel = pixel_at(mender, 0, y);
        for (size_t at = (size_t)y * width, end = at + width; at < end;
             at++, pixel += sizeof(Colour)) {
            const uint8_t order = order_of(pixel);
            medians[at] = (uint8_t)MEDIAN(pixel[0], pixel[1], pixel[2]);
            orders[at] = order;
        }
    }
    FieldCells wrong = {0};
    for (uint32_t y = 0; y + 1 < image->height; y++) {
        for (uint32_t x = 0; x + 1 < width; x++) {
            if (!is_plain(mender, orders, x, y) && is_wrong(mender, x, y)) {
                VEC_PUSH(arena, &wrong, (FieldCell){x, y});
            }
        }
    }
    return wrong;
}

bool channels_mend(Arena *scratch, const Polyline *shape, const ChannelField *field,
                   uint64_t *steps)
{
    static PixelChange *const rounds[] = {flatten, nudge, nudge};
    const double levels = OPAQUE / field->range;
    Mender mender = {.image = &field->image,
                     .depth = (int16_t)(least_depth * levels * PER_LEVEL),
                     .slack = (int16_t)(MAX(most_slack * levels, 1) * PER_LEVEL),
                     .drift = (int16_t)MIN(most_drift * levels * PER_LEVEL, HIGHEST),
                     .nudge = (int32_t)(levels * first_nudge) + 1};
    if (!fine_ink_sample(scratch, shape, field->box, &mender.fine, steps)) {
        return false;
    }
    const FieldCells wrong = find_wrong(scratch, &mender);
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        for (size_t i = 0; i < wrong.count && mender.steps < LIMIT_SHAPE_STEPS; i++) {
            const FieldCell cell = wrong.items[i];
            for (uint32_t corner = 0; corner < CORNERS && is_wrong(&mender, cell.x, cell.y);
                 corner++) {
                change_pixel(&mender, cell.x + corner % 2, cell.y + corner / 2, rounds[round]);
            }
        }
    }
    *steps += mender.steps;
    return true;
}
