/* Scaling a font by any factor, with its own colours and in every bank. */
#ifndef FNTC_FONT_RESTYLE_RESIZE_H
#define FNTC_FONT_RESTYLE_RESIZE_H

#include "font/font.h"
#include "raster/ruler.h"

/* All zeros leaves a font as it is. */
typedef struct {
    uint32_t factor; /* FACTOR_ONE is 1 */
    bool is_smooth;
} Resizing;

bool resizing_is_idle(Resizing resizing);
/* The factor, if it only makes a square of each pixel; else 0. */
uint32_t resizing_block_side(Resizing resizing);
/* The font's baseline must be settled. False if that would pass a limit. */
bool font_resize(Job *job, Font *font, Resizing resizing);

#endif
