/* A search goes round the output folders, so that it does not take the last run's fonts. */
#ifndef FNTC_PIPELINE_OUTPUT_UNSEARCHED_H
#define FNTC_PIPELINE_OUTPUT_UNSEARCHED_H

#include "pipeline/input/search.h"
#include "pipeline/output/ledger.h"

/* Names the fonts in them that are no outputs, once the run's own are in place. `ledger` may be
 * NULL. The note goes to the run's own job. */
void unsearched_report(Run *run, const SearchRecord *record, Ledger *ledger);

#endif
