#include "cli/linting.h"

RuleId rule_from_user(Job *job, Str name, Span at)
{
    const RuleId rule = rule_named(name);
    if (rule == RULE_COUNT) {
        const char *meant = rule_hint(name);
        diag_help(diag_add(job, RULE_BAD_CALL, at, "there is no rule '%.*s'", STR_ARG(name)),
                  meant ? str_format(job->arena, "did you mean '%s'?", meant)
                        : "fntc explain lists them");
    }
    return rule;
}

LintOptions lint_options_from(Run *run, const Options *options)
{
    LintOptions lint = {.read = read_options(run, options),
                        .fix = option_given(options, OPTION_FIX) ||
                               option_given(options, OPTION_DIFF)};
    for (size_t i = 0; i < options->values[OPTION_IGNORE].count; i++) {
        const OptionValue *value = &options->values[OPTION_IGNORE].items[i];
        Str rest = str_from(value->text);
        for (Str name = str_take_word(&rest, ", "); name.length;
             name = str_take_word(&rest, ", ")) {
            const RuleId rule = rule_from_user(run->job, name, value->at);
            if (rule < RULE_COUNT) {
                lint.ignored.rules[rule] = true;
            }
        }
    }
    return lint;
}

LintView lint_view_from(const Options *options, const LintReport *report)
{
    return (LintView){
        report, option_given(options, OPTION_NOTES) ? SEVERITY_NOTE : SEVERITY_WARNING,
        option_given(options, OPTION_DENY_WARNINGS) ? SEVERITY_WARNING : SEVERITY_ERROR};
}

bool lint_judge(Call *call, const LintView *view)
{
    const LintCounts counts = lint_counts(view->lint);
    const bool passes =
        !counts.by_severity[SEVERITY_ERROR] && !counts.by_severity[view->least_failing];
    call_fail(call, passes ? STATUS_OK : STATUS_FONT_FAULT);
    return passes;
}
