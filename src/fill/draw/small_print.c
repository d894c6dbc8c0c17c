#include "fill/draw/small_print.h"

#include "fill/draw/strokes.h"

enum { FRACTION_SLASH = 0x2044, LEAST_ROWS = 5, SIZE_PERCENT = 55 };

static const StrokeDrawing *drawing_of_part(uint32_t part)
{
    return drawing_for(part == FRACTION_SLASH ? '/' : part);
}

bool is_small_print(uint32_t codepoint)
{
    const Decomposition parts = unicode_decompose(codepoint);
    for (size_t i = 0; i < parts.count; i++) {
        if (!drawing_of_part(parts.parts[i])) {
            return false;
        }
    }
    return parts.kind == DECOMPOSED_RAISED || parts.kind == DECOMPOSED_LOWERED ||
           parts.kind == DECOMPOSED_FRACTION;
}

static Measures small_measures(const Measures *full, bool is_low)
{
    const int32_t height =
        MAX(on_grid(full, measures_height(full) * SIZE_PERCENT / 100), LEAST_ROWS * full->block);
    /* In a tiny font it is nearly as high as a letter, and only its place tells it apart. */
    const int32_t overhang = MAX(height - measures_height(full) * 3 / 4, 0) / 2;
    Measures small = *full;
    small.top = is_low ? full->baseline - height + overhang : full->ascender - overhang;
    small.baseline = small.top + height;
    small.ascender = small.top;
    small.descender = small.baseline;
    small.width = MAX(MIN(full->width * SIZE_PERCENT / 100, height), 3 * full->block);
    small.bar = MIN(full->bar, thickness_within(full, full->bar * 3 / 4 + 1, LEAST_ROWS, height));
    small.stem = MIN(full->stem, small.bar * 3 / 2);
    if (full->block > full->detail) {
        /* Half a block would be drawn as a whole one, and close the gaps. */
        small.stem = MAX(small.stem / full->block, 1) * full->block;
    }
    small.radius = full->radius * SIZE_PERCENT / 100;
    return small;
}

bool small_print_paint(Maker *maker, uint32_t codepoint, Piece *result)
{
    if (!is_small_print(codepoint)) {
        return false;
    }
    const Decomposition parts = unicode_decompose(codepoint);
    const Measures *full = &maker->capitals->measures;
    bool is_low = parts.kind == DECOMPOSED_LOWERED;
    Mask all = {0};
    for (size_t i = 0; i < parts.count; i++) {
        Measures measures = small_measures(full, is_low);
        const bool is_tight =
            parts.kind == DECOMPOSED_FRACTION && height_in_pixels(&measures) > LEAST_ROWS;
        if (parts.parts[i] == FRACTION_SLASH) {
            measures.baseline = MAX(measures.baseline, full->baseline);
            is_low = true;
        }
        Mask form = drawing_draw(maker->scratch, &measures, drawing_of_part(parts.parts[i]));
        form.x = mask_right(&all) + (is_tight ? 0 : gap_beside(full, measures.stem));
        all = mask_union(maker->scratch, &all, &form);
    }
    *result = maker_paint(maker, codepoint, all, 0);
    return true;
}
