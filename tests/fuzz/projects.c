/* fntc.ini and .fntc.built. */
#include "harness.h"

#include "base/path.h"
#include "cli/converting.h"
#include "cli/linting.h"
#include "cli/options/sections.h"
#include "pipeline/build/cache_json.h"
#include "pipeline/fill/undo.h"
#include "pipeline/output/ledger.h"
#include "report/findings/findings.h"

/* It goes as far as the settings of each section. No font is opened, as a path may be any. */
static void fuzz_project(Job *job, const FuzzTarget *target, Str input)
{
    Run *run = run_new();
    Project project = {0};
    const bool is_read = project_read(run, fuzz_file_on_disk(job, target, input), &project);
    require(is_read || run->job->diags.count, "a refusal without a message");
    for (size_t i = 0; is_read && i < project.count; i++) {
        const Options options = section_options(run->job, &project.items[i]);
        if (section_is_lint(&project.items[i])) {
            lint_options_from(run, &options);
        } else {
            conversion_from(run, &options);
        }
    }
    findings_take(job->arena, &(Findings){0}, run->job);
    run_free(run);
}

static void fuzz_ledger(Job *job, const FuzzTarget *target, Str input)
{
    const char *folder = path_folder(job->arena, fuzz_file_on_disk(job, target, input));
    const char *project = path_join(job->arena, folder, DEFAULT_PROJECT);
    const char *output = path_join(job->arena, folder, "out/a.png");
    Run *run = run_new();
    Ledger *ledger = ledger_of_project(run, project);
    ledger_record(ledger, output, 1);
    ledger_save(ledger, NULL);
    Ledger *again = ledger_of_project(run, project);
    require(job_settle(run->job, false) != STATUS_OK ||
                (again->entries.count == ledger->entries.count && ledger_wrote(again, output, 1)),
            "the ledger does not read back as it was saved");
    run_free(run);
}

/* An entry of the build cache is decoded only if its fingerprint holds, which a stranger can see to
 * but a fuzzer cannot. */
static void fuzz_cache(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    CacheCoder coder = {job->arena, "fonts", .is_reading = true, .is_sound = true};
    CacheRecord entry = {&coder, json_loadb(input.data, input.length, 0, NULL)};
    FileChange files[] = {{.path = "a.png"}, {.path = "a.fnt"}};
    FontResult result = {.input = "fonts/a.def", .state = FONT_UNCHANGED, .files = {files, 2, 2}};
    cache_code_files(&entry, &(CacheFiles){0});
    cache_code_result(&entry, &result);
    json_decref(entry.array);
    if (!coder.is_sound) {
        return;
    }
    Text out = {.buf = {.arena = job->arena}};
    conversion_print_font(&out, &targets[0], &result);
    for (size_t i = 0; i < result.outcome.findings.count; i++) {
        finding_print(&out, &result.outcome.findings.items[i]);
    }
    require(!str_contains(buf_str(&out.buf), "\033"), "the cache reaches the terminal");
    coder.is_reading = false;
    entry = (CacheRecord){&coder, json_array()};
    cache_code_result(&entry, &result);
    json_decref(entry.array);
}

static void fuzz_undo(Job *job, const FuzzTarget *target, Str input)
{
    const char *folder = path_folder(job->arena, fuzz_file_on_disk(job, target, input));
    Run *run = run_new();
    UndoRecord record;
    if (undo_read(run, folder, &record)) {
        const Plan plan = undo_plan(job, &record);
        for (size_t i = 0; i < plan.count; i++) {
            require(path_under(folder, path_normal(job->arena, str_from(plan.items[i].path))),
                    "undoing changes a file outside the game");
        }
        undo_saving(job, &record);
    }
    run_free(run);
}

FUZZ_TARGETS({.name = "cache", .run = fuzz_cache},
             {.name = "undo", .run = fuzz_undo, .file = ".fntc.undo"},
             {.name = "project", .run = fuzz_project, .file = DEFAULT_PROJECT},
             {.name = "ledger", .run = fuzz_ledger, .file = ".fntc.built"})
