/* Redraws an image on the cells of two rulers, with no colour but its own. */
#ifndef FNTC_RASTER_STRETCH_H
#define FNTC_RASTER_STRETCH_H

#include "raster/ruler.h"

/* Index 0 of an indexed image must be clear. With the image's `tones`, the steps of slanted and
 * round edges are cut off; with NULL, every pixel becomes a block. */
Image image_stretch(Arena *arena, const Image *image, const CellRuler *columns,
                    const CellRuler *rows, const Mask *tones);

#endif
