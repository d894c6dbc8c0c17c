/* Learns how a font colours the pixels in and round a body, and does the same to new ones. */
#ifndef FNTC_FILL_LEARN_PAINTER_H
#define FNTC_FILL_LEARN_PAINTER_H

#include "fill/forms.h"
#include "font/font.h"

/* A glyph that is cut to its ink, and its body. */
typedef struct {
    Glyph glyph;
    Mask body;
} Sample;

typedef struct StylePainter StylePainter;

/* The gradient runs over `rows`. There is at least one sample, and the first ones count most. */
StylePainter *painter_learn(Arena *arena, const Sample *samples, size_t count, Interval rows);
/* What hangs below the gradient gets the colour that lies this many rows above its end. */
void painter_lift_tails(StylePainter *painter, int32_t rows);
/* A glyph without character or advance. The gradient is laid over `rows` of the body, and goes on
 * unchanged beyond them. Indexed samples give an image with their indexes. */
Glyph painter_paint(Arena *arena, const StylePainter *painter, const Mask *body, Interval rows);

/* Whether an index means the same in both, in every bank. */
bool glyphs_share_palette(const Glyph *a, const Glyph *b);
/* An index that draws nothing; PALETTE_SIZE if there is none. */
uint32_t clear_index(const Palette *palette);

#endif
