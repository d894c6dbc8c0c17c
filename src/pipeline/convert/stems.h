/* What the outputs of a batch are called. */
#ifndef FNTC_PIPELINE_CONVERT_STEMS_H
#define FNTC_PIPELINE_CONVERT_STEMS_H

#include "format/targets.h"
#include "pipeline/input/search.h"

/* Every input that can have its own stem gets it. The others add their extension, then a number. */
const char **stems_plan(Arena *arena, const Inputs *inputs);

/* When a folder is converted into itself, a search also finds the outputs of the last run: fonts in
 * the target's format that lie where another input's output would. */
Inputs without_earlier_outputs(Run *run, const Inputs *inputs, const Target *target,
                               const char *folder);

#endif
