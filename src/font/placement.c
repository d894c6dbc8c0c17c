#include "font/placement.h"

void font_settle_baseline(Job *job, Font *font)
{
    font->baseline = font_baseline(job, font);
    font->has_baseline = true;
}

static void multiply(int32_t *metric, int32_t times)
{
    *metric = saturate((int64_t)*metric * times);
}

void font_scale_placement(Font *font, int32_t times)
{
    multiply(&font->anchor.height, times);
    multiply(&font->anchor.spacing, times);
    multiply(&font->cell_width, times);
    multiply(&font->cell_height, times);
    multiply(&font->cell_x, times);
    multiply(&font->cell_y, times);
    multiply(&font->fallback.size, times);
    multiply(&font->fallback.small_size, times);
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
