/* The proportions of one case of a font's letters. */
#ifndef FNTC_FILL_LEARN_MEASURE_H
#define FNTC_FILL_LEARN_MEASURE_H

#include "fill/learn/painter.h"

/* New shapes are drawn as forms: upright masks whose cells are either covered or not. In a soft
 * font a pixel has several cells. Everything here counts in those cells, and is about bodies. */
typedef struct {
    int32_t detail; /* cells along a pixel */
    int32_t block;  /* the same, or along the larger blocks that the letters are built of */
    Slant slant;
    int32_t top, baseline;         /* of a letter like H or x */
    int32_t ascender, descender;   /* the rows that b and p reach */
    int32_t width;                 /* of a letter like H or n */
    int32_t widest;                /* of all letters */
    int32_t stem, bar;             /* the thickness of upright and of level strokes */
    int32_t radius;                /* of the outer corners of O */
    int32_t left_room, right_room; /* beside a letter, within its advance */
    int32_t serif;                 /* how far the side of H lies within its box */
    int32_t roughness;             /* by how many percent H and O differ from their mirror images */
    int32_t pitch;                 /* the advance of all letters, or 0 if they differ */
} Measures;

static inline int32_t measures_height(const Measures *measures)
{
    return measures->baseline - measures->top;
}

/* As the artist would count it. */
static inline int32_t height_in_pixels(const Measures *measures)
{
    return round_div(measures_height(measures), measures->block);
}

/* That can stand beside the artist's. */
static inline int32_t thinnest_stem(const Measures *measures)
{
    return MAX((measures->stem + 1) / 2, measures->block);
}

/* A soft stroke of about one pixel. Off the grid, it would be two faint ones. */
static inline bool is_hairline(const Measures *measures, int32_t thickness)
{
    return measures->detail > 1 && thickness * 4 <= measures->detail * 5;
}

/* The nearest whole number of pixels, in cells. */
static inline int32_t on_grid(const Measures *measures, int32_t cells)
{
    return round_div(cells, measures->detail) * measures->detail;
}

/* There is at least one sample, and each has a body. Small letters lean as the `capitals` do,
 * which are NULL for the capitals themselves. */
Measures measure_letters(Arena *arena, const Sample *samples, size_t count, bool is_soft,
                         const Measures *capitals);

/* How far the ink of a form stays from the left or the right of its box, in the middle of its
 * rows by that measure. */
int32_t form_inset(const Mask *form, bool on_right);

/* A trimmed form from a body, and a body from a form. */
Mask form_of_body(Arena *arena, const Measures *measures, const Mask *body);
Mask body_of_form(Arena *arena, const Measures *measures, const Mask *form);

#endif
