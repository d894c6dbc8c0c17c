/* Blending, with straight alpha, into true-colour images. */
#ifndef FNTC_RASTER_COMPOSITE_H
#define FNTC_RASTER_COMPOSITE_H

#include "raster/mask.h"

/* On a transparent `below`, `above` stays exactly as it is. */
Colour colour_over(Colour above, Colour below);
/* Blends an image onto one that holds it whole. */
void composite_over(const Image *target, uint32_t x, uint32_t y, const Image *source);
/* Blends one colour onto the part of `rect` that lies in the image. */
void composite_wash(const Image *target, Rect rect, Colour colour);
/* Lays `colour` under the image as far as the mask covers. The mask lies inside, at `x`, `y`. */
void composite_under(const Image *target, uint32_t x, uint32_t y, const Mask *mask, Colour colour);

#endif
