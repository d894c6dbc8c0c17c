#include "layout/padding.h"

#include "base/bounds.h"
#include "font/pixels.h"

static uint64_t padded_pixels(const Bank *bank, uint32_t padding)
{
    uint64_t pixels = 0;
    for (size_t i = 0; i < bank->count; i++) {
        const Image *image = &bank->glyphs[i].image;
        if (!image_is_empty(image)) {
            pixels +=
                (image->width + 2 * (uint64_t)padding) * (image->height + 2 * (uint64_t)padding);
        }
    }
    return pixels;
}

static Bank padded_bank(Job *job, const Bank *bank, const void *context)
{
    const uint32_t padding = *(const uint32_t *)context;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (Glyph *glyph = glyphs; glyph < glyphs + bank->count; glyph++) {
        const Image ink = glyph->image;
        if (image_is_empty(&ink)) {
            continue;
        }
        const bool zero_is_clear = ink.palette && !channels_of(ink.palette->colours[0]).alpha;
        glyph_reframe(job->arena, glyph, rect_grown(glyph_box(glyph), (int32_t)padding),
                      zero_is_clear ? ink.palette : NULL);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

bool font_pad(Job *job, Font *font, uint32_t padding)
{
    if (!padding) {
        return true;
    }
    const uint64_t pixels =
        padded_pixels(&font->banks[0], padding) + padded_pixels(&font->default_glyph, padding);
    if (!within_limit(job, font->origin, pixels, LIMIT_FONT_PIXELS,
                      "pixels in all padded glyphs") ||
        !job_reserve(job, font->origin, pixels * sizeof(Colour))) {
        return false;
    }
    font_change_banks(job, font, padded_bank, &padding);
    font->default_glyph = padded_bank(job, &font->default_glyph, &padding);
    return true;
}
