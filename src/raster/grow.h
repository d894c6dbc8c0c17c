/* Masks that reach `radius` cells further on every side. */
#ifndef FNTC_RASTER_GROW_H
#define FNTC_RASTER_GROW_H

#include "raster/mask.h"

typedef enum { GROW_ROUND, GROW_SQUARE, GROW_FOUR_WAY } GrowthShape;

/* Each cell takes the largest cover in a disc, a square or a diamond round it. */
Mask mask_grown_as(Arena *arena, const Mask *mask, uint32_t radius, GrowthShape shape);

static inline Mask mask_grown(Arena *arena, const Mask *mask, uint32_t radius)
{
    return mask_grown_as(arena, mask, radius, GROW_ROUND);
}

Mask mask_blurred(Arena *arena, const Mask *mask, uint32_t radius);

#endif
