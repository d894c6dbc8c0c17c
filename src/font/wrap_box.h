/* Breaks a text into lines and measures it, as TheXTech does for a box. */
#ifndef FNTC_FONT_WRAP_BOX_H
#define FNTC_FONT_WRAP_BOX_H

#include "font/font.h"

/* The size is the engine's, by which it places the text, and not always that of the lines. */
typedef struct {
    Str text;
    int64_t width, height;
} BoxedText;

/* A line ends once its advances reach `limit`. Glyphs that are marked as added are the fallback's.
 */
BoxedText text_wrap_for_box(Arena *arena, const Font *font, const Bank *ink, Str text,
                            int64_t limit);
/* The rows that a glyph of the fallback asks of its line. */
int32_t fallback_line_height(const Glyph *glyph);

#endif
