/* Scaling by a fraction makes some columns, or rows, one pixel wider than the others. A ruler picks
 * which, so that strokes of one width all get one width again, and none is lost. */
#ifndef FNTC_RASTER_RULER_H
#define FNTC_RASTER_RULER_H

#include "raster/tone.h"

/* Factors are in 65536ths. */
enum { FACTOR_ONE = 1 << 16, WIDEST_EVEN_STROKE = 12 };

static inline int32_t length_scaled(int32_t length, uint32_t factor)
{
    const int64_t most = (int64_t)INT32_MAX * FACTOR_ONE;
    return round_div(clamp((int64_t)length * factor, -most, most), FACTOR_ONE);
}

/* The line between two cells. */
typedef struct {
    int32_t place; /* after scaling */
    uint64_t hold; /* the cost of moving it by a pixel; UINT32_MAX pins it */
    uint32_t strokes[WIDEST_EVEN_STROKE][TONE_COUNT]; /* how many end here, by width less 1 */
} RulerEdge;

typedef struct {
    int32_t first, count; /* cells */
    RulerEdge *edges;     /* one more */
} CellRuler;

/* Spreads the cells evenly over `length` pixels from `place` on. */
CellRuler ruler_new(Arena *arena, int32_t first, int32_t count, int32_t place, int32_t length);
/* Counts the strokes in the rows of a mask of tones, whose columns all lie on the ruler. */
void ruler_measure(const CellRuler *ruler, const Mask *tones);
/* Moves edges by a pixel where that makes the measured strokes more even. */
void ruler_settle(Arena *arena, const CellRuler *ruler, uint32_t factor);

#endif
