#include "fill/learn/pixel_scale.h"

#include "fill/mask.h"
#include "image/blocks.h"

int32_t grain_of(const Glyph *glyphs, size_t count, int32_t so_far)
{
    uint32_t grain = (uint32_t)so_far;
    for (size_t i = 0; i < count && grain != 1; i++) {
        grain = image_block_side(&glyphs[i].image, grain);
    }
    return (int32_t)grain;
}

Glyph grain_shrink(Arena *arena, const Glyph *glyph, int32_t grain)
{
    Glyph small = *glyph;
    small.x = floor_div(glyph->x, grain);
    small.y = floor_div(glyph->y, grain);
    small.advance = floor_div(glyph->advance, grain);
    small.image = image_shrink(arena, &glyph->image, (uint32_t)grain);
    return small;
}

static int32_t enlarged(int32_t value, int32_t grain, int32_t model)
{
    return (value - floor_div(model, grain)) * grain + model;
}

Glyph grain_enlarge(Arena *arena, const Glyph *glyph, int32_t grain, const Glyph *model)
{
    Glyph large = *glyph;
    large.x = enlarged(glyph->x, grain, model->x);
    large.y = enlarged(glyph->y, grain, model->y);
    large.advance = enlarged(glyph->advance, grain, model->advance);
    large.image = grain == 1 ? image_copy(arena, &glyph->image)
                             : image_enlarge(arena, &glyph->image, (uint32_t)grain);
    return large;
}
