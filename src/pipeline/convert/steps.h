/* The changes that a user asks for, as a list of steps. They work on the font with all its banks;
 * the bank is picked afterwards. An empty list leaves the font as it was read. */
#ifndef FNTC_PIPELINE_CONVERT_STEPS_H
#define FNTC_PIPELINE_CONVERT_STEPS_H

#include "fill/fill.h"
#include "font/effects.h"
#include "font/restyle/resize.h"
#include "font/restyle/tint.h"
#include "format/reader.h"

typedef struct {
    bool is_set;
    int32_t pixels;
} Distance;

typedef VEC(const Font *) Donors;

/* What the options ask for, once the files that they name are read. */
typedef struct {
    Donors replacing, merging;
    FillOptions fill;
    const CharSet *chars;    /* NULL keeps all */
    const CharSet *expected; /* those of them whose absence is worth a warning; may be NULL */
    Colour tint;             /* 0 for none */
    AddedBanks added_banks;
    Effects effects;
    bool defers_effects; /* an outline font is drawn without them */
    bool without_kerning, has_even_digits;
    Distance spacing, space_width, line_height;
    Resizing resizing;
} Edits;

/* One font on its way through the steps. */
typedef struct {
    Job *job;
    Font *font;
    size_t bank; /* the one that will be picked, or else 0 */
    FillReport filled;
    bool lacks_expected;
} Editing;

typedef struct Step Step;
typedef VEC(const Step *) Steps;

/* Makes the effects in `read` a step. An outline font still gets them as it is drawn, unless a tint
 * would then change their inks. */
void edits_take_effects(Edits *edits, ReadOptions *read);
/* Those that the edits call for, in their fixed order. */
Steps steps_for(Arena *arena, const Edits *edits);
/* False, with a message, if the font is refused. */
bool steps_apply(const Steps *steps, const Edits *edits, Editing *editing);
/* A changed copy, for a command that only shows it. NULL, with a message, if it is refused. */
Font *steps_preview(Job *job, const Font *font, const Edits *edits);

#endif
