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

/* As generators and games spell it. */
const char *distance_kind_name(DistanceKind kind);
/* An unknown word counts as the plain kind. */
DistanceKind distance_kind_named(Str name);
/* In a form that every syntax writes and reads back alike. */
const char *distance_range_text(Arena *arena, double range);

#endif
