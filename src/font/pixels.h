/* A glyph's pixels by their place from the pen and the line top. */
#ifndef FNTC_FONT_PIXELS_H
#define FNTC_FONT_PIXELS_H

#include "font/font.h"
#include "raster/mask.h"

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

/* The alpha of its colours. */
Mask glyph_mask(Arena *arena, const Glyph *glyph);
/* Gives it new pixels that fill `box`, which holds the old ones. `palette` is NULL for true colour,
 * or else its own, in which index 0 is clear. */
void glyph_reframe(Arena *arena, Glyph *glyph, Rect box, const Palette *palette);
/* Gives the glyphs one palette, if one holds all their colours. */
void glyphs_index(Arena *arena, Glyph *glyphs, size_t count);

#endif
