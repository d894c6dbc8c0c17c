/* An open FreeType face, for one thread, and the characters that are taken from it. */
#ifndef FNTC_FONT_FACE_H
#define FNTC_FONT_FACE_H

#include "truetype/truetype.h"

#include <ft2build.h>
#include FT_FREETYPE_H

typedef struct {
    uint32_t codepoint, glyph_index;
} Mapped;

typedef VEC(Mapped) MappedList;

static inline int32_t whole_pixels(FT_Pos sixty_fourths)
{
    const int64_t rounded = (int64_t)sixty_fourths + 32;
    return saturate((rounded - (rounded < 0 ? 63 : 0)) / 64);
}

/* Sets the font's kerning from the pairs that the face's `kern` table lists. */
bool face_read_kerning(Job *job, FT_Face face, const MappedList *characters, Font *font);

#endif
