#include "base/hint.h"
#include "base/path.h"
#include "cli/converting.h"
#include "cli/linting.h"
#include "cli/sections.h"

typedef struct {
    Options options;
    Conversion conversion;
    Inputs inputs;
} BuildJob;

typedef VEC(BuildJob *) BuildJobs;

static bool has_key(const ProjectSection *section, const char *key)
{
    bool found = false;
    for (size_t i = 0; i < section->settings.count; i++) {
        found |= strcmp(section->settings.items[i].key, key) == 0;
    }
    return found;
}

static BuildJobs read_jobs(Run *run, const Project *project, const char *path)
{
    BuildJobs jobs = {0};
    for (size_t i = 0; i < project->count; i++) {
        const ProjectSection *section = &project->items[i];
        if (section_is_lint(section)) {
            continue;
        }
        if (hint_among(str_from(section->name), (const char *[]){"lint", NULL}) &&
            !has_key(section, "to")) {
            diag_help(diag_add(run->job, RULE_BAD_CALL, section->at,
                               "this section is no job: it has no 'to'"),
                      "did you mean [lint]?");
            continue;
        }
        BuildJob *job = NEW(run->arena, BuildJob);
        job->options = section_options(run->job, section);
        job->conversion = conversion_from(run, &job->options);
        if (!job->options.operands.count) {
            diag_help(diag_add(run->job, RULE_BAD_CALL, section->at, "input is missing"),
                      "add input = a font, a folder or a ZIP");
        }
        VEC_PUSH(run->arena, &jobs, job);
    }
    if (!jobs.count) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path),
                           "this project has no job"),
                  "fntc build --help shows an example");
    }
    return jobs;
}

static void add_linted(Run *run, LintReport *all, Table *seen, const Inputs *inputs,
                       const LintOptions *lint)
{
    Inputs fresh = {0};
    for (size_t i = 0; i < inputs->count; i++) {
        if (table_set(seen, str_from(inputs->items[i].path), 0) == TABLE_NONE) {
            VEC_PUSH(run->arena, &fresh, inputs->items[i]);
        }
    }
    lint_add_fonts(run, &fresh, lint, all);
}

static void report_finding(void *call, const Finding *finding)
{
    Finding own = *finding;
    call_report(call, &(Outcome){{&own, 1, 1}, STATUS_OK});
}

/* A font is linted for the engine and the font folders of its job, unless [lint] names its own. */
static bool lint_project(Call *call, const Options *options, const LintOptions *lint,
                         const BuildJobs *jobs)
{
    Run *run = call->run;
    LintReport report = {.pack = {.arena = run->arena}};
    Table seen = {.arena = run->arena};
    for (size_t i = 0; i < jobs->count; i++) {
        const ReadOptions *read = &jobs->items[i]->conversion.read;
        LintOptions own = *lint;
        own.read.engines = option_given(options, OPTION_ENGINE) ? own.read.engines : read->engines;
        own.read.font_folders =
            option_given(options, OPTION_FONT_DIR) ? own.read.font_folders : read->font_folders;
        add_linted(run, &report, &seen, &jobs->items[i]->inputs, &own);
    }
    const Inputs others = call_discover(call, options, NULL);
    add_linted(run, &report, &seen, &others, lint);
    pack_check(&report.pack);
    const LintView view = lint_view_from(options, &report);
    lint_each_shown(&view, report_finding, call);
    if (lint_judge(call, &view)) {
        return true;
    }
    lint_print_summary(&call->summary, &view);
    text_line(&call->summary, STYLE_BOLD,
              "Nothing was built. To accept a rule, list it under [lint] as 'ignore = RULE'.");
    return false;
}

/* Everything is found and read before the first write, so that no job replaces another's source. */
static void gather_inputs(Call *call, const BuildJobs *jobs)
{
    Run *run = call->run;
    StringList outputs = {0};
    for (size_t i = 0; i < jobs->count; i++) {
        VEC_PUSH(run->arena, &outputs, option_text(&jobs->items[i]->options, OPTION_OUTPUT_FOLDER));
    }
    for (size_t i = 0; i < jobs->count; i++) {
        jobs->items[i]->inputs = call_discover(call, &jobs->items[i]->options, &outputs);
    }
    for (size_t i = 0; i < jobs->count; i++) {
        BuildJob *job = jobs->items[i];
        if (!conversion_prepare(run, &job->conversion)) {
            job->inputs.count = 0;
        }
        call_settle(call);
    }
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
    const BuildJobs jobs = read_jobs(run, &project, path);
    const Options lint_section = project_lint_options(run->job, &project);
    const LintOptions lint = lint_options_from(run, &lint_section);
    if (!call_settle(call)) {
        return;
    }
    gather_inputs(call, &jobs);
    Ledger ledger = ledger_load(run, path);
    Converting converting = {.call = call, .ledger = &ledger};
    if (lint_project(call, &lint_section, &lint, &jobs)) {
        call->accepted = lint.ignored;
        for (size_t i = 0; i < jobs.count; i++) {
            const BuildJob *job = jobs.items[i];
            converting_run(&converting, &job->options, &job->conversion, job->inputs);
        }
        if (!option_given(&call->options, OPTION_CHECK)) {
            ledger_save(&ledger);
        }
    }
    converting_finish(&converting, true);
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
    "are not. An unchanged project rewrites nothing.",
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
