#include "truetype/colour/canvas.h"

#include "image/quantize.h"

#include <math.h>

Tint tint_from(Colour colour, float opacity)
{
    const Channels channels = channels_of(colour);
    const float alpha = (float)channels.alpha / OPAQUE * opacity;
    const float share = alpha / OPAQUE;
    return (Tint){{(float)channels.red * share, (float)channels.green * share,
                   (float)channels.blue * share, alpha}};
}

Canvas canvas_new(Arena *arena, Rect box)
{
    return (Canvas){box, NEW_ARRAY(arena, Tint, (size_t)box.width * box.height)};
}

static uint8_t byte_of(float share)
{
    return share > 0 ? (uint8_t)floorf(MIN(share, 1) * OPAQUE + 0.5F) : 0;
}

static Colour colour_of(Tint tint)
{
    const float *channels = tint.channels;
    const float alpha = channels[TINT_ALPHA];
    if (!byte_of(alpha)) {
        return 0;
    }
    return RGBA(byte_of(channels[0] / alpha), byte_of(channels[1] / alpha),
                byte_of(channels[2] / alpha), byte_of(alpha));
}

void canvas_give(Arena *arena, const Canvas *canvas, bool hard, Glyph *glyph)
{
    const Image whole = image_new_raw(arena, canvas->box.width, canvas->box.height, NULL);
    const Tint *tint = canvas->pixels;
    for (uint32_t y = 0; y < whole.height; y++) {
        for (uint32_t x = 0; x < whole.width; x++) {
            const Colour colour = colour_of(*tint++);
            image_set_pixel(&whole, x, y, hard ? colour_hardened(colour) : colour);
        }
    }
    glyph->x = canvas->box.x;
    glyph->y = canvas->box.y;
    glyph_set_ink(glyph, &whole, image_ink_box(&whole));
}
