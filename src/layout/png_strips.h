/* A PNG of smooth pixels in strips of rows, each in a chunk of its own that needs no other. Any
 * program reads it as usual. We write and read it on all threads, with a strip for each in memory.
 */
#ifndef FNTC_LAYOUT_PNG_STRIPS_H
#define FNTC_LAYOUT_PNG_STRIPS_H

#include "diag/job.h"
#include "image/image.h"

/* In both, the strip's first row is the image's row `top`, and any thread may be calling. A
 * painter's strip is all zeros. */
typedef void StripPainter(const void *context, const Image *strip, uint32_t top);
typedef bool StripJudge(const void *context, const Image *strip, uint32_t top);

/* `shape` has the image's size and palette, and needs no pixels. */
Str png_encode_strips(const Job *job, const Image *shape, StripPainter *paint, const void *context);

/* Whether the file is a sound PNG in such strips, and `judge` accepts each one. The caller has held
 * its size against the limits. */
bool png_judge_strips(const Job *job, Str file, StripJudge *judge, const void *context);

#endif
