#include "fill/learn/pixel_scale.h"

#include "fill/forms.h"
#include "raster/scale.h"

int32_t pixel_scale_of(const Glyph *glyphs, size_t count, int32_t so_far)
{
    uint32_t pixel_scale = (uint32_t)so_far;
    for (size_t i = 0; i < count && pixel_scale != 1; i++) {
        pixel_scale = image_block_side(&glyphs[i].image, pixel_scale);
    }
    return (int32_t)pixel_scale;
}

Glyph pixel_scale_shrink(Arena *arena, const Glyph *glyph, int32_t pixel_scale)
{
    Glyph small = *glyph;
    small.x = floor_div(glyph->x, pixel_scale);
    small.y = floor_div(glyph->y, pixel_scale);
    small.advance = floor_div(glyph->advance, pixel_scale);
    small.image = image_shrink(arena, &glyph->image, (uint32_t)pixel_scale);
    return small;
}

static int32_t enlarged(int32_t value, int32_t pixel_scale, int32_t model)
{
    return (value - floor_div(model, pixel_scale)) * pixel_scale + model;
}

Glyph pixel_scale_enlarge(Arena *arena, const Glyph *glyph, int32_t pixel_scale, const Glyph *model)
{
    Glyph large = *glyph;
    large.x = enlarged(glyph->x, pixel_scale, model->x);
    large.y = enlarged(glyph->y, pixel_scale, model->y);
    large.advance = enlarged(glyph->advance, pixel_scale, model->advance);
    large.image = pixel_scale == 1 ? image_copy(arena, &glyph->image)
                                   : image_enlarge(arena, &glyph->image, (uint32_t)pixel_scale);
    return large;
}
