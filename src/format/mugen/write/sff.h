/* Builds an SFF of version 2. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_SFF_H
#define FNTC_FORMAT_MUGEN_WRITE_SFF_H

#include "font/font.h"

/* A bitmap `width` wide that holds `ink` at column `ink_x`. */
typedef struct {
    uint16_t group, item, width, ink_x, palette;
    int16_t axis_x, axis_y;
    Image ink;
} SffSprite;

typedef struct {
    uint16_t group, item;
    const Palette *colours;
} SffPalette;

typedef struct {
    VEC(SffSprite) sprites;
    VEC(SffPalette) palettes; /* at least one */
    bool true_colour;         /* else each ink's indexes are written as they are */
} SffContents;

/* Sprites and palettes that repeat an earlier one are linked to it. False past a limit. */
bool sff_encode(Job *job, Span at, const SffContents *contents, Str *file);
/* Reserves for drawing and encoding the sprites, which have this many pixels. */
bool sff_reserve(Job *job, Span at, const SffContents *contents, uint64_t pixels, uint64_t largest);

#endif
