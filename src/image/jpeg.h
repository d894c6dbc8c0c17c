/* stb fills in what a JPEG lacks, and says nothing. */
#ifndef FNTC_IMAGE_JPEG_H
#define FNTC_IMAGE_JPEG_H

#include "image/decode.h"

/* A copy with junk after the data of each scan, which changes the picture only if that data runs
 * out. Empty if a scan lacks some of its restart marks. */
Str jpeg_with_junk(Arena *arena, const ImageFile *file);

#endif
