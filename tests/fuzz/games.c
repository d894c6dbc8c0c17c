/* Whole games and baselines. A game's input is its files, each after a line like `== data/a.def`.
 */
#include "harness.h"

#include "base/path.h"
#include "report/coverage.h"
#include "syntax/lex.h"

static FileSet files_of_game(Job *job, const FuzzTarget *target, Str input)
{
    enum { MOST_FILES = 32 };
    Arena *arena = job->arena;
    const FileSet beside = fuzz_files(job, target, STR(""));
    FileSet files = {0};
    for (size_t i = 0; i < beside.count; i++) {
        const char *name = path_join(arena, strcmp(target->folder, "pge") == 0 ? "fonts" : "font",
                                     beside.items[i].name);
        VEC_PUSH(arena, &files, (MemoryFile){name, beside.items[i].bytes});
    }
    for (size_t count = 0; input.length && count < MOST_FILES; count++) {
        const Str name = str_trim(take_line(&input), "= \r\n");
        const Str bytes = str_slice(input, 0, str_find(input, STR("\n== ")) + 1);
        input = str_skip(input, bytes.length);
        VEC_PUSH(arena, &files, (MemoryFile){str_copy(arena, name), bytes});
    }
    return files;
}

static Survey survey_of(Run *run, Vfs *vfs, const LintOptions *options)
{
    Survey survey = {0};
    games_find(&(GameSearch){.arena = run->arena,
                             .costs = &(GameCosts){0},
                             .vfs = vfs,
                             .folder = "",
                             .options = &options->read,
                             .ignored = &options->ignored},
               &survey.games);
    for (size_t g = 0; g < survey.games.count; g++) {
        const StringList *fonts = &survey.games.items[g]->fonts;
        for (size_t i = 0; i < fonts->count; i++) {
            VEC_PUSH(run->arena, &survey.inputs,
                     (Input){.vfs = vfs, .path = fonts->items[i], .folder = ""});
        }
    }
    return survey;
}

static void check_baseline(Run *run, LintReport *report)
{
    const Source source = {.path = "known.json",
                           .bytes = baseline_text(&report->pack, "known.json")};
    Baseline baseline;
    require(baseline_parse(run->job, &source, &baseline), "a baseline cannot be read back");
    require(!baseline_apply(&baseline, &report->pack).gone, "a baseline does not match itself");
    const LintCounts counts = lint_counts(report);
    require(!counts.by_severity[SEVERITY_ERROR] && !counts.by_severity[SEVERITY_WARNING],
            "a finding is not known from its own baseline");
}

static void fuzz_game(Job *job, const FuzzTarget *target, Str input)
{
    const FileSet files = files_of_game(job, target, input);
    Run *run = run_new();
    Vfs *vfs = vfs_in_memory(run->arena, &files);
    const LintOptions options = {.read = {.rasterising = {.default_size = 16}, .anywhere = vfs}};
    const Survey survey = survey_of(run, vfs, &options);
    LintReport report = lint_batch(run, &survey, &options);
    Text out = {.buf = {.arena = run->arena}};
    lint_print_text(&out, &(LintView){.lint = &report});
    check_baseline(run, &report);
    games_font_uses(run->arena, &survey.games);
    Coverage coverage;
    if (coverage_measure(run, &survey, NULL, &(CoverageOptions){.read = options.read}, &coverage)) {
        coverage_print(&out, &coverage, true);
        coverage_print_table(&out, &coverage, false);
        coverage_print_advice(&out, &coverage, SIZE_MAX);
    }
    require(utf8_valid_length(buf_str(&out.buf)) == out.buf.length, "a report is not UTF-8");
    vfs_close(vfs);
    run_free(run);
}

static void fuzz_baseline(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    Baseline baseline;
    const bool is_read =
        baseline_parse(job, &(Source){.path = "known.json", .bytes = input}, &baseline);
    require(is_read == (job->diags.count == 0), "a failure without a message, or the reverse");
    if (is_read) {
        const BaselineCounts counts = baseline_apply(&baseline, &(Pack){.arena = job->arena});
        require(!counts.known && counts.gone == baseline.findings.count,
                "an entry matches nothing");
    }
}

FUZZ_TARGETS({.name = "motif", .run = fuzz_game, .folder = "ember", .file = "unused"},
             {.name = "episode", .run = fuzz_game, .folder = "pge", .file = "unused"},
             {.name = "baseline", .run = fuzz_baseline})
