/* Image files, told by content. Functions here return NULL, or what is wrong with the file as a
 * phrase for a message. They add no diagnostics, so any thread may call them. */
#ifndef FNTC_IMAGE_DECODE_H
#define FNTC_IMAGE_DECODE_H

#include "base/str.h"
#include "image/image.h"

typedef enum {
    IMAGE_PNG,
    IMAGE_PCX,
    IMAGE_QOI,
    IMAGE_TGA,
    IMAGE_DDS,
    IMAGE_BMP,
    IMAGE_GIF,
    IMAGE_JPEG
} ImageType;

/* What an image's header says. */
typedef struct {
    Str bytes;
    ImageType type;
    uint32_t width, height;
} ImageFile;

typedef struct {
    Image image;
    bool has_alpha;     /* an alpha channel or transparent colours */
    bool has_grey_type; /* the file stores one grey channel in place of three */
    bool is_grey;       /* no alpha, and every pixel is grey; only image_decode_page finds out */
} Picture;

#define IMAGE_ENDS_EARLY "the image ends early"

typedef enum { GAMMA_IGNORED, GAMMA_APPLIED } Gamma;

const char *image_open(Str bytes, ImageFile *file);
/* The pixels as they are stored. The caller has held the size against the limits. */
const char *image_decode(Arena *arena, const ImageFile *file, Gamma gamma, Picture *picture);
/* The same for a picture that fonts share and only read. Hidden colours are cleared, unless they
 * are data that the caller asks to keep. */
const char *image_decode_page(Arena *arena, const ImageFile *file, Gamma gamma, bool keep_hidden,
                              Picture *picture);

#endif
