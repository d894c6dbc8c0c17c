/* What the commands that lint, or look at a game, have in common. */
#ifndef FNTC_CLI_LINTING_H
#define FNTC_CLI_LINTING_H

#include "cli/call.h"

/* Adds the [lint] section of the project file to the call's options. The command line adds to its
 * lists, and overrides its other settings. */
void lint_honour_project(Call *call);
LintOptions lint_options_from(Run *run, const Options *options);

/* The fonts and games that the operands name. Faults of the call are printed. */
Survey lint_survey(Call *call, const Options *options, const LintOptions *lint);
LintView lint_view_from(const Options *options, const LintReport *report);
/* RULE_COUNT, with a message and a hint, if there is no such rule. */
RuleId rule_from_user(Job *job, Str name, Span at);

#endif
