/* The connected pieces of what is not ground, found in one pass over the pixels. */
#ifndef FNTC_FORMAT_SHEET_BLOBS_H
#define FNTC_FORMAT_SHEET_BLOBS_H

#include "diag/job.h"
#include "raster/rect.h"

typedef VEC(Rect) Rects;

/* Ink from `left` up to `right` in one row of pixels. */
typedef struct {
    uint16_t left, right;
    uint32_t blob;
} InkRun;

typedef struct {
    Rects boxes; /* by their top edge */
    VEC(InkRun) runs;
    uint32_t *first_run; /* of each row of pixels, and of the one after the last */
} Blobs;

/* The lines of a grid: before pixel `first`, and again every `pitch`. None if that is 0. */
typedef struct {
    uint32_t pitch, first;
} Seams;

typedef struct {
    Colour ground;
    bool clear_is_ink;
} BlobSearch;

/* False, with a message, if there are more than any font has. */
bool blobs_find(Job *job, Span at, const Image *image, const BlobSearch *search, Blobs *blobs);
/* Cuts the blobs that are larger than a cell along the seams. */
bool blobs_part(Job *job, Span at, const Image *image, Seams columns, Seams rows, Blobs *blobs);
/* The index of the first run in row `y` that reaches past `x`, or the row's end. */
uint32_t blobs_seek(const Blobs *blobs, int32_t x, int32_t y);
/* The boxes that lie in no other, by their top edge. `width` is the image's. */
Rects blobs_outermost(Arena *arena, const Blobs *blobs, uint32_t width);
/* For `sort`. */
int rect_order_by_left(const void *a, const void *b);

#endif
