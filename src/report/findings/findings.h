/* Findings in each report format. */
#ifndef FNTC_REPORT_FINDINGS_FINDINGS_H
#define FNTC_REPORT_FINDINGS_FINDINGS_H

#include "pipeline/lint_batch.h"
#include "report/style.h"
#include "syntax/json.h"

/* As a compiler prints it: the place, the source line with a caret, the related place, the help. */
void finding_print(Text *out, const Finding *finding);
/* Those that are at least so grave, with a blank line after each. */
void findings_print(Text *out, const Findings *findings, Severity least);
/* Like `a.def:12:3`. */
const char *place_label(Arena *arena, const Place *place);
/* Adds the keys file, line and column. */
void place_add_json(Arena *arena, json_t *object, const Place *place);
json_t *remedies_json(Arena *arena, const Advice *advice);
json_t *finding_json(Arena *arena, const Finding *finding);
json_t *findings_as_json(Arena *arena, const Findings *findings);
json_t *games_json(Arena *arena, const Games *games);
/* Takes over `tree`. */
void print_json(Text *out, json_t *tree);

typedef struct {
    const LintReport *lint;
    Severity least_shown; /* JSON shows all */
    Severity least_failing;
    bool has_details; /* else a game's findings of one cause are shown once */
} LintView;

typedef struct {
    size_t by_severity[SEVERITY_ERROR + 1];
    size_t fixable, silenced;
} LintCounts;

LintCounts lint_counts(const LintReport *lint);
/* One line, like "3 fonts: 1 error, 2 warnings". */
void lint_print_summary(Text *out, const LintView *view);

void lint_print_text(Text *out, const LintView *view);
void lint_print_folded(Text *out, const LintView *view);
void lint_print_json(Text *out, const LintView *view);
void lint_print_sarif(Text *out, const LintView *view);
void lint_print_junit(Text *out, const LintView *view);
void lint_print_github(Text *out, const LintView *view);
/* The fixes as a unified diff. */
void lint_print_diff(Text *out, const LintView *view);

#endif
