/* Pixels. An Image is a view: cropping one copies nothing. */
#ifndef FNTC_IMAGE_IMAGE_H
#define FNTC_IMAGE_IMAGE_H

#include "base/arena.h"

#include <string.h>

/* The bytes R, G, B, A in memory order, with straight alpha. */
typedef uint32_t Colour;

typedef struct {
    uint8_t red, green, blue, alpha;
} Channels;

static inline Colour colour_from(Channels channels)
{
    Colour colour;
    memcpy(&colour, &channels, sizeof colour);
    return colour;
}

static inline Channels channels_of(Colour colour)
{
    Channels channels;
    memcpy(&channels, &colour, sizeof channels);
    return channels;
}

#define RGBA(red, green, blue, alpha)                                                              \
    colour_from((Channels){(uint8_t)(red), (uint8_t)(green), (uint8_t)(blue), (uint8_t)(alpha)})

enum { PALETTE_SIZE = 256, OPAQUE = 255 };

typedef struct {
    Colour colours[PALETTE_SIZE];
} Palette;

typedef struct {
    uint32_t width, height;
    size_t stride; /* bytes from one row to the next */
    uint8_t *pixels;
    const Palette *palette; /* set: one index byte for each pixel; NULL: four bytes, unaligned */
} Image;

typedef struct {
    int32_t x, y;
    uint32_t width, height;
} Rect;

static inline size_t image_pixel_size(const Image *image)
{
    return image->palette ? 1 : sizeof(Colour);
}

static inline uint8_t *image_row(const Image *image, uint32_t y)
{
    return image->pixels + y * image->stride;
}

static inline uint64_t image_area(const Image *image)
{
    return (uint64_t)image->width * image->height;
}

static inline bool image_is_empty(const Image *image)
{
    return image_area(image) == 0;
}

static inline Colour colour_at(const uint8_t *row, size_t x)
{
    Colour colour;
    memcpy(&colour, row + x * sizeof colour, sizeof colour);
    return colour;
}

static inline Colour image_pixel(const Image *image, uint32_t x, uint32_t y)
{
    const uint8_t *row = image_row(image, y);
    return image->palette ? image->palette->colours[row[x]] : colour_at(row, x);
}

/* `image` must be true colour. */
static inline void image_set_pixel(const Image *image, uint32_t x, uint32_t y, Colour colour)
{
    memcpy(image_row(image, y) + x * sizeof colour, &colour, sizeof colour);
}

/* All zeros: transparent, or index 0. */
Image image_new(Arena *arena, uint32_t width, uint32_t height, const Palette *palette);
/* For the caller to fill whole. */
Image image_new_raw(Arena *arena, uint32_t width, uint32_t height, const Palette *palette);
/* A copy without a palette, and without colour where it is clear. */
Image image_as_true_colour(Arena *arena, const Image *image);
/* Copies the pixels; the palette stays shared. */
Image image_copy(Arena *arena, const Image *image);
/* The part of `*rect` that lies inside the image; `*rect` becomes that part. */
Image image_crop(const Image *image, Rect *rect);
/* Copies to a place inside `target`, which is true colour or takes the indexes as they are. */
void image_blit(const Image *target, uint32_t x, uint32_t y, const Image *source);
/* Replaces each index of an indexed image with its entry in `indexes`. */
void image_remap(const Image *image, const uint8_t indexes[PALETTE_SIZE]);

/* The smallest box round the pixels whose alpha is not 0; all zeros if there are none. */
Rect image_ink_box(const Image *image);
bool image_is_opaque(const Image *image);
bool image_is_grey(const Image *image);
/* Sets the colour of fully transparent pixels to zero, so that equal looks mean equal bytes. */
void image_clear_hidden(const Image *image);
/* A copy with hidden colours cleared; NULL for NULL. */
const Palette *palette_as_drawn(Arena *arena, const Palette *palette);

/* These go by colour, whether an image is indexed or not. */
bool image_equal(const Image *a, const Image *b);
uint64_t image_hash(const Image *image);
uint32_t image_crc32(const Image *image);

/* Either may be NULL. */
bool palettes_equal(const Palette *a, const Palette *b);
/* Sets `used` for each index in the image, if it has a palette. */
void image_mark_indexes(const Image *image, bool used[PALETTE_SIZE]);
/* A palette's colours as one row, through which they can be changed. */
Image palette_as_image(Palette *palette);
/* One colour whose alpha is the index, for pixels that hold coverage. */
const Palette *palette_for_coverage(Arena *arena, Colour ink);
/* Opaque colours from records of `stride` bytes that start with R, G, B. */
Palette *palette_from_rgb(Arena *arena, const void *records, size_t count, size_t stride);
/* A copy in which index 0 is transparent and all else opaque, as in MUGEN. */
const Palette *palette_keyed(Arena *arena, const Palette *palette);

#endif
