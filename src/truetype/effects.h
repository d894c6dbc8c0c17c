/* What only an outline font adds to a glyph: a gradient, and a border that follows its curves.
 * Here a glyph's y counts from the baseline. */
#ifndef FNTC_TRUETYPE_EFFECTS_H
#define FNTC_TRUETYPE_EFFECTS_H

#include "truetype/distance/shape.h"
#include "truetype/truetype.h"

typedef struct {
    const TrueTypeOptions *options;
    const Palette *coverage; /* of the first ink */
    uint32_t gradient_rows;  /* above the baseline */
} Styling;

Colour styling_first_ink(const TrueTypeOptions *options);
/* Whether the options leave a glyph as FreeType draws it. */
bool styling_is_idle(const TrueTypeOptions *options);

/* Replaces the glyph's image, which is indexed unless it has colours of its own. With the `outline`
 * that it was drawn from, the border is smooth; without, it is as hard as the pixels. */
void styling_apply(Arena *arena, Arena *scratch, const Styling *styling, FT_Outline *outline,
                   Glyph *glyph);

#endif
