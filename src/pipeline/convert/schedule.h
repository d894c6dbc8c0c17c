/* The order in which a batch takes up its fonts. It changes no result, only the time. */
#ifndef FNTC_PIPELINE_CONVERT_SCHEDULE_H
#define FNTC_PIPELINE_CONVERT_SCHEDULE_H

#include "pipeline/input/search.h"

/* The index of each input once: those that look heavy first, since a large page is compressed by
 * one thread, which the others would have to wait for at the end. The rest keep their order. */
const size_t *schedule_plan(Run *run, const Inputs *inputs);

#endif
