/* Tells of the characters that could not be made, or not well, and of the way out. */
#ifndef FNTC_FILL_UNMADE_H
#define FNTC_FILL_UNMADE_H

#include "fill/fill.h"

typedef struct {
    CharSet *characters;
    Codepoints too_wide;        /* wished for, and left out for the sake of a PGE font's cell */
    const char *why_not_learnt; /* NULL if the font's style is known */
} Unmade;

/* An error for the required characters, and a warning for the others. False after an error. */
bool unmade_report(Job *job, Span at, const FillOptions *options, const Unmade *unmade);
/* Warns of made glyphs that may be hard to read, or are wider than a monospaced font's own. */
void flaws_report(Job *job, Span at, const Codepoints *doubtful, const Codepoints *off_pitch);

#endif
