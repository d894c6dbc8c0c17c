/* For each pixel of a box, how far its centre is from the nearest of some edges. */
#ifndef FNTC_TRUETYPE_DISTANCE_GRID_H
#define FNTC_TRUETYPE_DISTANCE_GRID_H

#include "truetype/distance/shape.h"

typedef struct {
    Rect box;
    size_t stride;
    double reach;   /* what lies further away counts as this far */
    float *squares; /* of the distances */
    uint32_t
        *owners; /* the number of the nearest edge, or 0 if none is within reach; may be NULL */
} DistanceGrid;

/* The first of `count` pixels whose centre is not before `place`. */
static inline uint32_t first_centre_from(double place, uint32_t count)
{
    const double within = MIN(MAX(place - 0.5, 0), count);
    const int32_t before = (int32_t)within;
    return (uint32_t)before + (before < within ? 1 : 0);
}

static inline size_t grid_cells(const DistanceGrid *grid)
{
    return grid->stride * grid->box.height;
}

/* Without owners. */
DistanceGrid grid_new(Arena *arena, Rect box, double reach);
/* Returns the steps that it took. */
uint64_t grid_measure(const DistanceGrid *grid, const Line *edge, uint32_t number);
/* `field` has the grid's box. */
void grid_write(Arena *scratch, const DistanceGrid *grid, const Polyline *shape, FieldRamp ramp,
                const Mask *field);

#endif
