/* What `lint` and `build` have in common. */
#ifndef FNTC_CLI_LINTING_H
#define FNTC_CLI_LINTING_H

#include "cli/call.h"

LintOptions lint_options_from(Run *run, const Options *options);
LintView lint_view_from(const Options *options, const LintReport *report);
/* Takes on the status that the findings call for, and returns whether they pass. */
bool lint_judge(Call *call, const LintView *view);
/* RULE_COUNT, with a message and a hint, if there is no such rule. */
RuleId rule_from_user(Job *job, Str name, Span at);

#endif
