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

Mask hollow_of(Arena *arena, const Glyph *glyph, int32_t opacity)
{
    enum { OUTSIDE, OUTLINE, INSIDE };
    static const CellPoint steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Mask hollow = mask_new(arena, glyph_box(glyph));
    const Mask reached = mask_new(arena, rect_grown(glyph_box(glyph), 1));
    CellPoint *cells = NEW_ARRAY(arena, CellPoint, (size_t)(reached.width * reached.height));
    size_t count = 0;
    cells[count++] = (CellPoint){reached.x, reached.y};
    reached.cover[0] = COVERED;
    for (int32_t layer = OUTSIDE; layer <= INSIDE; layer++) {
        for (size_t i = 0; i < count * COUNT_OF(steps); i++) {
            const CellPoint from = cells[i / COUNT_OF(steps)];
            const CellPoint step = steps[i % COUNT_OF(steps)];
            const CellPoint to = {from.x + step.x, from.y + step.y};
            if (!mask_holds(&reached, to.x, to.y) || mask_is_set(&reached, to.x, to.y) ||
                (glyph_alpha(glyph, to.x, to.y) * 2 > opacity) != (layer == OUTLINE)) {
                continue;
            }
            *mask_cell(&reached, to.x, to.y) = COVERED;
            cells[count++] = to;
            if (layer == INSIDE) {
                *mask_cell(&hollow, to.x, to.y) = COVERED;
            }
        }
    }
    return hollow;
}

Mask body_by_colour(Arena *arena, const BodyRule *rule, const Glyph *glyph)
{
    if (rule->is_hollow) {
        return hollow_of(arena, glyph, rule->opacity);
    }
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
