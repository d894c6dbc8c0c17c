/* Lints many fonts, with the rules that span them, and works out the fixes. */
#ifndef FNTC_PIPELINE_LINT_BATCH_H
#define FNTC_PIPELINE_LINT_BATCH_H

#include "lint/fix.h"
#include "pack/pack.h"
#include "pipeline/discover.h"

typedef struct {
    ReadOptions read;
    RuleSet ignored;
    bool fix;
} LintOptions;

typedef struct {
    Pack pack;
    FixedFiles fixes; /* with `fix`; the findings are then those that remain */
} LintReport;

/* Adds the fonts to the report's pack, without the rules that span them. Changes no file. */
void lint_add_fonts(Run *run, const Inputs *inputs, const LintOptions *options, LintReport *report);
/* The same for a whole pack, with those rules. */
LintReport lint_batch(Run *run, const Inputs *inputs, const LintOptions *options);
/* Writes the fixed files, leaves those in `fixes` that were written, and returns whether all were.
 * Faults go to the run's own job. */
bool lint_save_fixes(Run *run, FixedFiles *fixes);

#endif
