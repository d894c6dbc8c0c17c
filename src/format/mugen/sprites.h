/* Numbered sprites and palettes, from an SFF or from a list of loose images. */
#ifndef FNTC_FORMAT_MUGEN_SPRITES_H
#define FNTC_FORMAT_MUGEN_SPRITES_H

#include "format/mugen/definition.h"

#define SFF_SIGNATURE "ElecbyteSpr\0"
enum { SFF_HEADER_BYTES = 512, SFF_1_COUNT_AT = 20, SFF_SUBHEADER_BYTES = 32 };

/* Up to CODEC_PNG32 these are the format numbers of SFF version 2. */
typedef enum {
    CODEC_RAW = 0,
    CODEC_RLE8 = 2,
    CODEC_RLE5 = 3,
    CODEC_LZ5 = 4,
    CODEC_PNG8 = 10,
    CODEC_PNG24 = 11,
    CODEC_PNG32 = 12,
    CODEC_PCX = 256, /* without a palette at its end */
    CODEC_DECODED,
} Codec;

/* Pixels, which linked sprites share. */
typedef struct {
    Codec codec;
    Span data;
    uint32_t width, height, depth;
    const char *problem;
    bool wanted, is_glyph;
    Image image;  /* once decoded; if indexed, its palette is not yet the sprite's */
    int32_t x, y; /* of `image` in the bitmap: true colour is cut to its ink */
} Bitmap;

typedef struct {
    uint16_t group, item, declared_colours;
    const Palette *colours;
    Span origin;
} NumberedPalette;

typedef struct {
    uint16_t group, item;
    int32_t axis_x, axis_y;
    Bitmap *bitmap;
    const Palette *palette;          /* its own */
    const NumberedPalette *numbered; /* the same in the table of an SFF version 2, else NULL */
    Span origin;
} Sprite;

typedef struct {
    VEC(Sprite) sprites;
    VEC(NumberedPalette) palettes;
    bool is_version_1;
    Span asks_for_2_01; /* the least version of its reader; nowhere if that is lower */
    bool has_alpha;     /* its palettes were read with theirs */
    uint64_t searched_bytes;
    Span first_padding; /* after a palette of version 1; nowhere if there is none */
} SpriteFile;

/* These read the tables and leave the decoding of an SFF's pixels for later. */
bool sff_read(Reader *reader, const Source *source, SpriteFile *file);
bool sprite_list_read(Reader *reader, Source *source, SpriteFile *file);

/* A bank's palette applies only to sprites of the depth that its colour count stands for. */
Recolour recolour_for(uint32_t colours);
bool bitmap_needs_2_01(const Bitmap *bitmap);
/* Reports what the engines make of the font's sprites and palettes. */
void sprites_check(Reader *reader, const Definition *def, const SpriteFile *file, const Font *font);

/* In its own palette, with its axis at the pen. It must be decoded. */
Glyph sprite_as_glyph(const Sprite *sprite);

/* Counts the pixels that decoding will take against the limits. */
bool bitmap_reserve(Reader *reader, Span at, const Bitmap *bitmap);
/* Sets `image`, or `problem`. Any thread may call this. */
void bitmap_decode(Arena *arena, Bitmap *bitmap);

#endif
