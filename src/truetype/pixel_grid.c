/* Pixel fonts, whose outlines are squares on a grid. */
#include "truetype/face.h"

#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

enum { SMALLEST_GRID = 4, LARGEST_GRID = 67, GLYPHS_SAMPLED = 64 };
/* A few plain boxes fit many grids, and prove none. */
enum { FEWEST_GLYPHS = 8, FEWEST_POINTS_EACH = 10 };
/* Editors round a pixel to whole units, so a point may miss the grid by such a part of a pixel. */
enum { MISS_DIVISOR = 16 };

/* A bit for each size from SMALLEST_GRID that is still possible. */
static uint64_t sizes_that_fit(uint64_t sizes, FT_Pos units, int64_t em)
{
    for (int64_t i = 0; i <= LARGEST_GRID - SMALLEST_GRID; i++) {
        if (!(sizes >> i & 1)) {
            continue;
        }
        const int64_t miss = ((int64_t)units * (i + SMALLEST_GRID) % em + em) % em;
        if (MIN(miss, em - miss) * MISS_DIVISOR >= em) {
            sizes ^= UINT64_C(1) << i;
        }
    }
    return sizes;
}

static uint64_t sizes_for_outline(uint64_t sizes, const FT_Outline *outline, int64_t em)
{
    for (int contour = 0, first = 0; contour < outline->n_contours; contour++) {
        const int last = outline->contours[contour];
        for (int i = first; i <= last; i++) {
            const FT_Vector point = outline->points[i];
            const FT_Vector next = outline->points[i == last ? first : i + 1];
            const bool is_slanted = point.x != next.x && point.y != next.y;
            if (is_slanted || FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON) {
                return 0;
            }
            sizes = sizes_that_fit(sizes_that_fit(sizes, point.x, em), point.y, em);
        }
        first = last + 1;
    }
    return sizes;
}

uint32_t face_pixel_grid(FT_Face face)
{
    uint64_t sizes = FT_IS_SCALABLE(face) && face->units_per_EM ? UINT64_MAX : 0;
    size_t glyphs = 0, points = 0;
    FT_UInt glyph = 0;
    FT_ULong code = FT_Get_Next_Char(face, ' ', &glyph);
    for (size_t i = 0; sizes && glyph && i < GLYPHS_SAMPLED; i++) {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE)) {
            return 0;
        }
        const FT_Outline *outline = &face->glyph->outline;
        sizes = sizes_for_outline(sizes, outline, face->units_per_EM);
        glyphs += outline->n_points > 0;
        points += (size_t)outline->n_points;
        code = FT_Get_Next_Char(face, code, &glyph);
    }
    if (!sizes || glyphs < FEWEST_GLYPHS || points < glyphs * FEWEST_POINTS_EACH) {
        return 0;
    }
    uint32_t size = SMALLEST_GRID;
    for (; !(sizes & 1); sizes >>= 1) {
        size++;
    }
    return size;
}

uint32_t face_pixel_size(FT_Face face, uint32_t grid)
{
    const TT_Header *head = FT_Get_Sfnt_Table(face, FT_SFNT_HEAD);
    const uint32_t stated = head ? head->Lowest_Rec_PPEM : 0;
    return stated && stated % grid == 0 ? stated : grid;
}
