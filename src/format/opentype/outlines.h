/* A font's glyphs as outlines and coloured layers, ready for the tables. */
#ifndef FNTC_FORMAT_OPENTYPE_OUTLINES_H
#define FNTC_FORMAT_OPENTYPE_OUTLINES_H

#include "format/writer.h"

/* Glyphs, layers and colours are all counted in 16 bits. */
enum { MOST_RECORDS = UINT16_MAX };
/* After .notdef, and the .null that early readers of COLR want. */
enum { FIRST_CHARACTER_GLYPH = 2 };

typedef struct {
    int32_t advance;
    Rect box;  /* from the pen on the baseline, with y downwards */
    Str bytes; /* for `glyf` */
    uint32_t first_layer, layer_count;
} TracedGlyph;

typedef struct {
    uint32_t glyph, entry;
} TracedLayer;

typedef struct {
    const Font *font;
    int32_t size, units; /* pixels to the em, and units to a pixel */
    Bank characters;     /* in the order of their glyphs */
    VEC(TracedGlyph) glyphs;
    VEC(TracedLayer) layers;
    VEC(const Colour *) entries; /* of the palettes: each has a colour for every bank */
    size_t most_points, most_contours;
} TracedFont;

/* Fills in what follows `characters`. The font's banks are cut to their ink, and differ only in
 * colour. False, with a message, if that takes more than the format can count. */
bool outlines_trace(Writer *writer, TracedFont *traced);

#endif
