/* Gathers the colours of images into a palette, and redraws the images with its indexes. */
#ifndef FNTC_IMAGE_COLOURS_H
#define FNTC_IMAGE_COLOURS_H

#include "image/image.h"

enum { COLOUR_SLOTS = 1024 };

/* Index 0 is always transparent. */
typedef struct {
    Palette palette;
    uint32_t count;
    uint8_t slots[COLOUR_SLOTS]; /* a hash table of indexes; 0 is free */
    const Palette *source;       /* the palette that `known` and `remap` are about */
    bool known[PALETTE_SIZE];
    uint8_t remap[PALETTE_SIZE];
} ColourSet;

/* `ground`, which is transparent, becomes index 0. */
void colours_start_on(ColourSet *set, Colour ground);
void colours_start(ColourSet *set);
/* False once there are more colours than a palette holds. */
bool colours_add(ColourSet *set, const Image *image);
/* Orders the palette by alpha, then brightness, which compresses well and is easy to edit. */
void colours_sort(ColourSet *set);
/* Draws an image that was added, as indexes, to a place inside `target`. */
void colours_blit(ColourSet *set, const Image *target, uint32_t x, uint32_t y, const Image *image);

#endif
