/* The deltas by which a variable font's numbers follow its axes. */
#ifndef FNTC_TRUETYPE_VARIATIONS_H
#define FNTC_TRUETYPE_VARIATIONS_H

#include "truetype/sfnt.h"

enum { AXIS_END = 1 << 14 };

/* A place on each axis, from -AXIS_END to AXIS_END. Empty at the font's default. */
typedef VEC(int32_t) Location;

/* An item variation store at one location. All zeros is one without deltas. */
typedef struct {
    uint64_t at;
    const double *weights; /* of its regions */
    uint32_t region_count;
} Variations;

/* `at` may be 0. */
Variations variations_open(Arena *arena, SfntTable *table, uint64_t at, const Location *location);
/* `index` holds the outer index in its high half and the inner one in its low half. */
double variations_delta(const Variations *variations, SfntTable *table, uint32_t index);

#endif
