/* A graphics card that filters a page mixes each edge pixel with the clear ones beside it. If those
 * are black, light text gets a dark rim. So they take the colour of the ink, and stay clear. */
#ifndef FNTC_IMAGE_RIM_H
#define FNTC_IMAGE_RIM_H

#include "image/image.h"

/* `page` is true colour, with its hidden colours cleared. */
void rim_paint_colours(const Image *page);
/* If all ink has one colour, whatever its alpha, it is enough to give index 0 that colour. */
bool rim_paint_ground(Palette *palette, uint32_t count);
/* `page` uses the first `*count` colours of `palette`, sorted by alpha, of which only index 0 is
 * clear. Where the palette has too little room, similar colours of the rim share an entry. False,
 * with nothing changed, if they would then be far off. */
bool rim_paint_indexes(const Image *page, Palette *palette, uint32_t *count);

#endif
