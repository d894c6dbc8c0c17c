#include "cli/linting.h"
#include "cli/sections.h"

/* The command line adds to the project's lists, and overrides its other settings. */
static void honour_project(Call *call)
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
        const bool adds =
            !option_given(options, id) || id == OPTION_IGNORE || id == OPTION_FONT_DIR;
        for (size_t i = 0; adds && i < section.values[id].count; i++) {
            option_add(options, id, section.values[id].items[i]);
        }
    }
    options->operands = options->operands.count ? options->operands : section.operands;
}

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

static void run(Call *call)
{
    static void (*const printers[])(Text *, const LintView *) = {
        lint_print_text, lint_print_json, lint_print_sarif, lint_print_junit, lint_print_github};
    const Options *options = &call->options;
    honour_project(call);
    LintOptions lint = lint_options_from(call->run, options);
    if (!options->operands.count) {
        diag_help(diag_add(options->job, RULE_BAD_CALL, (Span){0}, "too few arguments"),
                  "name a font, a folder or a ZIP");
    }
    if (!call_settle(call)) {
        return;
    }
    const Inputs inputs = call_discover(call, options, NULL);
    LintReport report = lint_batch(call->run, &inputs, &lint);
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
        report = lint_batch(call->run, &inputs, &lint);
    }
    printers[option_choice(options, OPTION_LINT_FORMAT)](&call->out, &view);
    if (inputs.count) {
        lint_print_summary(&call->summary, &view);
    }
    lint_judge(call, &view);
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
    "engines disagree. A comment '; fntc: ignore RULE' silences one finding.",
    "fntc lint fonts/\n"
    "fntc lint pack.zip --engine ikemen --deny-warnings\n"
    "fntc lint fonts/ --diff\n"
    "fntc lint fonts/ --format sarif > fonts.sarif",
    run,
};
