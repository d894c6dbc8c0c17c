/* How an artist drew one case of a font's letters. */
#ifndef FNTC_FILL_LEARN_STYLE_H
#define FNTC_FILL_LEARN_STYLE_H

#include "fill/learn/body.h"
#include "fill/learn/measure.h"

typedef struct {
    BodyRule rule;
    Measures measures;
    bool has_small_forms; /* b and p reach above and below x; not so in small capitals */
    Interval rows;        /* of pixels: all that the letters' bodies cover */
    int32_t dim_rows;     /* at the top of those, which would make an accent hard to see */
    const StylePainter *painter;
} LetterStyle;

/* From letters that are cut to their ink; `capitals` is NULL for the first style of a font. NULL if
 * nothing in them can be taken for a body. */
const LetterStyle *letter_style_learn(Arena *arena, const Glyph *letters, size_t count,
                                      const LetterStyle *capitals);

/* A glyph with its body. */
Sample letter_style_paint(Arena *arena, const LetterStyle *style, const Mask *form, Interval rows);
/* Moves a form to where a letter of its width would stand, and returns its advance in pixels. With
 * a `pitch`, it keeps to that if it can. */
int32_t letter_style_space(const LetterStyle *style, Mask *form, int32_t pitch);

#endif
