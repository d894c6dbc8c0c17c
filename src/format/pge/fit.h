/* Turns glyph metrics into PGE's terms: one cell, and two paddings for each glyph. */
#ifndef FNTC_FORMAT_PGE_FIT_H
#define FNTC_FORMAT_PGE_FIT_H

#include "format/writer.h"

typedef struct {
    int32_t left, right;
} Paddings;

/* In pixels of the screen. */
typedef struct {
    int32_t width, height; /* of a cell */
    int32_t x, y;          /* glyph-offset */
    int32_t spacing;       /* interletter-space */
    int32_t scale;         /* texture-scale, which divides the cell and the places of all ink */
    Paddings *paddings;    /* for each glyph */
} Fit;

/* Keeps the font's own cell if it has one that holds the glyphs. Changes those that no paddings can
 * express, and reports them as losses. */
Fit fit_glyphs(Writer *writer, Font *font);
/* Fits glyphs, cut to their ink, to the font's own cell. Returns NULL, or one that does not fit. */
const Glyph *fit_to_own_cell(const Writer *writer, const Font *font, const Bank *glyphs, Fit *fit);

#endif
