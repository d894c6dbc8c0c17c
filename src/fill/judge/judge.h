/* Judges whether a made glyph can be read. */
#ifndef FNTC_FILL_JUDGE_JUDGE_H
#define FNTC_FILL_JUDGE_JUDGE_H

#include "fill/learn/style.h"

/* A doubt is 0 for a glyph that reads well, and grows by FULL_DOUBT for each trait that is gone. */
enum { SLIGHT_DOUBT = 15, GRAVE_DOUBT = 60, FULL_DOUBT = 100 };

/* Looks at a painted glyph as at one of the artist's, and holds it against the shape of `pattern`.
 */
int32_t doubt_of(Arena *arena, const LetterStyle *style, const Glyph *glyph, uint32_t pattern);
/* For a glyph that is the body `plain` with a stroke added: whether it could be taken for that. */
int32_t doubt_of_addition(Arena *arena, const LetterStyle *style, const Glyph *glyph,
                          const Mask *plain);
/* For any glyph of that shape that is put together from pieces of the font's letters. */
int32_t doubt_of_cutting(const Measures *measures, uint32_t pattern);
/* For a form that was made narrower: how far its strokes have run together. */
int32_t doubt_of_narrowing(const Mask *wide, const Mask *narrow);

#endif
