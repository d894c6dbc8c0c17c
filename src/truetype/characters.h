/* Which glyph draws which Unicode character, whatever the font's own encoding. */
#ifndef FNTC_TRUETYPE_CHARACTERS_H
#define FNTC_TRUETYPE_CHARACTERS_H

#include "truetype/face.h"

typedef struct {
    uint32_t codepoint, glyph;
} Mapped;

/* By code point, each once. */
typedef VEC(Mapped) MappedList;

/* Lists those that the options want, and the space. `*capital` becomes the glyph of a flat-topped
 * capital, wanted or not, or 0. */
bool characters_list(Job *job, const Typeface *typeface, const Face *face,
                     const TrueTypeOptions *options, MappedList *characters, uint32_t *capital);

#endif
