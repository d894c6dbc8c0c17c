/* A font file as FreeType sees it. */
#ifndef FNTC_TRUETYPE_FACE_H
#define FNTC_TRUETYPE_FACE_H

#include "truetype/truetype.h"
#include "truetype/variations.h"

#include <math.h>

#include <ft2build.h>
#include FT_FREETYPE_H

/* What is settled once about the chosen font, and shared by the threads that draw it. */
typedef struct {
    const Source *source;
    Str bytes; /* the file, unpacked, and without colour bitmaps beside outlines */
    uint32_t index;
    Sfnt sfnt; /* with those */
    bool is_classic;
    bool has_colour_bitmaps;
    VEC(FT_Fixed) coordinates; /* one for each axis, or none at the default */
    Location location;
    uint32_t size;       /* 0 for a bitmap font's own */
    uint32_t pixel_grid; /* 0 unless it is a pixel font */
} Typeface;

/* For one thread. It must not move while it is open. */
typedef struct {
    struct FT_MemoryRec_ memory;
    FT_Library library;
    FT_Face plain;
    FT_Face strikes; /* with the colour bitmaps, or NULL; it is `plain` if there are no outlines */
} Face;

static inline int32_t nearest_whole(double pixels)
{
    return (int32_t)floor(MAX(-INT32_MAX, MIN(pixels + 0.5, INT32_MAX)));
}

static inline int32_t whole_pixels(FT_Pos sixty_fourths)
{
    return nearest_whole((double)sixty_fourths / 64);
}

static inline bool is_bdf(Str bytes)
{
    return str_starts_with(str_without_prefix(bytes, STR(UTF8_BOM)), STR("STARTFONT"));
}

/* Gives a file's bytes in the form that FreeType reads best. False after a message. */
bool unwrap_font(Job *job, const Source *source, Str *bytes);
/* Opens the font that the options pick, at their size and place on the axes. A wrong size is
 * reported at `size_at`. The face must be closed even if this fails. */
bool typeface_open(Job *job, const Source *source, const TrueTypeOptions *options, Span size_at,
                   Typeface *typeface, Face *face);
/* Opens it once more, for another thread. */
bool face_open(const Typeface *typeface, Face *face);
/* Opens a file's first font as `plain`, with no size, no checks and no message. */
bool face_open_first(Str bytes, Face *face);
void face_close(Face *face);

/* Like "Lato Bold". */
const char *face_name(Arena *arena, FT_Face face);
/* 0 if the font has no such units. */
double face_pixels_per_unit(const Typeface *typeface, const Face *face);

/* The least size at which a pixel font is exact; 0 for any other font. */
uint32_t face_pixel_grid(FT_Face face);
/* The multiple of that which the font states as its own. */
uint32_t face_pixel_size(FT_Face face, uint32_t grid);

/* Sets the typeface's coordinates and location, and moves the face there. */
bool axes_choose(Job *job, const TrueTypeOptions *options, Typeface *typeface, const Face *face);
/* Like " wght 700", for each axis that is not at its default. */
const char *axes_label(Arena *arena, const Typeface *typeface, const Face *face);
/* Adds the axes and their named places to the font's extras. */
void axes_describe(Arena *arena, const Typeface *typeface, const Face *face, Font *font);
/* The same for the fonts of a collection. */
void faces_describe(Arena *arena, const Typeface *typeface, const Face *face, Font *font);

#endif
