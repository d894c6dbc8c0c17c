#include "cli/building.h"

#include "base/hint.h"
#include "base/path.h"
#include "base/reach.h"
#include "cli/converting.h"
#include "cli/linting.h"
#include "cli/options/sections.h"

static bool has_key(const ProjectSection *section, const char *key)
{
    for (size_t i = 0; i < section->settings.count; i++) {
        if (str_is(str_from(section->settings.items[i].key), key)) {
            return true;
        }
    }
    return false;
}

static void add_settings(Buf *text, const ProjectSection *section)
{
    for (size_t i = 0; i < section->settings.count; i++) {
        const ProjectSetting *setting = &section->settings.items[i];
        buf_printf(text, "%s %d %s\n", setting->key, setting->quoted, setting->value);
    }
    buf_byte(text, '\n');
}

/* Comments and the other jobs are left out, so that editing those rebuilds nothing. */
static Str settings_of(const Call *call, const Project *project, const ProjectSection *section)
{
    Buf text = {.arena = call->run->arena};
    add_settings(&text, section);
    for (size_t i = 0; i < project->count; i++) {
        if (section_is_lint(&project->items[i])) {
            add_settings(&text, &project->items[i]);
        }
    }
    const char *encoding = option_text(&call->options, OPTION_ENCODING);
    buf_text(&text, encoding ? encoding : "");
    return buf_str(&text);
}

static InputRequest inputs_from(Call *call, const Options *options)
{
    const bool is_overridden = option_given(&call->options, OPTION_ENCODING);
    return (InputRequest){options->operands, call_search(call, options),
                          encoding_from(is_overridden ? &call->options : options)};
}

/* A font is linted for the engine and the font folders of its job, unless [lint] names its own. */
static ReadOptions lint_reading(const BuildCall *parsed, const ReadOptions *of_job)
{
    ReadOptions read = parsed->build.lint.read;
    if (!option_given(&parsed->lint, OPTION_ENGINE)) {
        read.engines = of_job->engines;
    }
    if (!option_given(&parsed->lint, OPTION_FONT_DIR)) {
        read.font_folders = of_job->font_folders;
    }
    return read;
}

static void warn_of_idle_force(const Options *options, const Build *build, const BuildJob *job)
{
    Arena *arena = options->job->arena;
    if (job->force && job->folder && !build->force &&
        !lies_within(arena, path_folder(arena, build->project), job->folder)) {
        diag_advise(diag_add(options->job, RULE_OUTSIDE_PROJECT,
                             options->values[OPTION_FORCE].items[0].at,
                             "the output lies outside the project's folder, so force is not used"),
                    "if you trust the project, build it with {--force}");
    }
}

static void add_job(Call *call, const Project *project, const ProjectSection *section,
                    BuildCall *parsed)
{
    Run *run = call->run;
    Build *build = &parsed->build;
    const Options options = section_options(run->job, section);
    BuildJob job = {.name = section->name,
                    .at = section->at,
                    .settings = settings_of(call, project, section),
                    .conversion = conversion_from(run, &options),
                    .folder = option_text(&options, OPTION_OUTPUT_FOLDER),
                    .force = option_given(&options, OPTION_FORCE),
                    .check = option_given(&options, OPTION_CHECK)};
    job.inputs = inputs_from(call, &options);
    job.lint_reading = lint_reading(parsed, &job.conversion.read);
    job.conversion.denies_absent =
        build->least_failing == SEVERITY_WARNING && !build->lint.ignored.rules[RULE_CHAR_ABSENT];
    warn_of_idle_force(&options, build, &job);
    if (!options.operands.count) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, section->at, "input is missing"),
                  "add input = a font, a folder or a ZIP");
    }
    VEC_PUSH(run->arena, &build->jobs, job);
    VEC_PUSH(run->arena, &parsed->jobs, options);
}

/* Two fonts for one slot would take turns for ever. */
static void check_slots(Job *own, const Build *build)
{
    Table job_by_slot = {.arena = own->arena};
    for (size_t i = 0; i < build->jobs.count; i++) {
        const BuildJob *job = &build->jobs.items[i];
        for (size_t s = 0; s < job->conversion.slots.count && job->folder; s++) {
            const uint32_t slot = job->conversion.slots.items[s];
            const size_t first = table_add(
                &job_by_slot, str_from(str_format(own->arena, "%u %s", slot, job->folder)), i);
            if (first != i) {
                diag_relate(diag_add(own, RULE_BAD_CALL, job->at,
                                     "another job binds slot %u of this folder too", slot),
                            build->jobs.items[first].at, "that job");
            }
        }
    }
}

BuildCall build_from(Call *call, const Project *project, const char *path)
{
    Run *run = call->run;
    BuildCall parsed = {.lint = project_lint_options(run->job, project)};
    parsed.build = (Build){.project = path,
                           .record = &call->record,
                           .lint = lint_options_from(run, &parsed.lint),
                           .least_failing = lint_view_from(&parsed.lint, NULL).least_failing,
                           .force = option_given(&call->options, OPTION_FORCE),
                           .check = option_given(&call->options, OPTION_CHECK)};
    parsed.build.linted = inputs_from(call, &parsed.lint);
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
        } else {
            add_job(call, project, section, &parsed);
        }
    }
    if (!parsed.build.jobs.count) {
        diag_advise(diag_add(run->job, RULE_BAD_CALL, span_named(run->arena, path),
                             "this project has no job"),
                    "for an example: {build --help}");
    }
    check_slots(run->job, &parsed.build);
    return parsed;
}
