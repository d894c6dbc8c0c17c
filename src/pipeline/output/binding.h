/* The game's file that says which font it prints with: --slot edits it, and no font that lands
 * beside it may leave a slot blank, or take one that it was not given. */
#ifndef FNTC_PIPELINE_OUTPUT_BINDING_H
#define FNTC_PIPELINE_OUTPUT_BINDING_H

#include "pipeline/convert/batch.h"

/* With --slot, adds the edit to the font's plan and sets its bindings. The caller holds the lock
 * of the folder. False, with a message, if the font may not go there. */
bool binding_stage(const Batch *batch, Job *job, const Input *input, FontResult *result);

#endif
