/* Gradient, outline and shadow. Here a glyph's y counts from the baseline. */
#ifndef FNTC_TRUETYPE_EFFECTS_H
#define FNTC_TRUETYPE_EFFECTS_H

#include "truetype/distance/shape.h"
#include "truetype/truetype.h"

typedef struct {
    const Effects *effects;
    const Palette *coverage; /* of the first ink */
    uint32_t gradient_rows;  /* above the baseline */
} Styling;

Colour effects_first_ink(const Effects *effects);
/* The box that a glyph with this one has afterwards. */
Rect effects_box(const Effects *effects, Rect ink);
/* Whether they leave a glyph as it is. */
bool effects_are_idle(const Effects *effects);

/* Replaces the glyph's image, whose indexes are coverage unless it has colours of its own. With the
 * `outline` that it was drawn from, the border is smooth; without, it is as hard as the pixels. */
void effects_apply(Arena *arena, Arena *scratch, const Styling *styling, FT_Outline *outline,
                   Glyph *glyph);

#endif
