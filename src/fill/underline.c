#include "fill/underline.h"

#include "fill/compose/layers.h"
#include "fill/pixels.h"

/* Whether the ink of a row reaches from one neighbour to the other. */
static bool spans_row(const Glyph *glyph, int32_t y)
{
    int32_t inked = 0;
    for (int32_t x = glyph->x; glyph_holds(glyph, x, y); x++) {
        if (glyph_alpha(glyph, x, y)) {
            inked++;
        }
    }
    return glyph->advance > 0 && inked >= MIN((int32_t)glyph->image.width, glyph->advance);
}

static bool all_span_row(const Glyph *letters, size_t count, int32_t y)
{
    for (size_t i = 0; i < count; i++) {
        if (!spans_row(&letters[i], y)) {
            return false;
        }
    }
    return true;
}

/* A letter may stand in its line, so this takes the column whose colour most others have too. */
static int32_t plainest_column(const Glyph *letter, int32_t y)
{
    int32_t best = letter->x;
    int32_t most = 0;
    for (int32_t x = letter->x; glyph_holds(letter, x, y); x++) {
        int32_t alike = 0;
        for (int32_t other = letter->x; glyph_holds(letter, other, y); other++) {
            if (glyph_colour(letter, x, y) == glyph_colour(letter, other, y)) {
                alike++;
            }
        }
        if (alike > most && glyph_alpha(letter, x, y)) {
            most = alike;
            best = x;
        }
    }
    return best;
}

Underline underline_find(const Glyph *letters, size_t count)
{
    enum { LINES_IN_A_LETTER = 3 };
    const Glyph *first = &letters[0];
    const int32_t bottom = rect_bottom(glyph_box(first));
    int32_t top = bottom;
    while (top > first->y && all_span_row(letters, count, top - 1)) {
        top--;
    }
    if (top == bottom || (bottom - top) * LINES_IN_A_LETTER > bottom - first->y) {
        return (Underline){0};
    }
    Interval columns = {first->x, rect_right(glyph_box(first))};
    while (!glyph_alpha(first, columns.from, top)) {
        columns.from++;
    }
    while (!glyph_alpha(first, columns.to - 1, top)) {
        columns.to--;
    }
    Underline line = {*first, columns.from, columns.to - first->advance};
    const int32_t x = plainest_column(first, top) - first->x;
    glyph_set_ink(&line.column, &first->image,
                  rect_between(x, top - first->y, x + 1, bottom - first->y));
    return line;
}

Glyph underline_remove(Arena *arena, const Underline *line, const Glyph *glyph)
{
    const Glyph *column = &line->column;
    const Palette *palette = glyph->image.palette;
    if (image_is_empty(&column->image) || image_is_empty(&glyph->image) ||
        !spans_row(glyph, column->y) || (palette && clear_index(palette) == PALETTE_SIZE)) {
        return *glyph;
    }
    Glyph bare = *glyph;
    bare.image = image_copy(arena, &glyph->image);
    const int32_t bottom = rect_bottom(glyph_box(column));
    for (int32_t x = bare.x; glyph_holds(&bare, x, column->y); x++) {
        const bool tail_crosses =
            glyph_alpha(glyph, x, column->y - 1) && glyph_alpha(glyph, x, bottom);
        for (int32_t y = column->y; y < bottom && !tail_crosses; y++) {
            if (glyph_colour(glyph, x, y) == glyph_colour(column, column->x, y)) {
                glyph_erase(&bare, x, y);
            }
        }
    }
    return glyph_cut_to_ink(bare);
}

Glyph underline_add(Arena *arena, const Underline *line, const Glyph *glyph)
{
    const int32_t width = glyph->advance + line->right - line->left;
    if (image_is_empty(&line->column.image) || glyph->advance <= 0 || width <= 0) {
        return *glyph;
    }
    const Image *column = &line->column.image;
    Piece under = {.glyph = line->column};
    under.glyph.x = line->left;
    under.glyph.image = image_new(arena, (uint32_t)width, column->height, column->palette);
    for (uint32_t x = 0; x < (uint32_t)width; x++) {
        image_blit(&under.glyph.image, x, 0, column);
    }
    return piece_over(arena, &(Piece){.glyph = *glyph}, &under).glyph;
}
