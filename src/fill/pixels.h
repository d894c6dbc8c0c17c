/* A glyph's pixels by their place from the pen and the line top. */
#ifndef FNTC_FILL_PIXELS_H
#define FNTC_FILL_PIXELS_H

#include "fill/forms.h"
#include "font/font.h"

static inline Rect glyph_box(const Glyph *glyph)
{
    return (Rect){
        .x = glyph->x, .y = glyph->y, .width = glyph->image.width, .height = glyph->image.height};
}

static inline bool glyph_holds(const Glyph *glyph, int32_t x, int32_t y)
{
    return (uint32_t)(x - glyph->x) < glyph->image.width &&
           (uint32_t)(y - glyph->y) < glyph->image.height;
}

/* 0 where nothing is drawn. */
static inline Colour glyph_colour(const Glyph *glyph, int32_t x, int32_t y)
{
    if (!glyph_holds(glyph, x, y)) {
        return 0;
    }
    const Colour colour =
        image_pixel(&glyph->image, (uint32_t)(x - glyph->x), (uint32_t)(y - glyph->y));
    return channels_of(colour).alpha ? colour : 0;
}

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
