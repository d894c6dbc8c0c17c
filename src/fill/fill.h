/* Completes a font in its own style. */
#ifndef FNTC_FILL_FILL_H
#define FNTC_FILL_FILL_H

#include "font/charset.h"
#include "font/font.h"

typedef struct {
    const CharSet *required;     /* one that cannot be made is an error; may be NULL */
    const CharSet *wished;       /* those that cannot be made share one warning; may be NULL */
    const Source *const *shapes; /* outline fonts; the first that has a character gives it */
    size_t shape_count;
} FillOptions;

/* What the font gained, each list in rising order. */
typedef struct {
    Codepoints shared;   /* drawn with a glyph that the font has for another character */
    Codepoints composed; /* put together from the font's own glyphs, perhaps with a mark */
    Codepoints painted;  /* a new shape in the font's style */
    Codepoints doubtful; /* those of the above that may be hard to read */
} FillReport;

/* Gives every bank the characters of `options` that it lacks or has only a stopgap for; control
 * codes are passed over. No other glyph or metric changes. Several threads may use the same options
 * at once. */
bool font_fill(Job *job, Font *font, const FillOptions *options, FillReport *report);

/* Whether the first bank has letters enough, and of a size, to learn a style from. It is quick. */
bool font_has_style(const Font *font);
/* Whether a font that has A-Z and 0-9 can gain the character only from `shapes`. */
bool fill_needs_shapes(uint32_t codepoint);

#endif
