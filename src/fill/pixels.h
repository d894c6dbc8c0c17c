/* A glyph's alpha and indexes by their place from the pen and the line top. */
#ifndef FNTC_FILL_PIXELS_H
#define FNTC_FILL_PIXELS_H

#include "fill/forms.h"
#include "font/pixels.h"

static inline uint8_t glyph_alpha(const Glyph *glyph, int32_t x, int32_t y)
{
    return channels_of(glyph_colour(glyph, x, y)).alpha;
}

/* The image is indexed, and holds the place. */
static inline uint8_t *glyph_index(const Glyph *glyph, int32_t x, int32_t y)
{
    return &image_row(&glyph->image, (uint32_t)(y - glyph->y))[x - glyph->x];
}

#endif
