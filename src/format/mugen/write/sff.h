/* Builds an SFF of version 2. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_SFF_H
#define FNTC_FORMAT_MUGEN_WRITE_SFF_H

#include "format/mugen/sprites.h"
#include "format/writer.h"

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

/* The sprite of group 0 for a glyph that is cut to its ink. False if it is too large. */
bool sff_shape_sprite(Writer *writer, const Glyph *glyph, int32_t spacing, SffSprite *sprite);
/* Without a palette it is true colour. */
Image sff_bitmap(Arena *arena, const SffSprite *sprite, const Palette *palette);
/* `codec` is CODEC_RLE8, CODEC_RLE5 or CODEC_PNG32. */
Str sff_encode_pixels(Arena *arena, const SffSprite *sprite, Codec codec);

typedef struct {
    Codec codec;
    Str pixels; /* empty for a sprite that has those of `link` */
    uint16_t link, palette;
} SffStorage;

/* Adds a sprite to the table, and its pixels to the block of data. */
void sff_add_record(Buf *table, Buf *data, const SffSprite *sprite, const SffStorage *storage);

/* Sprites and palettes that repeat an earlier one are linked to it. False past a limit. */
bool sff_encode(Job *job, Span at, const SffContents *contents, Str *file);
/* Reserves for drawing and encoding the sprites, which have this many pixels. */
bool sff_reserve(Job *job, Span at, const SffContents *contents, uint64_t pixels, uint64_t largest);

#endif
