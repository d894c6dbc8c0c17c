/* A ground that is not one exact colour, as in a JPEG or a captured video. */
#ifndef FNTC_FORMAT_SHEET_NOISE_H
#define FNTC_FORMAT_SHEET_NOISE_H

#include "image/image.h"

typedef struct {
    Colour ground;
    int32_t reach; /* how far from that its pixels stray; 0 if they do not */
} GroundNoise;

/* The image must not be empty. */
GroundNoise noise_of(const Image *image);
/* A copy in true colour whose ground is exact. */
Image noise_removed(Arena *arena, const Image *image, GroundNoise noise);

#endif
