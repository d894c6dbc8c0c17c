/* Finds a chequered dither, in which two colours take turns along rows and columns. */
#ifndef FNTC_FILL_LEARN_DITHER_H
#define FNTC_FILL_LEARN_DITHER_H

#include "fill/learn/painter.h"

/* For each sample, 0 or 1: added to x + y, it makes all their chequers agree. NULL if the bodies
 * are not dithered. */
const uint8_t *dither_phases(Arena *arena, const Sample *samples, size_t count, Interval rows);

#endif
