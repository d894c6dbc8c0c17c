/* Masks that reach `radius` cells further on every side. */
#ifndef FNTC_RASTER_GROW_H
#define FNTC_RASTER_GROW_H

#include "raster/mask.h"

/* Each cell takes the largest cover in a disc round it. */
Mask mask_grown(Arena *arena, const Mask *mask, uint32_t radius);
Mask mask_blurred(Arena *arena, const Mask *mask, uint32_t radius);

#endif
