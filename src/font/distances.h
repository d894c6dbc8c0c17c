/* Fonts whose pixels are distances to the outline, and not ink. */
#ifndef FNTC_FONT_DISTANCES_H
#define FNTC_FONT_DISTANCES_H

#include "base/str.h"

typedef enum {
    DISTANCES_NONE,
    DISTANCES_SDF,
    DISTANCES_PSDF,
    DISTANCES_MSDF,
    DISTANCES_MTSDF
} DistanceKind;

/* The edge lies half a level below this value. */
enum { FIELD_FIRST_INK = 128 };

#define MEDIAN(a, b, c) MAX(MIN(a, b), MIN(MAX(a, b), c))

static inline bool distances_are_in_colour(DistanceKind kind)
{
    return kind == DISTANCES_MSDF || kind == DISTANCES_MTSDF;
}

/* As generators and games spell it. */
const char *distance_kind_name(DistanceKind kind);
/* An unknown word counts as the plain kind. */
DistanceKind distance_kind_named(Str name);
/* In a form that every syntax writes and reads back alike. */
const char *distance_range_text(Arena *arena, double range);

#endif
