/* DirectDraw surfaces: uncompressed, and DXT1, DXT3 and DXT5. Results are as in decode.h. */
#ifndef FNTC_IMAGE_DDS_H
#define FNTC_IMAGE_DDS_H

#include "image/decode.h"

#define DDS_SIGNATURE "DDS "

const char *dds_open(ImageFile *file);
/* Of a file with mipmaps, the largest image. */
const char *dds_decode(Arena *arena, const ImageFile *file, Picture *picture);

#endif
