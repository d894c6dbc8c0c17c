/* TGA, BMP, GIF and JPEG through stb_image, and QOI. Results are as in decode.h. */
#ifndef FNTC_IMAGE_OTHER_H
#define FNTC_IMAGE_OTHER_H

#include "image/decode.h"

const char *other_image_open(ImageFile *file);
const char *other_image_decode(Arena *arena, const ImageFile *file, Picture *picture);

#endif
