/* --fix never changes a glyph that drew well. */
#include "lint/lint.h"
#include "lint/trial.h"

/* These make the engine misread a value that all glyphs depend on, so none drew well. */
static Leeway leeway_for(RuleId rule)
{
    const bool mends_setting = rule == RULE_LOOKALIKE || rule == RULE_INLINE_COMMENT ||
                               rule == RULE_FNT_BOM || rule == RULE_FNT_HEADER;
    return mends_setting ? LEEWAY_SETTINGS : LEEWAY_OWN_LINES;
}

static void withhold_harmful(const Reader *reader, Leeway leeway)
{
    Job *job = reader->job;
    EditList edits = {0};
    VEC(Diag *) offers = {0};
    for (size_t i = 0; i < job->diags.count; i++) {
        Diag *diag = &job->diags.items[i];
        if (diag_can_fix(diag) && leeway_for(diag->rule) == leeway) {
            VEC_PUSH(job->arena, &edits, diag->fix);
            VEC_PUSH(job->arena, &offers, diag);
        }
    }
    if (!offers.count) {
        return;
    }
    const char **harms = trial_find_harm(reader, &reader->options->engines, &edits, leeway);
    for (size_t i = 0; i < offers.count; i++) {
        Diag *diag = offers.items[i];
        if (harms[i]) {
            diag->fix = (Edit){0};
            diag->help = str_format(job->arena, "%s; --fix does not, as that would change %s",
                                    diag->help ? diag->help : "mend it by hand", harms[i]);
        }
    }
}

void lint_guard_fixes(const Reader *reader)
{
    withhold_harmful(reader, LEEWAY_SETTINGS);
    withhold_harmful(reader, LEEWAY_OWN_LINES);
}
