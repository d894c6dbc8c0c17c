#include "format/sheet/separator.h"

/* Marks the columns that have the colour in their first `rows` rows, and says if there is one. */
static bool mark_columns(const Image *strip, Colour separator, uint32_t rows, bool *is_separator)
{
    bool found = false;
    for (uint32_t x = 0; x < strip->width; x++) {
        uint32_t y = 0;
        while (y < rows && image_pixel(strip, x, y) == separator) {
            y++;
        }
        is_separator[x] = y == rows;
        if (is_separator[x]) {
            found = true;
        }
    }
    return found;
}

Cuts separator_cut(Arena *arena, const Image *strip, Colour separator)
{
    Cuts cuts = {0};
    bool *is_separator = NEW_ARRAY(arena, bool, strip->width);
    /* Whole columns come first, so that the glyphs may have the colour too. */
    if (!mark_columns(strip, separator, strip->height, is_separator)) {
        cuts.has_only_marks = true;
        if (!mark_columns(strip, separator, 1, is_separator)) {
            return cuts;
        }
    }
    for (uint32_t x = 0; x < strip->width; x++) {
        if (is_separator[x]) {
            continue;
        }
        if (x == 0 || is_separator[x - 1]) {
            VEC_PUSH(arena, &cuts.cells, (Rect){(int32_t)x, 0, 0, strip->height});
        }
        cuts.cells.items[cuts.cells.count - 1].width++;
    }
    return cuts;
}
