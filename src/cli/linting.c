#include "cli/linting.h"

#include "base/path.h"
#include "base/reach.h"
#include "cli/options/sections.h"

void lint_honour_project(Call *call)
{
    Options *options = &call->options;
    const char *path = option_text(options, OPTION_PROJECT);
    Project project;
    if (option_given(options, OPTION_NO_PROJECT) ||
        (!path && os_info(DEFAULT_PROJECT).kind != FILE_REGULAR) ||
        !project_read(call->run, path ? path : DEFAULT_PROJECT, &project)) {
        return;
    }
    const Options section = project_lint_options(options->job, &project);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const bool adds = !option_given(options, id) || id == OPTION_IGNORE ||
                          id == OPTION_FONT_DIR || id == OPTION_EXCLUDE;
        for (size_t i = 0; adds && i < section.values[id].count; i++) {
            option_add(options, id, section.values[id].items[i]);
        }
    }
    if (!options->operands.count) {
        options->operands = section.operands;
        project_confine(call->run, path ? path : DEFAULT_PROJECT);
    }
}

/* The fighters of a game come with dozens of archives. The summary still counts them. */
static void drop_notes_on_archives(Job *job)
{
    const Diag *diags = job->diags.items;
    VEC_KEEP(&job->diags, i,
             diags[i].rule != RULE_PASSED_OVER || diags[i].severity > SEVERITY_NOTE);
}

Survey lint_survey(Call *call, const Options *options, const LintOptions *lint)
{
    const Survey survey = survey_take(call->run, &options->operands, call_search(call, options),
                                      &lint->read, &lint->ignored);
    if (survey.games.count && !option_given(options, OPTION_NOTES)) {
        drop_notes_on_archives(call->run->job);
    }
    call_settle(call);
    return survey;
}

/* While a baseline is being written, all findings count. */
static const Baseline *baseline_from(Run *run, const Options *options)
{
    const char *path = option_text(options, OPTION_BASELINE);
    if (!path || option_given(options, OPTION_WRITE_BASELINE)) {
        return NULL;
    }
    if (os_info(path).kind != FILE_REGULAR) {
        diag_advise(diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path),
                             "there is no such baseline"),
                    "lint writes one with {?--write-baseline FILE}");
        return NULL;
    }
    static const ReadOptions plain;
    Reader reader = reader_new(run->job, run->anywhere, &plain);
    Source *source = reader_open(&reader, reader.vfs, path);
    const Source *project = options->values[OPTION_BASELINE]
                                .items[options->values[OPTION_BASELINE].count - 1]
                                .at.source;
    if (source && project) {
        source->is_private = !lies_within(run->arena, path_folder(run->arena, project->path), path);
    }
    Baseline *baseline = NEW(run->arena, Baseline);
    return source && baseline_parse(run->job, source, baseline) ? baseline : NULL;
}

RuleId rule_from_user(Job *job, Str name, Span at)
{
    const RuleId rule = rule_named(name);
    if (rule == RULE_COUNT) {
        Diag *diag = diag_add(job, RULE_BAD_CALL, at, "there is no rule '%.*s'", STR_ARG(name));
        diag_suggest(diag_advise(diag, "to list them: {explain}"), rule_hint(name));
    }
    return rule;
}

LintOptions lint_options_from(Run *run, const Options *options)
{
    LintOptions lint = {.read = read_options(run, options),
                        .fix =
                            option_given(options, OPTION_FIX) || option_given(options, OPTION_DIFF),
                        .baseline = baseline_from(run, options)};
    lint.read.lists_all =
        option_given(options, OPTION_BASELINE) || option_given(options, OPTION_WRITE_BASELINE);
    for (size_t i = 0; i < options->values[OPTION_IGNORE].count; i++) {
        const OptionValue *value = &options->values[OPTION_IGNORE].items[i];
        Str rest = str_from(value->text);
        for (Str name = str_take_word(&rest, ", "); name.length;
             name = str_take_word(&rest, ", ")) {
            /* Projects of 0.2.0 may name this rule, which is gone. */
            const RuleId rule =
                str_is(name, "copy-kept") ? RULE_COUNT : rule_from_user(run->job, name, value->at);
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
        .lint = report,
        .least_shown = option_given(options, OPTION_NOTES) ? SEVERITY_NOTE : SEVERITY_WARNING,
        .least_failing =
            option_given(options, OPTION_DENY_WARNINGS) ? SEVERITY_WARNING : SEVERITY_ERROR,
        .has_details = option_given(options, OPTION_DETAILS)};
}
