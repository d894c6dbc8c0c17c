/* Reads a font whose files were added to, before they are on the disk. These return NULL, or what
 * is wrong, in the job's memory. */
#ifndef FNTC_PIPELINE_FILL_PROOF_H
#define FNTC_PIPELINE_FILL_PROOF_H

#include "pipeline/input/discover.h"

/* That with the options' overlay it draws as `expected`. */
const char *prove_new_glyphs(Job *job, const Input *input, const ReadOptions *options,
                             const Font *expected);
/* That each engine of the family shows with the overlay all that it shows without, and in the same
 * place. */
const char *prove_old_glyphs(Job *job, const Input *input, const ReadOptions *options,
                             Family family);

#endif
