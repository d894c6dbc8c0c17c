/* What `convert`, `import` and each job of `build` have in common. */
#ifndef FNTC_CLI_CONVERTING_H
#define FNTC_CLI_CONVERTING_H

#include "cli/call.h"
#include "report/conversion.h"

/* The options that need no file. Faults go to their job. */
Conversion conversion_from(Run *run, const Options *options);

/* Prints what became of each font of a batch, adds them to `results`, and writes the depfile. */
void converting_report(Call *call, const Options *options, const Batch *batch,
                       FontResults *results);
/* Prints the counts, and the JSON report if it is wanted. */
void converting_finish(Call *call, const ConversionReport *report, bool with_counts);
/* All of `convert` and `import`, once the inputs are known. */
void converting_run(Call *call, Conversion *conversion, const Inputs *inputs);

#endif
