/* Lays a font's cells out on textures whose grids every engine version cuts exactly. */
#ifndef FNTC_FORMAT_PGE_GRID_H
#define FNTC_FORMAT_PGE_GRID_H

#include "format/pge/fit.h"

typedef struct {
    uint32_t page, row, column;
    uint32_t share; /* how many earlier glyphs have this cell too */
} CellPlace;

typedef struct {
    Page *pages; /* encoded */
    size_t page_count;
    uint32_t cell_width, cell_height; /* in pixels of the textures */
    CellPlace *cells;                 /* for each glyph */
} CellGrid;

bool grid_lay_out(Writer *writer, Span at, const Bank *glyphs, const Fit *fit, CellGrid *grid);

#endif
