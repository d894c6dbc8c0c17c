/* Indexes from an earlier run, whose rectangles do not fit the pages that this one writes. */
#ifndef FNTC_PIPELINE_OUTPUT_STALE_H
#define FNTC_PIPELINE_OUTPUT_STALE_H

#include "pipeline/convert/batch.h"

/* Adds to the font's plan the removal of a further index that it no longer has. That takes the same
 * consent as replacing it. The caller holds the lock of the folder. */
bool stale_stage(const Batch *batch, Job *job, FontResult *result);
/* Afterwards the plan lists only the font's files again. */
void stale_unlist(Plan *files);
/* Once all of the run is in place: warns of each font in another format that has lost its page. */
void stale_report(Run *run, const Batch *batch);

#endif
