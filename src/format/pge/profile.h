/* The .font.ini: a font's settings and the list of its maps. */
#ifndef FNTC_FORMAT_PGE_PROFILE_H
#define FNTC_FORMAT_PGE_PROFILE_H

#include "format/pge/map.h"

typedef struct {
    Section font, tables;
    int32_t space_width, newline_offset, interletter_space, offset_x, offset_y;
    Fallback fallback;
    Anchor anchor;
    size_t table_count;
    VEC(Map) maps; /* those that the engine loads, in its order */
} Profile;

bool profile_read(Reader *reader, Source *source, Profile *profile);

#endif
