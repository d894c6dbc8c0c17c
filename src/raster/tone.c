#include "raster/tone.h"

/* Halfway between luma and the strongest channel: by luma alone, pure red or blue is a shadow. */
static uint32_t lightness_of(Channels c)
{
    const uint32_t luma = 77U * c.red + 150U * c.green + 29U * c.blue;
    return luma + 256U * MAX(c.red, MAX(c.green, c.blue));
}

void lightest_add(Lightest *lightest, const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels pixel = channels_of(image_pixel(image, x, y));
            const bool is_solid = pixel.alpha >= HALF_COVERED;
            if (is_solid && !lightest->is_solid) {
                *lightest = (Lightest){.is_solid = true};
            }
            if (pixel.alpha && is_solid == lightest->is_solid) {
                lightest->lightness = MAX(lightest->lightness, lightness_of(pixel));
            }
        }
    }
}

static uint8_t shade_of(uint8_t channel, uint32_t lightness, uint32_t lightest)
{
    if (lightness >= lightest) {
        return channel;
    }
    return (uint8_t)((channel * lightness + lightest / 2) / lightest);
}

void image_tint(const Image *image, Colour tint, uint32_t lightest)
{
    const Channels full = channels_of(tint);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels pixel = channels_of(image_pixel(image, x, y));
            const uint32_t lightness = lightness_of(pixel);
            if (pixel.alpha) {
                image_set_pixel(image, x, y,
                                RGBA(shade_of(full.red, lightness, lightest),
                                     shade_of(full.green, lightness, lightest),
                                     shade_of(full.blue, lightness, lightest), pixel.alpha));
            }
        }
    }
}

static Tone tone_of(Channels pixel, uint32_t lightest)
{
    /* A thin stroke that lies between two pixels covers less than half of each. */
    enum { FAINTEST_STROKE = 96, DARK_PART = 3 };
    if (pixel.alpha < FAINTEST_STROKE) {
        return TONE_CLEAR;
    }
    return lightness_of(pixel) * DARK_PART < lightest ? TONE_DARK : TONE_LIGHT;
}

Mask image_tones(Arena *arena, const Image *image, int32_t x, int32_t y, uint32_t lightest)
{
    const Mask tones =
        mask_new(arena, (Rect){.x = x, .y = y, .width = image->width, .height = image->height});
    uint8_t *cell = tones.cover;
    for (uint32_t row = 0; row < image->height; row++) {
        for (uint32_t column = 0; column < image->width; column++) {
            *cell++ = (uint8_t)tone_of(channels_of(image_pixel(image, column, row)), lightest);
        }
    }
    return tones;
}
