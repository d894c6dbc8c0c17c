#include "pipeline/build/build.h"

#include "base/path.h"
#include "base/reach.h"
#include "base/relative.h"
#include "base/version.h"

#include "pipeline/build/cache.h"
#include "pipeline/convert/stems.h"
#include "pipeline/output/stale.h"
#include "pipeline/output/unsearched.h"

typedef struct {
    Run *run;
    Build *build;
    Ledger *ledger;
    StringList folders, real_folders; /* of the outputs */
    VEC(Output *) outputs;
    Table output_by_folder, linted;
} Builder;

/* Jobs with one folder share it, so that it is staged and swept once. */
static Output *output_for(Builder *builder, const BuildJob *job)
{
    Run *run = builder->run;
    const bool check = builder->build->check || job->check;
    const Str key = str_from(str_format(run->arena, "%d %s", check, job->folder));
    const size_t index = table_add(&builder->output_by_folder, key, builder->outputs.count);
    if (index == builder->outputs.count) {
        const bool is_inside = lies_within(run->arena, builder->ledger->folder, job->folder);
        const Output output = {.run = run,
                               .staging = {.folder = job->folder},
                               .check = check,
                               .ledger = builder->ledger,
                               .is_outside = !is_inside};
        VEC_PUSH(run->arena, &builder->outputs, arena_copy(run->arena, &output, sizeof output));
    }
    return builder->outputs.items[index];
}

/* Or one job's fault would fail the next. */
static void take_faults(const Builder *builder)
{
    outcome_take(builder->run, &builder->build->outcome, builder->run->job, false);
}

static Inputs find_inputs(const Builder *builder, const InputRequest *request,
                          const StringList *excluded)
{
    Search search = request->search;
    search.excluded = excluded;
    builder->run->encoding = request->encoding;
    const Inputs inputs = discover(builder->run, &request->paths, &search);
    take_faults(builder);
    return inputs;
}

/* Whether it lies in an output folder, which a search enters only if it starts there. */
static bool is_among_outputs(const Builder *builder, const char *path)
{
    const char *real = os_real_path(builder->run->arena, path);
    for (size_t i = 0; real && i < builder->real_folders.count; i++) {
        if (path_under(builder->real_folders.items[i], real)) {
            return true;
        }
    }
    return false;
}

static bool is_as_built(const Builder *builder, const char *path)
{
    return ledger_lists(builder->ledger, path) &&
           ledger_wrote(builder->ledger, path, hash_of_file(path));
}

/* Whether a job still writes such fonts there. */
static bool has_maker(const Builder *builder, const char *font)
{
    const Build *build = builder->build;
    for (size_t i = 0; i < build->jobs.count; i++) {
        const BuildJob *job = &build->jobs.items[i];
        if (str_ends_with_nocase(str_from(font), job->conversion.target->extension) &&
            lies_within(builder->run->arena, job->folder, font)) {
            return true;
        }
    }
    return false;
}

static bool searches_outputs(const Builder *builder, const BuildJob *job)
{
    for (size_t i = 0; i < job->inputs.paths.count; i++) {
        const char *path = job->inputs.paths.items[i];
        if (os_info(path).kind == FILE_FOLDER && is_among_outputs(builder, path)) {
            return true;
        }
    }
    return false;
}

/* Where an output folder is searched, what the jobs write there is no input, unless the search was
 * for nothing else. */
static Inputs without_built(const Builder *builder, const BuildJob *job, const Inputs *inputs)
{
    Run *run = builder->run;
    Inputs kept = {0};
    const Input *of_other_folder = NULL;
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->items[i];
        if (input->was_named || !is_as_built(builder, input->path) ||
            !has_maker(builder, input->path)) {
            VEC_PUSH(run->arena, &kept, *input);
        } else if (!of_other_folder && !lies_within(run->arena, job->folder, input->path)) {
            of_other_folder = input;
        }
    }
    if (kept.count && of_other_folder) {
        diag_help(
            diag_add(run->job, RULE_PASSED_OVER, span_named(run->arena, of_other_folder->path),
                     "[%s] does not take this font, nor any other that a job writes", job->name),
            "name it as an input, or better its source");
    }
    return kept.count ? kept : *inputs;
}

static bool read_alike(const ReadOptions *a, const ReadOptions *b)
{
    return str_equal(KEY_OF(a->engines), KEY_OF(b->engines)) && a->strict == b->strict &&
           a->font_folders.items == b->font_folders.items;
}

/* A file's place says which option it serves, and its name how it is read. */
static uint64_t hash_settings(const Builder *builder, const BuildJob *job)
{
    uint64_t hash = hash_bytes(job->settings, hash_bytes(STR(FNTC_VERSION), 0));
    for (size_t i = 0; i < job->conversion.reads.count; i++) {
        const Source *source = job->conversion.reads.items[i];
        const char *name =
            path_relative(builder->run->arena, builder->ledger->folder, source->path);
        hash = hash_bytes(source->bytes, hash_bytes(str_from(name), hash));
    }
    return hash;
}

/* True for the first job that has the font. */
static bool takes_on_linting(Builder *builder, const Input *input)
{
    return table_mark(&builder->linted, str_from(input->path));
}

static void lint_apart(Builder *builder, const Inputs *inputs, const ReadOptions *read)
{
    Inputs fresh = {0};
    for (size_t i = 0; i < inputs->count; i++) {
        if (takes_on_linting(builder, &inputs->items[i])) {
            VEC_PUSH(builder->run->arena, &fresh, inputs->items[i]);
        }
    }
    LintOptions options = builder->build->lint;
    options.read = *read;
    lint_add_fonts(builder->run, &fresh, &options, &builder->build->report);
}

static bool prepare_job(Builder *builder, BuildJob *job)
{
    Run *run = builder->run;
    const Inputs all = find_inputs(builder, &job->inputs, &builder->folders);
    const Inputs found = searches_outputs(builder, job) ? without_built(builder, job, &all) : all;
    Output *output = output_for(builder, job);
    job->batch =
        (Batch){.conversion = &job->conversion,
                .inputs = without_earlier_outputs(run, &found, job->conversion.target, job->folder),
                .output = output,
                .force = builder->build->force || (job->force && !output->is_outside)};
    return batch_suits_options(run, &job->batch, job->at);
}

static void stage_fonts(Builder *builder, BuildJob *job)
{
    Run *run = builder->run;
    Batch *batch = &job->batch;
    /* Only where [lint] asks for another reading is a font read twice. */
    if (!read_alike(&job->lint_reading, &job->conversion.read)) {
        lint_apart(builder, &batch->inputs, &job->lint_reading);
    }
    bool *lints = NEW_ARRAY(run->arena, bool, batch->inputs.count);
    for (size_t i = 0; i < batch->inputs.count; i++) {
        lints[i] = takes_on_linting(builder, &batch->inputs.items[i]);
    }
    const BatchBuilding building = {.lints = lints,
                                    .ignored = &builder->build->lint.ignored,
                                    .lists_all = builder->build->lint.read.lists_all,
                                    .id = hash_bytes(str_from(job->name), 0),
                                    .settings = hash_settings(builder, job),
                                    .trusts_cache = !batch->output->check &&
                                                    !builder->build->force && !job->force};
    batch->building = arena_copy(run->arena, &building, sizeof building);
    batch_stage(run, batch);
    for (size_t i = 0; i < batch->inputs.count && !os_interrupted(); i++) {
        if (lints[i]) {
            VEC_PUSH(run->arena, &builder->build->report.pack.fonts, batch->results[i].linted);
        }
    }
}

/* A font's JSON is no translation, though it may lie among them. */
static bool is_output(void *builder, const char *path)
{
    return is_among_outputs(builder, path) &&
           ledger_lists(((const Builder *)builder)->ledger, path);
}

/* Its donors and texts are in memory only while it has its turn. */
static void stage_job(Builder *builder, BuildJob *job)
{
    Run *run = builder->run;
    run->encoding = job->inputs.encoding;
    Run *part = run_start_part(run);
    part->skips = is_output;
    part->skips_context = builder;
    if (!conversion_prepare(part, &job->conversion)) {
        job->batch.inputs.count = 0;
    }
    outcome_take(run, &builder->build->outcome, part->job, false);
    if (job->batch.inputs.count) {
        stage_fonts(builder, job);
    }
    conversion_retire(run->arena, &job->conversion);
    run_end_part(run);
}

/* So that a build that is killed still knows the files that it was replacing. */
static void announce(const Builder *builder)
{
    bool will_write = false;
    for (size_t j = 0; j < builder->build->jobs.count; j++) {
        const BuildJob *job = &builder->build->jobs.items[j];
        for (size_t i = 0; i < job->batch.inputs.count && job->batch.output->staging.count; i++) {
            output_announce(job->batch.output, &job->batch.results[i].files);
            will_write = true;
        }
    }
    if (will_write) {
        ledger_save(builder->ledger, NULL);
    }
}

/* Returns whether every font of the job is in place. */
static bool commit_job(const Builder *builder, const BuildJob *job)
{
    const Batch *batch = &job->batch;
    batch_commit(builder->run, batch);
    bool is_whole = batch->inputs.count > 0;
    for (size_t i = 0; i < batch->inputs.count; i++) {
        const FontResult *result = &batch->results[i];
        if (result->state != FONT_CONVERTED && result->state != FONT_UNCHANGED) {
            is_whole = false;
        } else if (result->cache_entry.length) {
            ledger_add_cache_entry(builder->ledger, cache_entry_id(builder->run->arena, batch, i),
                                   result->cache_entry);
        }
    }
    return is_whole;
}

static void commit_all(const Builder *builder)
{
    Build *build = builder->build;
    announce(builder);
    bool is_whole = build->outcome.status == STATUS_OK;
    for (size_t i = 0; i < build->jobs.count; i++) {
        if (!commit_job(builder, &build->jobs.items[i])) {
            is_whole = false;
        }
    }
    for (size_t i = 0; i < build->jobs.count; i++) {
        stale_report(builder->run, &build->jobs.items[i].batch);
    }
    unsearched_report(builder->run, build->record, builder->ledger);
    if (is_whole) {
        build->leftovers = ledger_leftovers(builder->ledger, &builder->folders);
    }
    if (!build->check) {
        ledger_save(builder->ledger, NULL);
    }
}

static void find_output_folders(Builder *builder)
{
    Arena *arena = builder->run->arena;
    for (size_t i = 0; i < builder->build->jobs.count; i++) {
        const char *folder = builder->build->jobs.items[i].folder;
        const char *real = os_real_path(arena, folder);
        VEC_PUSH(arena, &builder->folders, folder);
        if (real) {
            VEC_PUSH(arena, &builder->real_folders, real);
        }
    }
}

static void start_lint(Builder *builder)
{
    Build *build = builder->build;
    builder->linted = (Table){.arena = builder->run->arena};
    build->report = lint_start(builder->run, &build->survey, &build->lint);
    /* A game needs more of its fonts than the cache holds, and has them read for its own engine. */
    const Inputs used = lint_used_fonts(&build->report, &build->survey);
    lint_apart(builder, &used, &build->lint.read);
}

static void finish_lint(Builder *builder)
{
    Build *build = builder->build;
    lint_apart(builder, &build->survey.inputs, &build->lint.read);
    lint_finish(&build->survey, &build->lint, &build->report);
    build->passed_lint = !pack_findings(&build->report.pack, build->least_failing).count;
}

static bool has_failing(const Build *build, const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].severity >= build->least_failing) {
            return true;
        }
    }
    return false;
}

static bool receives_outputs(const Builder *builder, const Game *game)
{
    for (size_t i = 0; i < builder->folders.count; i++) {
        if (lies_within(builder->run->arena, path_or_dot(game->root), builder->folders.items[i])) {
            return true;
        }
    }
    return false;
}

/* Whether all that fails is an earlier output, or a game that the outputs go into. */
static bool may_mend_findings(Builder *builder)
{
    const Build *build = builder->build;
    const Pack *pack = &build->report.pack;
    for (size_t i = 0; i < pack->games.count; i++) {
        const PackGame *game = &pack->games.items[i];
        if (has_failing(build, &game->findings) && !receives_outputs(builder, game->game)) {
            return false;
        }
    }
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const PackFont *font = &pack->fonts.items[i];
        if (has_failing(build, &font->findings) && !is_output(builder, font->path)) {
            return false;
        }
    }
    return true;
}

static void lint_again(Builder *builder)
{
    Run *run = builder->run;
    Build *build = builder->build;
    take_faults(builder);
    run_forget_listings(run);
    run->encoding = build->linted.encoding;
    build->survey = survey_take(run, &build->linted.paths, build->linted.search, &build->lint.read,
                                &build->lint.ignored);
    /* The first search has said all that. */
    job_clear_diags(run->job);
    start_lint(builder);
    for (size_t i = 0; i < build->jobs.count; i++) {
        const BuildJob *job = &build->jobs.items[i];
        lint_apart(builder, &job->batch.inputs, &job->lint_reading);
    }
    finish_lint(builder);
}

void build_run(Run *run, Build *build)
{
    Builder builder = {.run = run,
                       .build = build,
                       .ledger = ledger_of_project(run, build->project),
                       .output_by_folder = {.arena = run->arena}};
    find_output_folders(&builder);
    /* All is found before anything is staged, so that no job meets another's files. */
    for (size_t i = 0; i < build->jobs.count; i++) {
        BuildJob *job = &build->jobs.items[i];
        if (!prepare_job(&builder, job)) {
            job->batch.inputs.count = 0;
        }
        take_faults(&builder);
    }
    start_lint(&builder);
    for (size_t i = 0; i < build->jobs.count; i++) {
        stage_job(&builder, &build->jobs.items[i]);
    }
    finish_lint(&builder);
    build->has_built = build->passed_lint || (!build->check && may_mend_findings(&builder));
    if (build->has_built && !os_interrupted()) {
        commit_all(&builder);
    }
    for (size_t i = builder.outputs.count; i-- > 0;) {
        output_close(builder.outputs.items[i]);
    }
    if (build->has_built && !build->passed_lint && !os_interrupted()) {
        lint_again(&builder);
    }
}
