#include "cli/linting.h"

static void print_fixed(Text *out, const FixedFiles *fixes, const char *verb)
{
    for (size_t i = 0; i < fixes->count; i++) {
        const FixedFile *file = &fixes->items[i];
        text_line(out, STYLE_GREEN, "%s: %s %zu problem%s", file->path, verb, file->edits,
                  plural(file->edits));
    }
}

static void preview_fixes(Call *call, const LintView *view)
{
    const FixedFiles *fixes = &view->lint->fixes;
    lint_print_diff(&call->out, view);
    print_fixed(&call->summary, fixes, "--fix would repair");
    if (view->lint->pack.fonts.count && !fixes->count) {
        text_line(&call->summary, STYLE_PLAIN, "--fix would change nothing");
    }
    call_fail(call, fixes->count ? STATUS_FONT_FAULT : STATUS_OK);
}

/* A mistyped name must not replace a good baseline with a part of it. */
static void write_baseline(Call *call, const LintReport *report)
{
    const char *path = option_text(&call->options, OPTION_WRITE_BASELINE);
    if (call->status == STATUS_CALL_FAULT || os_interrupted() ||
        !call_save(call, path, baseline_text(&report->pack, path))) {
        return;
    }
    const LintCounts counts = lint_counts(report);
    const size_t errors = counts.by_severity[SEVERITY_ERROR];
    const size_t warnings = counts.by_severity[SEVERITY_WARNING];
    text_line(&call->summary, STYLE_GREEN,
              "%s: recorded %zu error%s and %zu warning%s; lint --baseline reports only new ones",
              path, errors, plural(errors), warnings, plural(warnings));
}

static void run(Call *call)
{
    static void (*const printers[])(Text *, const LintView *) = {
        lint_print_text, lint_print_json, lint_print_sarif, lint_print_junit, lint_print_github};
    const Options *options = &call->options;
    lint_honour_project(call);
    LintOptions lint = lint_options_from(call->run, options);
    if (!options->operands.count) {
        diag_help(diag_add(options->job, RULE_BAD_CALL, (Span){0}, "too few arguments"),
                  "name a font, a folder or a ZIP");
    }
    if (!call_settle(call)) {
        return;
    }
    const Survey survey = lint_survey(call, options, &lint);
    LintReport report = lint_batch(call->run, &survey, &lint);
    const LintView view = lint_view_from(options, &report);
    if (option_given(options, OPTION_DIFF)) {
        preview_fixes(call, &view);
        return;
    }
    const bool all_saved = lint_save_fixes(call->run, &report.fixes);
    print_fixed(&call->summary, &report.fixes, "repaired");
    if (!all_saved) {
        /* The report took every fix as made. */
        lint.fix = false;
        report = lint_batch(call->run, &survey, &lint);
    }
    const bool records = option_given(options, OPTION_WRITE_BASELINE);
    const size_t format = option_choice(options, OPTION_LINT_FORMAT);
    if (!records || printers[format] != lint_print_text) {
        printers[format](&call->out, &view);
    }
    if (records) {
        write_baseline(call, &report);
        return;
    }
    if (pack_list_count(&report.pack)) {
        lint_print_summary(&call->summary, &view);
    }
    if (pack_findings(&report.pack, view.least_failing).count) {
        call_fail(call, STATUS_FONT_FAULT);
    }
}

const Command lint_command = {
    "lint",
    LINT,
    "INPUT...",
    0,
    SIZE_MAX,
    "report what the game engine will get wrong",
    "Reads each font as its engines do and reports what they will get wrong without a word. An "
    "error means that the game will show something wrong; a warning, that it probably will or that "
    "engines disagree. In a game, a screenpack or an episode, it also checks each font against the "
    "files and texts that use it. A comment '; fntc: ignore RULE' silences one finding.",
    "fntc lint fonts/\n"
    "fntc lint pack.zip --engine ikemen --deny-warnings\n"
    "fntc lint fonts/ --diff\n"
    "fntc lint fonts/ --exclude \"old*\" --write-baseline known.json\n"
    "fntc lint fonts/ --format sarif > fonts.sarif",
    run,
};
