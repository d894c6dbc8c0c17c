/* Turns glyph metrics into PGE's terms: one cell size, and two paddings for each glyph. */
#ifndef FNTC_FORMAT_PGE_FIT_H
#define FNTC_FORMAT_PGE_FIT_H

#include "format/writer.h"

typedef struct {
    int32_t left, right;
} Paddings;

typedef struct {
    uint32_t width, height; /* of a cell */
    int32_t top;            /* of a cell, from the top of the line; 0 or less */
    Paddings *paddings;     /* for each glyph */
} Fit;

/* Changes the glyphs that no paddings can express, and reports them as losses. */
Fit fit_glyphs(Writer *writer, Font *font);

#endif
