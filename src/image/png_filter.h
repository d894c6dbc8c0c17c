#ifndef FNTC_IMAGE_PNG_FILTER_H
#define FNTC_IMAGE_PNG_FILTER_H

#include "image/image.h"

/* Undoes PNG's prediction, in rows that each follow their filter byte. False for an unknown one. */
bool png_unfilter(Arena *scratch, const Image *image);

#endif
