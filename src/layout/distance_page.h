/* A page of distances takes as much memory as its glyphs, and most of the time that making them
 * leaves. So it is written and checked in strips. Ink is not: strips would make it larger. */
#ifndef FNTC_LAYOUT_DISTANCE_PAGE_H
#define FNTC_LAYOUT_DISTANCE_PAGE_H

#include "layout/page.h"

/* Empty unless the page holds channels, or distances that all have one palette. */
Str distance_page_encode(const Job *job, const Page *page);

/* Whether `png` is such a page, with each image in its place, which must lie inside it. That is
 * found out from all its bytes, but without the memory for the whole page. */
bool distance_page_holds(const Job *job, Str png, const Placements *placements);

#endif
