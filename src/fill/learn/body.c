#include "fill/learn/body.h"

#include "fill/pixels.h"

#include <stdlib.h>

int32_t colour_difference(Channels a, Channels b)
{
    return (3 * abs(a.red - b.red) + 4 * abs(a.green - b.green) + 2 * abs(a.blue - b.blue)) / 9;
}

static int32_t cover_of(const BodyRule *rule, Channels pixel, int32_t y)
{
    const int64_t row = clamp(y, rule->rows.from, rule->rows.to - 1) - rule->rows.from;
    int32_t cover = MIN(COVERED, pixel.alpha * COVERED / rule->opacity);
    for (size_t i = 0; i < rule->edge_count && cover; i++) {
        const int32_t contrast = rule->edges[i].contrast[row];
        cover =
            cover * MIN(colour_difference(pixel, rule->edges[i].colours[row]), contrast) / contrast;
    }
    return cover;
}

Mask body_by_colour(Arena *arena, const BodyRule *rule, const Glyph *glyph)
{
    const Mask body = mask_new(arena, glyph_box(glyph));
    for (int32_t y = body.y; y < mask_bottom(&body); y++) {
        for (int32_t x = body.x; x < mask_right(&body); x++) {
            *mask_cell(&body, x, y) =
                (uint8_t)cover_of(rule, channels_of(glyph_colour(glyph, x, y)), y);
        }
    }
    return body;
}

Mask body_of(Arena *arena, const BodyRule *rule, const Glyph *glyph)
{
    Mask body = body_by_colour(arena, rule, glyph);
    if (mask_is_blank(&body)) {
        /* It is all in the colour of the others' edge. */
        body =
            body_by_colour(arena, &(BodyRule){.rows = rule->rows, .opacity = rule->opacity}, glyph);
    }
    for (int32_t y = body.y; y < mask_bottom(&body); y++) {
        for (int32_t x = body.x; x < mask_right(&body); x++) {
            /* Away from the border, a colour between the two is shading. */
            if (!rule->is_soft || !mask_is_on_border(&body, x, y)) {
                *mask_cell(&body, x, y) = mask_is_set(&body, x, y) ? COVERED : 0;
            }
        }
    }
    return body;
}
