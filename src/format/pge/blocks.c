#include "format/pge/blocks.h"

#include "raster/scale.h"

uint32_t blocks_side(const Bank *glyphs)
{
    const int32_t top = bank_extent(glyphs).y;
    uint32_t side = 0;
    for (size_t i = 0; i < glyphs->count && side != 1; i++) {
        const Glyph *glyph = &glyphs->glyphs[i];
        if (!image_is_empty(&glyph->image)) {
            side =
                image_block_side(&glyph->image, common_divisor(side, (uint32_t)(glyph->y - top)));
        }
    }
    return MAX(side, 1);
}
