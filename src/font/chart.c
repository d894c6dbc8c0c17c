/* Every glyph of a bank on one sheet. */
#include "font/draw.h"

enum { CHART_GUTTER = 2, OUTSIZED = 4 };

static int order_sizes(const void *left, const void *right)
{
    return ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

static uint32_t longer_side(const Glyph *glyph)
{
    return MAX(glyph->image.width, glyph->image.height);
}

Rect chart_usual_cell(Arena *arena, const Bank *ink)
{
    uint32_t *sides = NEW_ARRAY(arena, uint32_t, ink->count + 1);
    size_t count = 0;
    for (size_t i = 0; i < ink->count; i++) {
        if (!image_is_empty(&ink->glyphs[i].image)) {
            sides[count++] = longer_side(&ink->glyphs[i]);
        }
    }
    sort(sides, count, sizeof *sides, order_sizes);
    Glyphs usual = {0};
    for (size_t i = 0; i < ink->count; i++) {
        if (longer_side(&ink->glyphs[i]) < OUTSIZED * sides[count / 2]) {
            VEC_PUSH(arena, &usual, ink->glyphs[i]);
        }
    }
    return bank_extent(&(Bank){.glyphs = usual.items, .count = usual.count});
}

/* The cell, or the glyph's own extent along an axis where it sticks out of that. */
static Rect box_for(const Glyph *glyph, Rect cell)
{
    const Image *image = &glyph->image;
    if (image_is_empty(image)) {
        return cell;
    }
    if (glyph->x < cell.x || (uint32_t)(glyph->x - cell.x) + image->width > cell.width) {
        cell.x = glyph->x;
        cell.width = image->width;
    }
    if (glyph->y < cell.y || (uint32_t)(glyph->y - cell.y) + image->height > cell.height) {
        cell.y = glyph->y;
        cell.height = MAX(image->height, cell.height);
    }
    return cell;
}

TextLayout chart_lay_out_grid(Arena *arena, const Bank *ink, size_t columns, uint32_t gutter)
{
    const Rect cell = chart_usual_cell(arena, ink);
    const int64_t step = cell.width + gutter;
    TextLayout layout = {.line_step = cell.height + gutter};
    size_t column = columns;
    int64_t top = 0;
    for (size_t i = 0; i < ink->count; i++) {
        const Rect box = box_for(&ink->glyphs[i], cell);
        const size_t span = (size_t)divide_up(box.width + gutter, (uint64_t)step);
        if (column + span > columns) {
            top = layout.lines ? layout.height + gutter : 0;
            layout.lines++;
            column = 0;
        }
        VEC_PUSH(arena, &layout.stamps,
                 (Stamp){.glyph = &ink->glyphs[i],
                         .pen = (int64_t)column * step - box.x,
                         .top = top - box.y});
        column += span;
        layout.width = MAX(layout.width, (int64_t)column * step - gutter);
        layout.height = MAX(layout.height, top + box.height);
    }
    return layout;
}

TextLayout chart_lay_out(Arena *arena, const Bank *ink)
{
    size_t columns = 16;
    while (columns * columns * 2 < ink->count) {
        columns *= 2;
    }
    return chart_lay_out_grid(arena, ink, columns, CHART_GUTTER);
}
