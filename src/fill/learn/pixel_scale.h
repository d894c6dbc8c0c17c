/* A font that was enlarged by a whole number is completed at its first size, so that new glyphs are
 * made of the same blocks. */
#ifndef FNTC_FILL_LEARN_PIXEL_SCALE_H
#define FNTC_FILL_LEARN_PIXEL_SCALE_H

#include "font/font.h"

/* The side of the largest blocks that all the glyphs are made of, and that divides `so_far`. Start
 * with 0. Glyphs here are cut to their ink. */
int32_t pixel_scale_of(const Glyph *glyphs, size_t count, int32_t so_far);
Glyph pixel_scale_shrink(Arena *arena, const Glyph *glyph, int32_t pixel_scale);
/* Always with pixels of its own. The place and the advance get back what shrinking would round off
 * those of `model`. */
Glyph pixel_scale_enlarge(Arena *arena, const Glyph *glyph, int32_t pixel_scale,
                          const Glyph *model);

#endif
