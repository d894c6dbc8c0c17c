/* A line that runs under all of a font's letters is no part of their shapes. It is taken off the
 * artist's glyphs before anything is learnt or cut from them, and put under the made ones. */
#ifndef FNTC_FILL_UNDERLINE_H
#define FNTC_FILL_UNDERLINE_H

#include "font/font.h"

typedef struct {
    Glyph column;        /* one pixel wide; empty if the font has no underline */
    int32_t left, right; /* where it starts after the pen, and ends after the advance */
} Underline;

/* Glyphs here are cut to their ink. There is at least one letter. */
Underline underline_find(const Glyph *letters, size_t count);
Glyph underline_remove(Arena *arena, const Underline *line, const Glyph *glyph);
Glyph underline_add(Arena *arena, const Underline *line, const Glyph *glyph);

#endif
