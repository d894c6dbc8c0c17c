/* Blending, with straight alpha, into true-colour images. */
#ifndef FNTC_RASTER_COMPOSITE_H
#define FNTC_RASTER_COMPOSITE_H

#include "raster/mask.h"

/* On a transparent `below`, `above` stays exactly as it is. */
Colour colour_over(Colour above, Colour below);
/* Lays `colour` under the image as far as the mask covers. The mask lies inside, at `x`, `y`. */
void composite_under(const Image *target, uint32_t x, uint32_t y, const Mask *mask, Colour colour);

#endif
