/* On a tight grid, letters touch their neighbours. Few strokes cross its lines, which shows them.
 */
#ifndef FNTC_FORMAT_SHEET_SEAMS_H
#define FNTC_FORMAT_SHEET_SEAMS_H

#include "format/sheet/blobs.h"

/* False if there are none that would part letters. */
bool seams_find(Arena *arena, const Blobs *blobs, const Image *image, Seams *columns, Seams *rows);

#endif
