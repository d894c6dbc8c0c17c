#ifndef FNTC_IMAGE_PNG_H
#define FNTC_IMAGE_PNG_H

#include "image/decode.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/* Results are as in decode.h. */
const char *png_open(ImageFile *file);
const char *png_decode(Arena *arena, const ImageFile *file, Gamma gamma, Picture *picture);

/* Fills an image that has its size and palette from an 8-bit PNG that is not interlaced. False for
 * any irregularity, which libpng then forgives or names. */
bool png_inflate_plain(Arena *arena, Str file, Image *image);

/* A blank image whose rows lie as PNG wants them, so that it is compressed without a copy. */
Image png_canvas(Arena *arena, uint32_t width, uint32_t height, const Palette *palette);
/* Encodes a canvas: as RGBA, or with the first `colours` entries of its palette and their alpha. */
Str png_encode(Arena *arena, const Image *canvas, uint32_t colours);

/* Whether a file is laid out as png_encode does it with a whole palette or none, and as editors and
 * optimisers do not. */
bool png_is_as_encoded(Str file);

/* Encodes any image as RGBA. */
Str png_from_image(Arena *arena, const Image *image);

#endif
