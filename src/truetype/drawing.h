/* Draws one glyph, of whichever kind it is. Several threads may do so at once, each with its face.
 */
#ifndef FNTC_TRUETYPE_DRAWING_H
#define FNTC_TRUETYPE_DRAWING_H

#include "truetype/colour/colr.h"
#include "truetype/effects.h"
#include "truetype/face.h"

#include <stdatomic.h>

/* A step takes some nanoseconds. Glyphs can share their parts, so a small file can ask for many. */
#define LIMIT_FONT_STEPS (UINT64_C(1) << 32)

typedef enum {
    DRAWN,
    PAST_LIMIT, /* on the pixels or the steps of the whole font */
    TOO_COMPLEX,
    UNDRAWABLE,
    MISPLACED_OUTLINE,
    DAMAGED_LAYERS,
    DAMAGED_BITMAP,
    ONLY_SVG,
    ONLY_COLOURS, /* so there is no outline for a distance field */
} GlyphOutcome;

typedef struct {
    Arena *arena;
    const TrueTypeOptions *options;
    const Typeface *typeface;
    double pixels_per_unit;
    Styling styling;
    const Palette *distances;
    Colr colr;
    SfntTable svg;
    atomic_uint_least64_t bytes, steps; /* of all glyphs so far */
} Rasteriser;

/* The pixels round a glyph's ink that a distance field takes. */
static inline uint32_t field_margin(const TrueTypeOptions *options)
{
    return (options->distance_range + 1) / 2;
}

/* Sets the advance, the image and its place. Here y counts from the baseline. */
GlyphOutcome draw_glyph(Rasteriser *drawing, const Face *face, uint32_t index, Glyph *glyph);
/* For an outcome after PAST_LIMIT. */
void outcome_report(Job *job, const Rasteriser *drawing, const Glyph *glyph, GlyphOutcome outcome);
/* How many rows a glyph rises above the baseline when it is drawn plainly; 0 if it cannot be. */
uint32_t glyph_rise(const Rasteriser *drawing, const Face *face, uint32_t index);

#endif
