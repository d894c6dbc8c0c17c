/* Draws contours round pixels, and spells them as a glyph of the `glyf` table. */
#ifndef FNTC_FORMAT_OPENTYPE_TRACE_H
#define FNTC_FORMAT_OPENTYPE_TRACE_H

#include "base/buf.h"
#include "raster/mask.h"

typedef struct {
    int32_t x, y;
} TracedPoint;

/* In pixels, with y downwards. */
typedef struct {
    VEC(TracedPoint) points;
    VEC(uint32_t) ends; /* the last point of each contour */
    Rect box;
} Tracing;

/* Clockwise round the cells that are set. It stops once it is too intricate. */
Tracing trace_mask(Arena *arena, const Mask *mask);
/* Whether FreeType would refuse it, once it spans a box. */
bool trace_is_too_intricate(const Tracing *tracing);
/* Makes it span `box` too, with points that draw nothing. */
void trace_span(Arena *arena, Tracing *tracing, Rect box);
/* With `units` to a pixel, and y upwards. A blank one takes no bytes. */
void trace_encode(Buf *out, const Tracing *tracing, int32_t units);

#endif
