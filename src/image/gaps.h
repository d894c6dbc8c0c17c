/* Damage that the decoders pass over, mostly by making up pixels. */
#ifndef FNTC_IMAGE_GAPS_H
#define FNTC_IMAGE_GAPS_H

#include "image/decode.h"

/* NULL if the file says what colour each of its pixels has; else a phrase, as in decode.h. */
const char *image_find_gap(const ImageFile *file);

/* The same for a PNG, once it is decoded. */
const char *png_find_gap(const ImageFile *file, const Image *image);
/* Whether a PNG stops after its pixels, without a whole IEND chunk. */
bool png_lacks_end(const ImageFile *file);

#endif
