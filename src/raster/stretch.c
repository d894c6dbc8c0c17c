/* Smoothing starts from Scale2x's rule: a pixel's corner takes the colour of the two neighbours
 * that meet there, if they are alike. Here the corner is a triangle, so that any factor will do; it
 * is flatter where the edge is; shades of one tone are alike; and right angles stay. */
#include "raster/stretch.h"

#include <stdlib.h>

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

/* Whether the edge steps outwards right after this pixel: along its row if `across` is 1, and else
 * down its column. A serif or a crossbar of one pixel looks so too, from its foot and its tip. */
static bool steps_along(const PixelCorner *corner, int32_t across)
{
    const int32_t along = 1 - across;
    const bool is_foot =
        is_own(corner, 2 * along, 2 * across) && !is_own(corner, 1 + along, 1 + across);
    const bool is_tip = is_own(corner, -1, -1) && is_own(corner, -across, -along) &&
                        !is_own(corner, -along, -across);
    return is_own(corner, along - across, across - along) && !is_foot && !is_tip;
}

/* Whether the corner is a step of a slanted edge, and no right angle, tip or dot. */
static bool is_step(const PixelCorner *corner, bool yields)
{
    if (is_own(corner, 1, 1)) {
        /* Two diagonals cross, and only one can be joined. */
        return yields && corner->likeness != ALIKE_IN_COLOUR;
    }
    return steps_along(corner, 1) || steps_along(corner, 0);
}

static int32_t offset_of(const CellRuler *ruler, int32_t edge)
{
    return ruler->edges[edge].place - ruler->edges[0].place;
}

/* Treads are in halves of a pixel. */
enum { SHORTEST_TREAD = 2, TREAD_OF_CURVE = 3, TREAD_OF_STEM = 4 };

/* How much of the edge from the corner on belongs to its step: all the way to the next step of a
 * slant, but little of an edge that bends back or stays straight. The edge runs along a row if
 * `across` is 1, and else down a column. */
static int32_t tread_of(const PixelCorner *corner, int32_t across)
{
    enum { LONGEST_SLANT = 6, LONGEST_CURVE = 4 };
    const int32_t along = 1 - across;
    for (int32_t length = 1; length <= LONGEST_SLANT; length++) {
        if (is_own(corner, along - length * across, across - length * along)) {
            return 2 * length;
        }
        if (!is_own(corner, -length * across, -length * along)) {
            return length > LONGEST_CURVE ? TREAD_OF_STEM : MIN(2 * length, TREAD_OF_CURVE);
        }
    }
    return TREAD_OF_STEM;
}

/* One side of the triangle, in the target's pixels. */
typedef struct {
    int32_t start, step;
    int64_t tread; /* the side is half of it */
} TriangleSide;

static TriangleSide side_on(const CellRuler *ruler, int32_t cell, int32_t out, int32_t halves)
{
    const int32_t cells = (halves + 1) / 2;
    const int32_t edge = out < 0 ? cell : cell + 1;
    const int32_t end = (int32_t)clamp(edge - out * cells, 0, ruler->count);
    const int64_t length = abs(offset_of(ruler, end) - offset_of(ruler, edge));
    return (TriangleSide){.start = offset_of(ruler, edge) - (out < 0 ? 0 : 1),
                          .step = -out,
                          .tread = round_div(length * halves, 2 * (int64_t)cells)};
}

static void round_corner(const Image *target, const CellRuler *columns, const CellRuler *rows,
                         PixelCorner *corner)
{
    const uint32_t own = value_near(corner, 0, 0);
    if (value_near(corner, 1, 0) == own || value_near(corner, 0, 1) == own ||
        !choose_likeness(corner)) {
        return;
    }
    const bool yields = rank_near(corner, 1, 0) > rank_near(corner, 0, 0);
    if (!is_step(corner, yields)) {
        return;
    }
    const int32_t flat = tread_of(corner, 1), steep = tread_of(corner, 0);
    const TriangleSide x =
        side_on(columns, corner->x, corner->out_x, steep == SHORTEST_TREAD ? flat : SHORTEST_TREAD);
    const TriangleSide y =
        side_on(rows, corner->y, corner->out_y, flat == SHORTEST_TREAD ? steep : SHORTEST_TREAD);
    /* A border stays closed, and otherwise a gradient keeps its rows. */
    const bool takes_row = tone_near(corner, 1, 0) <= tone_near(corner, 0, 1);
    const uint32_t value = takes_row ? value_near(corner, 1, 0) : value_near(corner, 0, 1);
    /* Centres on the line go to the same side in every step, or a diagonal would wobble. */
    const int64_t line = x.tread * y.tread + (yields ? 1 : 0);
    for (int32_t j = 0; j < y.tread; j++) {
        for (int32_t i = 0; (2 * i + 1) * y.tread + (2 * j + 1) * x.tread < line && i < x.tread;
             i++) {
            set_value(target, x.start + i * x.step, y.start + j * y.step, value);
        }
    }
}

static void round_corners(const Image *target, const CellRuler *columns, const CellRuler *rows,
                          PixelCorner corner)
{
    for (corner.y = 0; corner.y < rows->count; corner.y++) {
        for (corner.x = 0; corner.x < columns->count; corner.x++) {
            for (int32_t i = 0; i < 4; i++) {
                corner.out_x = i % 2 ? 1 : -1;
                corner.out_y = i / 2 ? 1 : -1;
                round_corner(target, columns, rows, &corner);
            }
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

Image image_stretch(Arena *arena, const Image *image, const CellRuler *columns,
                    const CellRuler *rows, const Mask *tones)
{
    const Image target = image_new_raw(arena, (uint32_t)offset_of(columns, columns->count),
                                       (uint32_t)offset_of(rows, rows->count), image->palette);
    for (int32_t y = 0; y < rows->count; y++) {
        for (int32_t x = 0; x < columns->count; x++) {
            const Rect block = rect_between(offset_of(columns, x), offset_of(rows, y),
                                            offset_of(columns, x + 1), offset_of(rows, y + 1));
            fill_block(&target, block, value_at(image, x, y));
        }
    }
    if (tones) {
        round_corners(&target, columns, rows, (PixelCorner){.image = image, .tones = tones});
    }
    return target;
}
