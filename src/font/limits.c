/* Holds a font against the limits. */
#include "base/bounds.h"
#include "font/font.h"

#include <stdlib.h>

static uint64_t farthest(uint64_t so_far, int64_t metric)
{
    return MAX(so_far, (uint64_t)llabs(metric));
}

static bool metric_within_limit(Job *job, Span at, uint64_t metric)
{
    return within_limit(job, at, metric, LIMIT_METRIC, "pixels of advance or offset");
}

static bool bank_within_limits(Job *job, const Font *font, const Bank *bank, uint64_t scale)
{
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        const Span at = glyph->origin.source ? glyph->origin : font->origin;
        const uint64_t metric = farthest(farthest(farthest(0, glyph->x), glyph->y), glyph->advance);
        if (!metric_within_limit(job, at, metric * scale) ||
            !within_limit(job, at, MAX(glyph->image.width, glyph->image.height) * scale,
                          LIMIT_IMAGE_SIDE, "pixels along a glyph's side")) {
            return false;
        }
    }
    return true;
}

bool font_within_limits(Job *job, const Font *font, uint32_t scale)
{
    const Span at = font->origin;
    uint64_t metric = farthest(farthest(0, font->line_advance), font->space_advance);
    metric = farthest(farthest(metric, font->baseline), font->letter_spacing);
    metric = farthest(farthest(metric, font->size), font->cell_width);
    metric = farthest(farthest(metric, font->anchor.height), font->anchor.spacing);
    metric = farthest(farthest(metric, font->cell_x), font->cell_y);
    for (size_t i = 0; i < font->kerning_count; i++) {
        metric = farthest(metric, font->kerning[i].amount);
    }
    uint64_t glyphs = 0;
    uint64_t pixels = 0;
    uint64_t pixels_of_bank = 0;
    uint64_t pixels_of_banks = 0;
    for (size_t i = 0; i < font->bank_count; i++) {
        const Bank *bank = &font->banks[i];
        if (!font_bank_shares_glyphs(font, i)) {
            if (!bank_within_limits(job, font, bank, scale)) {
                return false;
            }
            pixels_of_bank = bank_pixels(bank) * scale * scale;
            glyphs += bank->count;
            pixels += pixels_of_bank;
        }
        pixels_of_banks += pixels_of_bank + bank->count * (uint64_t)LIMIT_PIXELS_PER_GLYPH;
    }
    return bank_within_limits(job, font, &font->default_glyph, scale) &&
           metric_within_limit(job, at, metric * scale) &&
           within_limit(job, at, glyphs, LIMIT_GLYPHS, "glyphs") &&
           within_limit(job, at, font->kerning_count, LIMIT_KERNING_PAIRS, "kerning pairs") &&
           within_limit(job, at, pixels, LIMIT_FONT_PIXELS, "pixels in all glyphs") &&
           within_limit(job, at, pixels_of_banks, LIMIT_BANK_PIXELS, "pixels in all banks");
}
