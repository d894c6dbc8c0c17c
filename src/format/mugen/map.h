/* The [Map] of a version 1 font: which columns of the strip each character takes. */
#ifndef FNTC_FORMAT_MUGEN_MAP_H
#define FNTC_FORMAT_MUGEN_MAP_H

#include "format/mugen/definition.h"

typedef struct {
    uint32_t codepoint;
    int32_t column, width; /* may be negative */
    bool replaced;         /* by a later line for the same character */
    Span origin;
} MapCell;

typedef VEC(MapCell) MapCells;

MapCells map_cells(Reader *reader, const Definition *def);

#endif
