/* Smoothing starts from Scale2x's rule: a pixel's corner takes the colour of the two neighbours
 * that meet there, if they are alike. Here the corner is a triangle, so that any factor will do; it
 * is flatter where the edge is; shades of one tone are alike; and right angles stay. */
#include "raster/stretch.h"

/* An index or a colour. It is 0 outside. */
static uint32_t value_at(const Image *image, int32_t x, int32_t y)
{
    if ((uint32_t)x >= image->width || (uint32_t)y >= image->height) {
        return 0;
    }
    const uint8_t *row = image_row(image, (uint32_t)y);
    return image->palette ? row[x] : colour_at(row, (size_t)x);
}

static void set_value(const Image *image, int32_t x, int32_t y, uint32_t value)
{
    if (image->palette) {
        image_row(image, (uint32_t)y)[x] = (uint8_t)value;
    } else {
        image_set_pixel(image, (uint32_t)x, (uint32_t)y, value);
    }
}

/* From the coarsest to the finest. */
typedef enum { ALIKE_IN_INK, ALIKE_IN_TONE, ALIKE_IN_COLOUR } Likeness;

typedef struct {
    const Image *image;
    const Mask *tones;
    int32_t x, y;
    int32_t out_x, out_y; /* 1 or -1, from the pixel's centre towards the corner */
    Likeness likeness;
} PixelCorner;

/* These take a neighbour by its steps in the corner's direction. */
static uint32_t value_near(const PixelCorner *corner, int32_t across, int32_t along)
{
    return value_at(corner->image, corner->x + across * corner->out_x,
                    corner->y + along * corner->out_y);
}

static Tone tone_near(const PixelCorner *corner, int32_t across, int32_t along)
{
    return mask_at(corner->tones, corner->tones->x + corner->x + across * corner->out_x,
                   corner->tones->y + corner->y + along * corner->out_y);
}

/* Equal for pixels that are alike, and higher for the one that stands out. */
static uint32_t rank_near(const PixelCorner *corner, int32_t across, int32_t along)
{
    if (corner->likeness == ALIKE_IN_COLOUR) {
        return value_near(corner, across, along);
    }
    const Tone tone = tone_near(corner, across, along);
    return corner->likeness == ALIKE_IN_TONE ? tone : tone != TONE_CLEAR;
}

static bool is_own(const PixelCorner *corner, int32_t across, int32_t along)
{
    return rank_near(corner, across, along) == rank_near(corner, 0, 0);
}

/* Takes the coarsest likeness by which the corner sticks out. False if there is none. */
static bool choose_likeness(PixelCorner *corner)
{
    for (Likeness likeness = ALIKE_IN_INK; likeness <= ALIKE_IN_COLOUR; likeness++) {
        corner->likeness = likeness;
        if (!is_own(corner, 1, 0) && !is_own(corner, 0, 1)) {
            return rank_near(corner, 1, 0) == rank_near(corner, 0, 1);
        }
    }
    return false;
}

/* Whether the corner is a step of a slanted edge, and no right angle, tip or dot. */
static bool is_step(const PixelCorner *corner, bool yields)
{
    if (is_own(corner, 1, 1)) {
        /* Two diagonals cross, and only one can be joined. */
        return yields && corner->likeness != ALIKE_IN_COLOUR;
    }
    /* A serif or a crossbar of one pixel looks like a step, but the stem goes on behind it. */
    const bool steps_up = is_own(corner, -1, 1) && (!is_own(corner, 0, 2) || is_own(corner, 1, 2));
    const bool steps_out = is_own(corner, 1, -1) && (!is_own(corner, 2, 0) || is_own(corner, 2, 1));
    return steps_up || steps_out;
}

static void round_corner(const Image *target, Rect block, PixelCorner *corner)
{
    if (!choose_likeness(corner)) {
        return;
    }
    const bool yields = rank_near(corner, 1, 0) > rank_near(corner, 0, 0);
    if (!is_step(corner, yields)) {
        return;
    }
    const bool runs_flat = is_own(corner, -1, 0) && !is_own(corner, -1, 1);
    const bool runs_steep = is_own(corner, 0, -1) && !is_own(corner, 1, -1);
    const int64_t weight_x = runs_flat && !runs_steep ? 1 : 2;
    const int64_t weight_y = runs_steep && !runs_flat ? 1 : 2;
    /* A border stays closed, and otherwise a gradient keeps its rows. */
    const bool takes_row = tone_near(corner, 1, 0) <= tone_near(corner, 0, 1);
    const uint32_t value = takes_row ? value_near(corner, 1, 0) : value_near(corner, 0, 1);
    const int32_t width = (int32_t)block.width, height = (int32_t)block.height;
    /* Centres on the line go to the same side in every step, or a diagonal would wobble. */
    const int64_t line = 2 * (int64_t)width * height + (yields ? 1 : 0);
    for (int32_t j = 0; j < height; j++) {
        for (int32_t i = 0; i < width; i++) {
            if (weight_x * (2 * i + 1) * height + weight_y * (2 * j + 1) * width >= line) {
                break;
            }
            set_value(target, corner->out_x < 0 ? block.x + i : rect_right(block) - 1 - i,
                      corner->out_y < 0 ? block.y + j : rect_bottom(block) - 1 - j, value);
        }
    }
}

static void fill_block(const Image *target, Rect block, uint32_t value)
{
    for (int32_t y = block.y; y < rect_bottom(block); y++) {
        for (int32_t x = block.x; x < rect_right(block); x++) {
            set_value(target, x, y, value);
        }
    }
}

static int32_t offset_of(const Ruler *ruler, int32_t edge)
{
    return ruler->edges[edge].place - ruler->edges[0].place;
}

Image image_stretch(Arena *arena, const Image *image, const Ruler *columns, const Ruler *rows,
                    const Mask *tones)
{
    const Image target = image_new_raw(arena, (uint32_t)offset_of(columns, columns->count),
                                       (uint32_t)offset_of(rows, rows->count), image->palette);
    for (int32_t y = 0; y < rows->count; y++) {
        for (int32_t x = 0; x < columns->count; x++) {
            const Rect block = rect_between(offset_of(columns, x), offset_of(rows, y),
                                            offset_of(columns, x + 1), offset_of(rows, y + 1));
            fill_block(&target, block, value_at(image, x, y));
            for (int32_t i = 0; i < 4 && tones; i++) {
                PixelCorner corner = {.image = image,
                                      .tones = tones,
                                      .x = x,
                                      .y = y,
                                      .out_x = i % 2 ? 1 : -1,
                                      .out_y = i / 2 ? 1 : -1};
                round_corner(&target, block, &corner);
            }
        }
    }
    return target;
}
