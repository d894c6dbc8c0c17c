/* The files that are written beside fonts: depfiles, lists of characters, pictures, pages and
 * records. Each replaces only a file of its own kind. */
#ifndef FNTC_PIPELINE_OUTPUT_SIDE_OUTPUT_H
#define FNTC_PIPELINE_OUTPUT_SIDE_OUTPUT_H

#include "pipeline/run.h"

/* Who named the path. A project may be a stranger's. */
typedef enum { NAMED_BY_USER, NAMED_BY_PROJECT } Namer;

/* Faults go to the run's own job. */
bool save_side_output(Run *run, const char *path, Str bytes, Namer namer);

#endif
