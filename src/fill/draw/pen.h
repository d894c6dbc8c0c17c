/* Draws strokes into a form. */
#ifndef FNTC_FILL_DRAW_PEN_H
#define FNTC_FILL_DRAW_PEN_H

#include "fill/forms.h"

typedef struct {
    int32_t width, height;
    bool is_round; /* in curves and dots; straight strokes always end square */
} Nib;

/* A place of the pen's top left cell. The stroke cuts the corner from `radius` cells away. */
typedef struct {
    int32_t x, y;
    int32_t radius;
} Knot;

/* A single knot is a dot. What falls outside the canvas is lost. */
void pen_draw(Arena *arena, const Mask *canvas, Nib pen, const Knot *knots, size_t count);

#endif
