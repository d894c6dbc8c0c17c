/* Spots of ink, sorted into bands across the sheet. A row of letters is one band, or a few where
 * its dots and accents lie clear of all else. */
#ifndef FNTC_FORMAT_SHEET_BANDS_H
#define FNTC_FORMAT_SHEET_BANDS_H

#include "format/sheet/blobs.h"

typedef struct {
    Rect box;
    Rects spots; /* by their left edge */
} InkBand;

typedef VEC(InkBand) InkBands;

/* `spots` come by their top edge. */
InkBands bands_of(Arena *arena, const Rects *spots);
/* The spots of some bands from left to right, with those above one another made one. */
Rects bands_stack(Arena *arena, const InkBand *bands, size_t count);

#endif
