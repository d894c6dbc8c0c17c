/* One map of a PGE font: a grid over a texture, and the entries that put characters in its cells.
 */
#ifndef FNTC_FORMAT_PGE_MAP_H
#define FNTC_FORMAT_PGE_MAP_H

#include "format/pge/document.h"

typedef struct {
    const IniLine *line;
    uint32_t codepoint;
    bool unmaps;          /* its key is no number, which removes the character */
    bool is_garbled;      /* it was reported as misread, so what it maps is an accident */
    double row, column;   /* whole, except under Moondust */
    uint32_t paddings[2]; /* the characters that spell left and right */
    Image ink;            /* cut from the texture */
    int32_t ink_x, ink_y; /* inside the cell */
} MapEntry;

typedef struct {
    uint32_t width, height;
} CellSize;

typedef struct {
    Section grid, listing; /* [font-map] and [entries] */
    uint32_t columns, rows, scale;
    const Source *texture;
    ImageFile file;
    uint32_t width, height; /* of the texture after scaling; 0 if it is unusable */
    VEC(MapEntry) entries;
    const char *problem; /* from decoding */
    bool opaque;
} Map;

/* Reads the text and the texture's header. False if the engine skips the map. */
bool map_read(Reader *reader, Source *source, Map *map);
void entries_read(Reader *reader, Map *map);
/* Left is 0 and right is 1. */
int32_t entry_padding(const Reader *reader, const MapEntry *entry, size_t side);
bool entry_is_in_grid(const Map *map, const MapEntry *entry);

/* Decodes the texture and cuts each entry's ink from it. Any thread may call this. */
void map_cut_cells(const Reader *reader, Map *map, CellSize cell);
/* The rules that need the font's cell size or the pixels. */
void map_check(Reader *reader, const Map *map, const Map *first, CellSize cell);

#endif
