/* PCX of 8, 24 and 32 bits. Results are as in decode.h. */
#ifndef FNTC_IMAGE_PCX_H
#define FNTC_IMAGE_PCX_H

#include "image/decode.h"

enum { PCX_PALETTE_BYTES = 3 * PALETTE_SIZE };

bool pcx_has_signature(Str bytes);
/* Reads the header of `file->bytes`. */
const char *pcx_open(ImageFile *file);
/* Whether the last byte is missing, which would shift every colour without a sign. */
bool pcx_lacks_last_byte(Str bytes);
/* With a `palette`, the file is taken to have none at its end. */
const char *pcx_decode(Arena *arena, const ImageFile *file, const Palette *palette,
                       Picture *picture);
/* `image` must be indexed. */
Str pcx_encode(Arena *arena, const Image *image);

#endif
