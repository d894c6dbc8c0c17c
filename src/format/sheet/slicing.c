/* Whether the lines of a grid run through letters. */
#include "format/sheet/ground.h"
#include "format/sheet/importing.h"

/* Letters that fill their cells may touch, so it takes this share of them: one in so many. */
enum { SLICED_SHARE = 4 };

typedef enum { EDGE_RIGHT, EDGE_BELOW } CellEdge;

static bool has_ink(const Image *sheet, int32_t x, int32_t y)
{
    return (uint32_t)x < sheet->width && (uint32_t)y < sheet->height &&
           colour_as_seen(image_pixel(sheet, (uint32_t)x, (uint32_t)y));
}

static bool ink_crosses(const Importing *importing, Rect cell, CellEdge edge)
{
    const Image *sheet = &importing->sheet;
    const PixelPair gutter = importing->options->gutter;
    const int32_t right = rect_right(cell);
    const int32_t bottom = rect_bottom(cell);
    for (int32_t y = cell.y; edge == EDGE_RIGHT && y < bottom; y++) {
        if (has_ink(sheet, right - 1, y) && has_ink(sheet, right + (int32_t)gutter.x, y)) {
            return true;
        }
    }
    for (int32_t x = cell.x; edge == EDGE_BELOW && x < right; x++) {
        if (has_ink(sheet, x, bottom - 1) && has_ink(sheet, x, bottom + (int32_t)gutter.y)) {
            return true;
        }
    }
    return false;
}

/* Then the letters are parted there, and not at the edge. */
static bool has_blank_line(const Image *sheet, Rect cell, CellEdge edge)
{
    const int32_t lines = (int32_t)(edge == EDGE_RIGHT ? cell.width : cell.height);
    for (int32_t i = 0; i < lines; i++) {
        const Rect line = edge == EDGE_RIGHT ? (Rect){cell.x + i, cell.y, 1, cell.height}
                                             : (Rect){cell.x, cell.y + i, cell.width, 1};
        if (ground_fills(sheet, line, 0)) {
            return true;
        }
    }
    return false;
}

void grid_check_slicing(Importing *importing)
{
    const Finds *cells = &importing->finds;
    size_t sliced = 0;
    for (size_t i = 0; i < cells->count; i++) {
        Find *cell = &cells->items[i];
        for (CellEdge edge = EDGE_RIGHT; edge <= EDGE_BELOW && !cell->is_doubtful; edge++) {
            cell->is_doubtful = ink_crosses(importing, cell->box, edge) &&
                                has_blank_line(&importing->sheet, cell->box, edge);
        }
        sliced += cell->is_doubtful;
    }
    if (sliced && sliced * SLICED_SHARE >= cells->count) {
        const char *message =
            str_format(importing->job->arena, "the grid cuts through letters in %zu of %zu cells",
                       sliced, cells->count);
        import_show_finds(importing, import_warn(importing, message, NULL),
                          "check {?--cell}, {?--margin} and {?--gutter}; without them the letters "
                          "are found by their ink");
    }
}
