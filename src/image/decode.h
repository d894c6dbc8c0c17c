/* Image files, told by content. Functions here return NULL, or what is wrong with the file as a
 * phrase for a message. They add no diagnostics, so any thread may call them. */
#ifndef FNTC_IMAGE_DECODE_H
#define FNTC_IMAGE_DECODE_H

#include "base/str.h"
#include "image/image.h"

typedef enum { IMAGE_PNG, IMAGE_PCX, IMAGE_QOI, IMAGE_TGA, IMAGE_OTHER } ImageType;

/* What an image's header says. */
typedef struct {
    Str bytes;
    ImageType type;
    uint32_t width, height;
} ImageFile;

/* Decoded pixels, as they are stored: hidden colours are not cleared. */
typedef struct {
    Image image;
    bool has_alpha; /* an alpha channel or transparent colours */
} Picture;

typedef enum { GAMMA_IGNORED, GAMMA_APPLIED } Gamma;

const char *image_open(Str bytes, ImageFile *file);
/* The caller has held the size against the limits. */
const char *image_decode(Arena *arena, const ImageFile *file, Gamma gamma, Picture *picture);

#endif
