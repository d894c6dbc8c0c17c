#include "base/path.h"
#include "cli/building.h"
#include "cli/converting.h"
#include "cli/linting.h"
#include "cli/options/sections.h"

static void report(Call *call, const BuildCall *parsed)
{
    const Build *build = &parsed->build;
    call_report_own(call, &build->outcome);
    const LintView view = lint_view_from(&parsed->lint, &build->report);
    call_report(call, &(Outcome){pack_findings(&build->report.pack, view.least_shown), STATUS_OK});
    ConversionReport converted = {.leftovers = build->leftovers};
    if (build->has_built) {
        call->accepted = build->lint.ignored;
        for (size_t i = 0; i < build->jobs.count; i++) {
            converting_report(call, &parsed->jobs.items[i], &build->jobs.items[i].batch,
                              &converted.results);
        }
    }
    if (!build->passed_lint) {
        call_fail(call, STATUS_FONT_FAULT);
        lint_print_summary(&call->summary, &view);
    }
    if (!build->has_built) {
        text_line(&call->summary, STYLE_BOLD,
                  "Nothing was built. To accept a rule, list it under [lint] as 'ignore = RULE'.");
    }
    converting_finish(call, &converted, true);
}

static const char *project_path(const Call *call)
{
    const char *named = call->options.operands.count ? call->options.operands.items[0] : "";
    return os_info(named).kind == FILE_FOLDER ? path_join(call->run->arena, named, DEFAULT_PROJECT)
                                              : named;
}

static void run(Call *call)
{
    Run *run = call->run;
    const char *path = project_path(call);
    Project project;
    if (!project_read(run, path, &project)) {
        call_fail(call, STATUS_CALL_FAULT);
        return;
    }
    project_confine(run, path);
    BuildCall parsed = build_from(call, &project, path);
    if (call_settle(call)) {
        run->encoding = parsed.build.linted.encoding;
        parsed.build.survey = lint_survey(call, &parsed.lint, &parsed.build.lint);
        build_run(run, &parsed.build);
        report(call, &parsed);
    }
}

const Command build_command = {
    "build",
    BUILD,
    "[fntc.ini]",
    0,
    1,
    "lint and build every font that a project file lists",
    "Each section of the project file is a job whose keys are 'input' and the long options of "
    "convert; [lint] holds those of lint. Outputs that fntc wrote are replaced, and edited ones "
    "are not. A font whose files, options and outputs are as the last build left them is not "
    "converted again.",
    "fntc build\n"
    "fntc build --check\n"
    "with this fntc.ini:\n"
    "  [menus]\n"
    "  input = art/big.def, art/small.def\n"
    "  to = pge\n"
    "  output = game/fonts\n"
    "  [lint]\n"
    "  deny-warnings = true",
    run,
};
