/* Draws one glyph, of whichever kind it is. Several threads may do so at once, each with its face.
 */
#ifndef FNTC_TRUETYPE_DRAWING_H
#define FNTC_TRUETYPE_DRAWING_H

#include "truetype/colr.h"
#include "truetype/effects.h"
#include "truetype/face.h"

#include <stdatomic.h>

typedef enum {
    DRAWN,
    NO_ROOM, /* the font has passed the limit on pixels */
    TOO_COMPLEX,
    UNDRAWABLE,
    MISPLACED_OUTLINE,
    DAMAGED_LAYERS,
    DAMAGED_BITMAP,
    ONLY_SVG,
    ONLY_COLOURS, /* so there is no outline for a distance field */
} Outcome;

typedef struct {
    Arena *arena;
    const TrueTypeOptions *options;
    const Typeface *typeface;
    double pixels_per_unit;
    Styling styling;
    const Palette *distances;
    Colr colr;
    SfntTable svg;
    atomic_uint_least64_t bytes; /* of all glyphs so far */
} Drawing;

/* Sets the advance, the image and its place. Here y counts from the baseline. */
Outcome draw_glyph(Drawing *drawing, const Face *face, uint32_t index, Glyph *glyph);
/* How many rows a glyph rises above the baseline when it is drawn plainly; 0 if it cannot be. */
uint32_t glyph_rise(const Drawing *drawing, const Face *face, uint32_t index);

#endif
