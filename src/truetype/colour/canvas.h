/* Pixels while colour glyphs are painted or resized. */
#ifndef FNTC_TRUETYPE_COLOUR_CANVAS_H
#define FNTC_TRUETYPE_COLOUR_CANVAS_H

#include "font/font.h"

enum { TINT_ALPHA = 3, TINT_CHANNELS };

/* Red, green, blue and alpha from 0 to 1, the first three multiplied by the last. */
typedef struct {
    float channels[TINT_CHANNELS];
} Tint;

typedef struct {
    Rect box;
    Tint *pixels;
} Canvas;

static inline Tint *canvas_at(const Canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->pixels[(size_t)(y - canvas->box.y) * canvas->box.width +
                           (size_t)(x - canvas->box.x)];
}

/* `a` times `a_share` plus `b` times `b_share`. */
static inline Tint tint_sum(Tint a, float a_share, Tint b, float b_share)
{
    Tint sum;
    for (size_t i = 0; i < TINT_CHANNELS; i++) {
        sum.channels[i] = a.channels[i] * a_share + b.channels[i] * b_share;
    }
    return sum;
}

Tint tint_from(Colour colour, float opacity);

/* Transparent. */
Canvas canvas_new(Arena *arena, Rect box);
/* Makes the canvas's ink the glyph's image. With `hard`, a pixel is opaque or absent. */
void canvas_give(Arena *arena, const Canvas *canvas, bool hard, Glyph *glyph);

enum { BLEND_MODE_COUNT = 28 };

/* By the COLR table's number for the mode. */
Tint tint_blend(Tint source, Tint backdrop, uint32_t mode);

#endif
