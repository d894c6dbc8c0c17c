/* How far each pixel lies inside or outside a body. */
#ifndef FNTC_FILL_LEARN_DEPTH_H
#define FNTC_FILL_LEARN_DEPTH_H

#include "fill/forms.h"

enum { DEPTH_LEVELS = 64, DEPTH_OF_BORDER = DEPTH_LEVELS / 2 };

/* Levels in place of coverage, for each pixel of `box`: DEPTH_OF_BORDER and more inside the body,
 * less outside. They are finest near the border. */
Mask depth_of(Arena *arena, const Mask *body, Rect box);

#endif
