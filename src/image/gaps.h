/* Damage that stb_image and qoi pass over by making up pixels. */
#ifndef FNTC_IMAGE_GAPS_H
#define FNTC_IMAGE_GAPS_H

#include "image/decode.h"

/* NULL if the file says what colour each of its pixels has; else a phrase, as in decode.h. */
const char *image_find_gap(const ImageFile *file);

#endif
