/* The files of a ZIP, for a front end that has to change some of them. */
#ifndef FNTC_REPORT_SPECIMEN_UNPACK_H
#define FNTC_REPORT_SPECIMEN_UNPACK_H

#include "pipeline/run.h"

/* False to be given no more. */
typedef bool FileTaker(void *context, Str bytes);

/* Gives `take` each file in turn, and returns the JSON that lists them. A file that cannot be read
 * is left out, with a warning. Faults go to the run's own job. */
Str specimen_unpack(Run *run, const StringList *paths, FileTaker *take, void *context);

#endif
