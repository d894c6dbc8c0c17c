#include "cli/linting.h"
#include "report/rules.h"

static void run(Call *call)
{
    const Options *options = &call->options;
    const bool markdown = option_is(options, OPTION_RULES_FORMAT, "markdown");
    if (!options->operands.count && markdown) {
        rules_print_markdown(&call->out);
        return;
    }
    if (!options->operands.count) {
        rules_print_list(&call->out);
        return;
    }
    const RuleId rule =
        rule_from_user(options->job, str_from(options->operands.items[0]), (Span){0});
    if (rule == RULE_COUNT) {
        return;
    }
    if (markdown) {
        rule_print_markdown(&call->out, &rules[rule]);
    } else {
        rule_print(&call->out, &rules[rule]);
    }
}

const Command explain_command = {
    "explain",
    EXPLAIN,
    "[RULE]",
    0,
    1,
    "say what a rule means and how to fix it",
    "Prints what a rule means, an example, and the fix. With no rule, lists them all.",
    "fntc explain duplicate-key\nfntc explain",
    run,
};
