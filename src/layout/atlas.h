/* Packs images tightly onto pages of one size. Images that look the same share a place. */
#ifndef FNTC_LAYOUT_ATLAS_H
#define FNTC_LAYOUT_ATLAS_H

#include "layout/page.h"

typedef struct {
    uint32_t page, x, y;
} Spot;

typedef struct {
    Page *pages; /* at least one, encoded */
    size_t page_count;
    Spot *spots; /* one for each image; all zeros for an empty one */
} Atlas;

bool atlas_pack(Job *job, Span at, const Image *images, size_t count, const PageOptions *options,
                Atlas *atlas);

#endif
