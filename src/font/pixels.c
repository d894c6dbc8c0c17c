#include "font/pixels.h"

#include "image/colours.h"

Mask glyph_mask(Arena *arena, const Glyph *glyph)
{
    const Image image = glyph->image;
    const Mask mask = mask_new(arena, glyph_box(glyph));
    uint8_t *cover = mask.cover;
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            *cover++ = channels_of(image_pixel(&image, x, y)).alpha;
        }
    }
    return mask;
}

void glyph_reframe(Arena *arena, Glyph *glyph, Rect box, const Palette *palette)
{
    const Image old = glyph->image;
    glyph->image = image_new(arena, box.width, box.height, palette);
    image_blit(&glyph->image, (uint32_t)(glyph->x - box.x), (uint32_t)(glyph->y - box.y), &old);
    glyph->x = box.x;
    glyph->y = box.y;
}

void glyphs_index(Arena *arena, Glyph *glyphs, size_t count)
{
    ColourSet *colours = NEW(arena, ColourSet);
    colours_start(colours);
    for (size_t i = 0; i < count; i++) {
        if (!colours_add(colours, &glyphs[i].image)) {
            return;
        }
    }
    colours_sort(colours);
    for (size_t i = 0; i < count; i++) {
        const Image own = glyphs[i].image;
        glyphs[i].image = image_new_raw(arena, own.width, own.height, &colours->palette);
        colours_blit(colours, &glyphs[i].image, 0, 0, &own);
    }
}
