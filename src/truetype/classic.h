/* What a strict library for plain TrueType refuses to load, as golang/freetype does. */
#ifndef FNTC_TRUETYPE_CLASSIC_H
#define FNTC_TRUETYPE_CLASSIC_H

#include "base/str.h"

/* These are about the first font of the file. */
bool classic_finds_cff(Str bytes);
/* A phrase like "it is a WOFF", or NULL if the font loads. */
const char *classic_refusal(Arena *arena, Str bytes);

#endif
