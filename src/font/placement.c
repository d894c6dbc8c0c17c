#include "font/placement.h"

#include "raster/ruler.h"

void font_settle_baseline(Job *job, Font *font)
{
    font->baseline = font_baseline(job, font);
    font->has_baseline = true;
}

/* A size stays above 0, which would mean that there is none. */
static void scale_size(int32_t *size, uint32_t factor)
{
    *size = *size > 0 ? MAX(length_scaled(*size, factor), 1) : length_scaled(*size, factor);
}

/* Rounding down leaves the ink its room within an advance. */
static void scale_spacing(int32_t *spacing, uint32_t factor)
{
    *spacing = floor_div((int64_t)*spacing * factor, FACTOR_ONE);
}

static void scale_kerning(Arena *arena, Font *font, uint32_t factor)
{
    Kernings pairs = {0};
    for (size_t i = 0; i < font->kerning_count; i++) {
        Kerning pair = font->kerning[i];
        pair.amount = length_scaled(pair.amount, factor);
        if (pair.amount) {
            VEC_PUSH(arena, &pairs, pair);
        }
    }
    font->kerning = pairs.items;
    font->kerning_count = pairs.count;
}

void font_scale_metrics(Job *job, Font *font, uint32_t factor)
{
    int32_t *const sizes[] = {&font->line_advance,  &font->space_advance,      &font->size,
                              &font->anchor.height, &font->cell_width,         &font->cell_height,
                              &font->fallback.size, &font->fallback.small_size};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        scale_size(sizes[i], factor);
    }
    font->baseline = length_scaled(font->baseline, factor);
    font->cell_x = length_scaled(font->cell_x, factor);
    font->cell_y = length_scaled(font->cell_y, factor);
    scale_spacing(&font->letter_spacing, factor);
    scale_spacing(&font->anchor.spacing, factor);
    scale_kerning(job->arena, font, factor);
}

void font_widen_spacing(Font *font, int32_t pixels)
{
    int32_t spacing = saturate((int64_t)font->letter_spacing + pixels);
    if (font->cell_width) {
        /* Not every engine survives a negative one, so the paddings take what is below 0. */
        spacing = MAX(spacing, MIN(font->letter_spacing, 0));
    }
    font->letter_spacing = spacing;
    font->anchor.spacing = saturate((int64_t)font->anchor.spacing + pixels);
}

int32_t font_fallback_size(const Font *font)
{
    return font->fallback.size ? font->fallback.size : font->cell_width;
}

int32_t font_small_fallback_size(const Font *font)
{
    return font->fallback.small_size ? font->fallback.small_size : font_fallback_size(font);
}
