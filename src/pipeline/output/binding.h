/* --slot: the edit of the game's file that makes it print with a converted font. */
#ifndef FNTC_PIPELINE_OUTPUT_BINDING_H
#define FNTC_PIPELINE_OUTPUT_BINDING_H

#include "pipeline/convert/batch.h"

/* Stages the edit as one more of the font's files, and sets its bindings. The caller holds the lock
 * of the folder. False, with a message, if the font cannot be bound. */
bool binding_stage(const Batch *batch, Job *job, const Input *input, FontResult *result);

#endif
