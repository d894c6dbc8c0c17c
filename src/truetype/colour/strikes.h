/* The colour bitmaps of CBDT and sbix fonts, which come in a few sizes called strikes. */
#ifndef FNTC_TRUETYPE_COLOUR_STRIKES_H
#define FNTC_TRUETYPE_COLOUR_STRIKES_H

#include "truetype/colour/canvas.h"
#include "truetype/face.h"

typedef enum { STRIKE_FOUND, STRIKE_ABSENT, STRIKE_DAMAGED } StrikeResult;

/* Selects the smallest strike that need not be enlarged, or else the largest. Returns by how much
 * it must be enlarged. */
double strike_select(FT_Face strikes, uint32_t size);
/* Loads a glyph from that strike, or from another if only that has it. */
StrikeResult strike_load(FT_Face strikes, uint32_t size, uint32_t glyph, double *scale);
/* Of the loaded bitmap, in pixels from the pen, with y downwards. */
Rect strike_box(FT_Face strikes, double scale);
/* Resizes the loaded bitmap onto a canvas with that box. One without colours gets `ink`. */
bool strike_paint(Arena *scratch, FT_Face strikes, double scale, Colour ink, const Canvas *canvas);

#endif
