/* A glyph's outline as short straight lines, in pixels from the pen, with y downwards. */
#ifndef FNTC_TRUETYPE_DISTANCE_SHAPE_H
#define FNTC_TRUETYPE_DISTANCE_SHAPE_H

#include "raster/mask.h"

#include <ft2build.h>
#include FT_OUTLINE_H

/* Functions with `steps` add to them, and fail once they have passed the limit. */
enum { LIMIT_SHAPE_LINES = 1 << 15, LIMIT_SHAPE_STEPS = 1 << 28 };

typedef struct {
    double x, y;
} ExactPoint;

typedef struct {
    ExactPoint least, most;
} ExactBox;

typedef struct {
    ExactPoint from, to;
    uint32_t next;    /* the line that follows it round its contour */
    int32_t ink_side; /* of an edge: 1 if the ink is on its right, and -1 if on its left */
} Line;

typedef VEC(Line) Polyline;

static inline ExactPoint point_between(ExactPoint a, ExactPoint b, double along)
{
    return (ExactPoint){a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along};
}

/* Whether they are one, but for rounding. */
static inline bool points_meet(ExactPoint a, ExactPoint b)
{
    const double x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y < 1e-9;
}

/* For a line that is not level. */
static inline double line_x_at(const Line *line, double y)
{
    return point_between(line->from, line->to, (y - line->from.y) / (line->to.y - line->from.y)).x;
}

static inline int32_t line_winding(const Line *line)
{
    return line->to.y > line->from.y ? 1 : -1;
}

static inline ExactBox bounds_union(ExactBox a, ExactBox b)
{
    return (ExactBox){{MIN(a.least.x, b.least.x), MIN(a.least.y, b.least.y)},
                      {MAX(a.most.x, b.most.x), MAX(a.most.y, b.most.y)}};
}

static inline ExactBox line_bounds(const Line *line)
{
    return bounds_union((ExactBox){line->from, line->from}, (ExactBox){line->to, line->to});
}

/* `scale` is the pixels in a unit of the outline. False if there are too many lines. */
bool shape_flatten(Arena *arena, FT_Outline *outline, double scale, Polyline *shape);
/* There must be a line. */
ExactBox shape_bounds(const Line *lines, size_t count);
/* The whole pixels that hold the bounds and `margin` round them. */
Rect bounds_box(ExactBox bounds, double margin);

/* The parts of the lines that have ink on one side only: where contours overlap or abut, the rest
 * lies within the ink. Each is there once, and its `next` means nothing. Also false if they cross
 * too often. */
bool shape_edges(Arena *arena, const Polyline *shape, Polyline *edges, uint64_t *steps);

/* A cell of a field gets 255 x (middle + d / range), where d is the distance from its centre to
 * the nearest edge, and is positive in the ink. */
typedef struct {
    double range, middle;
} FieldRamp;

bool shape_field(Arena *scratch, const Polyline *shape, const Polyline *edges, FieldRamp ramp,
                 const Mask *field, uint64_t *steps);
/* A multi-channel field, in a true-colour image that lies at `box`. The median of red, green and
 * blue is the distance with mitred corners. Alpha is the true distance, or opaque. */
typedef struct {
    Image image;
    Rect box;
    double range;
    bool is_opaque;
} ChannelField;

bool shape_channels(Arena *scratch, const Polyline *shape, const Polyline *edges,
                    const ChannelField *field, uint64_t *steps);
/* Its last step: changes the pixels between which a shader would draw something else than `shape`.
 */
bool channels_mend(Arena *scratch, const Polyline *shape, const ChannelField *field,
                   uint64_t *steps);

#endif
