/* Lints many fonts, with the rules that span them, and works out the fixes. */
#ifndef FNTC_PIPELINE_LINT_BATCH_H
#define FNTC_PIPELINE_LINT_BATCH_H

#include "lint/fix.h"
#include "lint/lint.h"
#include "pipeline/discover.h"

typedef struct {
    ReadOptions read;
    RuleSet ignored;
    bool fix;
} LintOptions;

typedef struct {
    const char *path;
    Findings findings; /* those that an earlier font shares are left out */
} LintedFont;

typedef struct {
    VEC(LintedFont) fonts;
    FixedFiles fixes; /* with `fix`; the findings are then those that remain */
} LintReport;

/* Changes no file. */
LintReport lint_batch(Run *run, const Inputs *inputs, const LintOptions *options);
/* Writes the fixed files, leaves those in `fixes` that were written, and returns whether all were.
 * Faults go to the run's own job. */
bool lint_save_fixes(Run *run, FixedFiles *fixes);

#endif
