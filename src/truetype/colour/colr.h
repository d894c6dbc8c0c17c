/* The COLR and CPAL tables: glyphs made of coloured layers, and version 1's graphs of paints.
 * FreeType lists the paints but does not draw them, and its interface to them is not stable. */
#ifndef FNTC_TRUETYPE_COLOUR_COLR_H
#define FNTC_TRUETYPE_COLOUR_COLR_H

#include "truetype/colour/canvas.h"
#include "truetype/distance/shape.h"
#include "truetype/variations.h"

/* Each glyph is painted with a copy, so that damage and steps are its own. */
typedef struct {
    SfntTable table, palettes;
    Variations variations;
    Colour foreground;
    /* Places in the table; 0 for what it lacks. */
    uint64_t graphs, graph_layers, clips, index_map;
} Colr;

/* Check both tables for damage afterwards. */
Colr colr_open(Arena *arena, const Sfnt *sfnt, const Location *location, Colour foreground);

/* The root paint of a glyph of version 1, or 0. */
uint64_t colr_graph(Colr *colr, uint32_t glyph);
/* The first of the `count` records of a glyph and a colour that make a glyph of version 0, or 0. */
uint64_t colr_layers(Colr *colr, uint32_t glyph, uint32_t *count);
bool colr_has_glyph(const Colr *colr, uint32_t glyph);
/* In font units, with y upwards. False if the glyph has none. */
bool colr_clip_box(Colr *colr, uint32_t glyph, ExactBox *box);
Tint colr_tint(Colr *colr, uint32_t index, double opacity);

enum { COLR_MOST_FIELDS = 6, COLR_ONE = 1 << 14 };

typedef struct {
    double at[COLR_MOST_FIELDS];
} Fields;

/* `base_at` is the place of a record's index for its deltas, or 0 if it does not vary. */
double colr_delta(Colr *colr, uint64_t base_at, uint32_t field);
/* Reads `count` signed numbers of `size` bytes. If they vary, that index follows them. */
Fields colr_fields(Colr *colr, uint64_t at, size_t count, size_t size, bool varies);

/* x' = xx * x + xy * y + dx */
typedef struct {
    double xx, yx, xy, yy, dx, dy;
} Transform;

static inline ExactPoint transform_point(const Transform *by, ExactPoint point)
{
    return (ExactPoint){by->xx * point.x + by->xy * point.y + by->dx,
                        by->yx * point.x + by->yy * point.y + by->dy};
}

/* The transform of the paint at `at`, whose format is from 12 to 31, and then `outer`. */
Transform colr_transform(Colr *colr, uint64_t at, const Transform *outer);

typedef struct {
    double offset;
    Tint tint;
    uint32_t position; /* in the table, for ties */
} ColourStop;

/* A solid colour or a gradient. */
typedef struct {
    uint32_t format; /* the one that does not vary */
    Tint solid;
    ColourStop *stops;
    uint32_t stop_count, extend;
    Fields geometry;
    Transform from_pixels;
} Brush;

Brush brush_solid(Tint tint);
/* For the paint at `at`, whose format is from 2 to 9. */
Brush brush_read(Arena *arena, Colr *colr, uint64_t at, const Transform *to_pixels);
Tint brush_at(const Brush *brush, ExactPoint pixel);

typedef enum { PAINTED, PAINT_DAMAGED, PAINT_TOO_COMPLEX } PaintResult;

typedef struct {
    Arena *scratch;
    FT_Face face;
    const Colr *colr;
    double pixels_per_unit;
    uint64_t steps; /* taken so far */
} PaintJob;

/* The box is in pixels from the pen, with y downwards. */
PaintResult colr_measure(PaintJob *job, uint32_t glyph, Rect *box);
PaintResult colr_paint(PaintJob *job, uint32_t glyph, const Canvas *canvas);

#endif
