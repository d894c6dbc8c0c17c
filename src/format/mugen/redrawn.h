/* An image editor keeps a picture's colours, but seldom its indexes, which the banks go by. */
#ifndef FNTC_FORMAT_MUGEN_REDRAWN_H
#define FNTC_FORMAT_MUGEN_REDRAWN_H

#include "image/image.h"

/* Makes the image hold the indexes of `palette`. One that still has all 256 entries, with the first
 * transparent, keeps its own. If a colour is not in the palette, the image becomes true colour and
 * the result is false. */
bool redrawn_to_indexes(Arena *arena, Image *image, const Palette *palette);

#endif
