/* Gives each font of a game the letters that it has to draw, where it lies, and takes that back. */
#ifndef FNTC_PIPELINE_FILL_GAME_H
#define FNTC_PIPELINE_FILL_GAME_H

#include "fill/fill.h"
#include "pipeline/input/survey.h"
#include "pipeline/output/plan.h"

typedef struct {
    const char *path;
    Codepoints added, missing;
    Outcome outcome;
} FilledFont;

typedef struct {
    const char *folder;
    ReadOptions read;
    FillOptions fill; /* only its shapes count */
    bool is_dry_run;
} GameFillOptions;

typedef struct {
    VEC(FilledFont) fonts; /* those that lacked something, or could not be read */
    Outcome games; /* what keeps their texts from being read, or the new letters from showing */
    bool has_texts;
    Plan changes;       /* that were made, or would be; none if the run failed */
    const char *record; /* the path of the undo record, if that is among them */
} GameFill;

/* Faults that belong to no font go to the run's own job. */
GameFill game_fill(Run *run, const Survey *survey, const GameFillOptions *options);
GameFill game_unfill(Run *run, const GameFillOptions *options);

#endif
