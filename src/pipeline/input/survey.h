/* Finds the fonts that the user named, and the games among which they lie. */
#ifndef FNTC_PIPELINE_INPUT_SURVEY_H
#define FNTC_PIPELINE_INPUT_SURVEY_H

#include "game/game.h"
#include "pipeline/input/discover.h"

typedef struct {
    Inputs inputs; /* what a search finds, and then the other fonts that the games use */
    size_t searched_count;
    Games games;
    SearchRecord record;
} Survey;

/* Faults of the call go to `run->job`, and those of a game's files to its own job. */
Survey survey_take(Run *run, const StringList *paths, Search search, const ReadOptions *options,
                   const RuleSet *ignored);

#endif
