/* Fonts whose pixels are distances to the outline, and not ink. */
#ifndef FNTC_FONT_DISTANCES_H
#define FNTC_FONT_DISTANCES_H

#include "base/str.h"
#include "image/image.h"

typedef enum {
    DISTANCES_NONE,
    DISTANCES_SDF,
    DISTANCES_PSDF,
    DISTANCES_MSDF,
    DISTANCES_MTSDF,
    DISTANCES_UNMARKED /* multi-channel by its looks; its inside may be dark */
} DistanceKind;

/* The edge lies half a level below this value. */
enum { FIELD_FIRST_INK = 128 };

#define MEDIAN(a, b, c) MAX(MIN(a, b), MIN(MAX(a, b), c))

static inline bool distances_are_in_colour(DistanceKind kind)
{
    return kind == DISTANCES_MSDF || kind == DISTANCES_MTSDF || kind == DISTANCES_UNMARKED;
}

/* As generators and games spell it. */
const char *distance_kind_name(DistanceKind kind);
/* An unknown word counts as the plain kind. */
DistanceKind distance_kind_named(Str name);
/* In a form that every syntax writes and reads back alike. */
const char *distance_range_text(Arena *arena, double range);

/* White ink, as a shader draws it from a glyph's field, `scale` times as large. */
Image field_ink(Arena *arena, const Image *field, DistanceKind kind, double range, uint32_t scale);

/* What the glyphs of a font have shown so far. All zeros is the start. */
typedef struct {
    bool has_colours;
    uint64_t gentle, steep; /* steps across what would be the edge */
    uint64_t rims, broken_rims;
} FieldSigns;

/* False if this glyph alone shows that the font is no multi-channel field. */
bool field_signs_add(FieldSigns *signs, const Image *image);
bool field_signs_convince(const FieldSigns *signs);

#endif
