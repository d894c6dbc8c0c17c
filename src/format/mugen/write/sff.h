/* Builds an SFF of version 2. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_SFF_H
#define FNTC_FORMAT_MUGEN_WRITE_SFF_H

#include "font/font.h"

/* A bitmap `width` wide that holds `ink` at column `ink_x`. */
typedef struct {
    uint16_t group, item, width, ink_x;
    int16_t axis_x, axis_y;
    Image ink;
} SffSprite;

typedef struct {
    VEC(SffSprite) sprites;
    VEC(const Palette *) palettes; /* 0,0 and on; the first is every sprite's own */
    bool true_colour;              /* else each ink's indexes are written as they are */
    bool has_alpha;                /* there or in a palette, which takes version 2.01 */
    bool needs_alpha; /* else an engine that knows only 2.00 may load it all the same */
} SffContents;

/* Sprites and palettes that repeat an earlier one are linked to it. False past a limit. */
bool sff_encode(Job *job, Span at, const SffContents *contents, Str *file);
/* Reserves for drawing and encoding the sprites, which have this many pixels. */
bool sff_reserve(Job *job, Span at, const SffContents *contents, uint64_t pixels, uint64_t largest);

#endif
