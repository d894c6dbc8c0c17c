/* A shape's ink, sampled finely in the cells between the centres of a field's pixels. */
#ifndef FNTC_TRUETYPE_DISTANCE_FINE_INK_H
#define FNTC_TRUETYPE_DISTANCE_FINE_INK_H

#include "truetype/distance/shape.h"

enum { CELL_SIDE = 8 }; /* samples, so that a row of a cell is a byte */

/* Cell 0, 0 starts at the centre of the box's first pixel. A rim of cells lies round all. */
typedef struct {
    uint64_t *cells; /* a byte for each row from the lowest bits up, and a bit for each column */
    size_t stride;
} FineInk;

static inline uint64_t *fine_cell(const FineInk *fine, uint32_t x, uint32_t y)
{
    return &fine->cells[(y + 1) * fine->stride + x + 1];
}

bool fine_ink_sample(Arena *arena, const Polyline *shape, Rect box, FineInk *fine, uint64_t *steps);
/* The samples of a cell whose neighbours are all like them. */
uint64_t fine_ink_sure(const FineInk *fine, uint32_t x, uint32_t y);

#endif
