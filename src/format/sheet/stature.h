/* What a character tells of its letter: how large it is, and where it stands on the line. */
#ifndef FNTC_FORMAT_SHEET_STATURE_H
#define FNTC_FORMAT_SHEET_STATURE_H

#include "format/sheet/sheet.h"

typedef enum {
    STATURE_CAPITAL,  /* from the baseline to the capitals' top */
    STATURE_SMALL,    /* from the baseline to the top of x */
    STATURE_STANDING, /* on the baseline, at any height */
    STATURE_HANGING,  /* from the top of x to below the baseline */
    STATURE_TAILED,   /* from the capitals' top, perhaps to below the baseline */
    STATURE_DOT,      /* a small mark on the baseline */
    STATURE_COMMA,    /* one across it */
    STATURE_UNDER,    /* one below it */
    STATURE_HIGH,     /* one at the capitals' top */
    STATURE_DASH,     /* one halfway up */
    STATURE_UNKNOWN,
} Stature;

Stature stature_of(uint32_t codepoint);
bool stature_is_mark(Stature stature);
/* Whether its parts usually stand side by side, as those of `"` do. */
bool stands_in_parts(uint32_t codepoint);

/* For each find, the baseline of its row. Those of a row must follow each other. */
int32_t *baselines_of(Arena *arena, const Finds *finds);

#endif
