/* Tells of the characters that could not be made, and of the way out. */
#ifndef FNTC_FILL_UNMADE_H
#define FNTC_FILL_UNMADE_H

#include "fill/fill.h"

typedef struct {
    CharSet *characters;
    Codepoints blank; /* wanted, but the font has a glyph without ink for them */

    const char *why_not_learnt; /* NULL if the font's style is known */
} Unmade;

/* An error for the required characters, and a warning for the others. False after an error. */
bool unmade_report(Job *job, Span at, const FillOptions *options, const Unmade *unmade);

#endif
