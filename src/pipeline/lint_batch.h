/* Lints many fonts, with the rules that span them, and works out the fixes. */
#ifndef FNTC_PIPELINE_LINT_BATCH_H
#define FNTC_PIPELINE_LINT_BATCH_H

#include "lint/fix.h"
#include "pack/baseline.h"
#include "pipeline/input/survey.h"

/* Sees a font while it is in memory; `font` is NULL if it could not be read. The reader's job still
 * has its diagnostics. Any thread may call it. */
typedef void FontVisitor(void *context, const Reader *reader, size_t index, const Font *font);

typedef struct {
    ReadOptions read;
    RuleSet ignored;
    bool fix;
    const Baseline *baseline; /* may be NULL */
    bool keeps_shared;        /* as in Pack */
    FontVisitor *on_font;     /* may be NULL; if set, outline fonts are drawn whole */
    void *context;
} LintOptions;

typedef struct {
    Pack pack;
    FixedFiles fixes; /* with `fix`; the findings are then those that remain */
    Games games;
    BaselineCounts baseline;
    StringList passed_over; /* files that might have been fonts, and that nothing read */
} LintReport;

/* Starts a report; the survey's fonts are not in it yet. */
LintReport lint_start(Run *run, const Survey *survey, const LintOptions *options);
/* Those of the survey's fonts that one of the report's games draws with. */
Inputs lint_used_fonts(const LintReport *report, const Survey *survey);
/* Adds the fonts to the report's pack, without the rules that span them. Changes no file. */
void lint_add_fonts(Run *run, const Inputs *inputs, const LintOptions *options, LintReport *report);
/* Runs those rules, and takes out what the baseline knows. */
void lint_finish(const Survey *survey, const LintOptions *options, LintReport *report);
/* The three steps at once. */
LintReport lint_batch(Run *run, const Survey *survey, const LintOptions *options);
/* Writes each font's fixed files as a whole, leaves those in `fixes` that were written, and returns
 * whether all were. Faults go to the run's own job. */
bool lint_save_fixes(Run *run, FixedFiles *fixes);

#endif
