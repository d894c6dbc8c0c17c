/* What `convert`, `import` and each job of `build` have in common. */
#ifndef FNTC_CLI_CONVERTING_H
#define FNTC_CLI_CONVERTING_H

#include "cli/call.h"
#include "report/conversion.h"

typedef struct {
    Call *call;
    Ledger *ledger; /* NULL outside `build` */
    Claims claims;
    FontResults results;
} Converting;

/* The options that need no file. Faults go to their job. */
Conversion conversion_from(Run *run, const Options *options);
/* Converts the inputs, and prints what became of each. */
void converting_run(Converting *converting, const Options *options, const Conversion *conversion,
                    Inputs inputs);
/* Prints the counts, and the JSON report if it is wanted. */
void converting_finish(const Converting *converting, bool with_counts);

#endif
