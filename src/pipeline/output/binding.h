/* --slot: the edit of the game's file that makes it print with a converted font. */
#ifndef FNTC_PIPELINE_OUTPUT_BINDING_H
#define FNTC_PIPELINE_OUTPUT_BINDING_H

#include "pipeline/convert/batch.h"

/* Adds the edit to the font's plan, and sets its bindings. The caller holds the lock
 * of the folder. False, with a message, if the font cannot be bound. */
bool binding_stage(const Batch *batch, Job *job, const Input *input, FontResult *result);

#endif
