/* Light and shade. Lightness is measured against the lightest colour of a whole font. */
#ifndef FNTC_RASTER_TONE_H
#define FNTC_RASTER_TONE_H

#include "raster/mask.h"

/* Start with all zeros. Faint colours count only while there are no others. */
typedef struct {
    uint32_t lightness;
    bool is_solid;
} Lightest;

void lightest_add(Lightest *lightest, const Image *image);

/* Turns the lightest colour of a true-colour image into `tint`, and the others into its shades. */
void image_tint(const Image *image, Colour tint, uint32_t lightest);

/* What tells the strokes of a letter from its border and from the ground. */
typedef enum { TONE_CLEAR, TONE_DARK, TONE_LIGHT, TONE_COUNT } Tone;

/* A mask at `x`, `y` whose cells hold each pixel's Tone. */
Mask image_tones(Arena *arena, const Image *image, int32_t x, int32_t y, uint32_t lightest);

#endif
