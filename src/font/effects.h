/* An outline and a shadow, for any font. */
#ifndef FNTC_FONT_EFFECTS_H
#define FNTC_FONT_EFFECTS_H

#include "font/pixels.h"
#include "raster/grow.h"

/* All zeros is neither. */
typedef struct {
    uint32_t outline;
    GrowthShape outline_shape;
    Colour outline_ink;
    Colour shadow_ink; /* 0 for no shadow */
    int32_t shadow_x, shadow_y;
    uint32_t shadow_blur;
} Effects;

bool effects_are_idle(const Effects *effects);
/* Adds them in every bank. Palette banks stay so while 255 colours are enough. False if that would
 * pass a limit. */
bool font_add_effects(Job *job, Font *font, const Effects *effects);

/* The parts of that, for a reader that knows the outline more exactly than its pixels tell. */

/* The box that a glyph with this one has afterwards. */
Rect effects_box(const Effects *effects, Rect ink);
/* The glyph is true colour and has that box. `body` covers its ink and its outline. */
void effects_paint(Arena *scratch, const Effects *effects, const Mask *body, const Glyph *glyph);
/* Outlines of neighbours overlap, but leave each other's ink alone. */
void effects_space_glyph(const Effects *effects, Glyph *glyph);
/* The baseline lies under the outline, which is where that of an outlined pixel font is measured.
 */
void effects_space_lines(const Effects *effects, Font *font);

#endif
