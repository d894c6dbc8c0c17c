#include "pipeline/convert/batch.h"

#include "pipeline/build/cache.h"
#include "pipeline/convert/schedule.h"
#include "pipeline/convert/stems.h"
#include "pipeline/output/binding.h"
#include "pipeline/output/stale.h"

typedef struct {
    Run *run;
    const Batch *batch;
    const char **stems;
    const size_t *schedule; /* NULL for the order of the inputs */
} Staged;

bool batch_suits_options(Run *run, const Batch *batch, Span at)
{
    const size_t count = batch->inputs.count;
    if (count > 1 && batch->conversion->name) {
        diag_add(run->job, RULE_BAD_CALL, at, "one name is given for %zu fonts", count);
        return false;
    }
    if (count > 1 && batch->conversion->slots.count) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, at, "a slot takes one font, and there are %zu",
                           count),
                  "convert that font by itself");
        return false;
    }
    return true;
}

static void keep_codepoints(Arena *keep, Codepoints *list)
{
    list->items = arena_copy(keep, list->items, list->count * sizeof *list->items);
    list->capacity = list->count;
}

/* A game goes by the name in the file, which may have been respelt for it. */
static Str written_name(Arena *arena, const Target *target, const Converted *converted,
                        const Product *product)
{
    const Str descriptor = converted->files.items[product->descriptor].bytes;
    const Str stated = target->slots ? target->slots->name_in(arena, descriptor) : STR("");
    return stated.length ? stated : str_from(product->name);
}

static void keep_products(Arena *keep, const Target *target, const Converted *converted,
                          FontResult *result)
{
    const size_t count = converted->products.count;
    Product *products = arena_copy(keep, converted->products.items, count * sizeof(Product));
    for (size_t i = 0; i < count; i++) {
        products[i].name = str_copy(keep, written_name(keep, target, converted, &products[i]));
        keep_codepoints(keep, &products[i].filled.shared);
        keep_codepoints(keep, &products[i].filled.composed);
        keep_codepoints(keep, &products[i].filled.painted);
        keep_codepoints(keep, &products[i].filled.doubtful);
    }
    result->products = products;
    result->product_count = count;
    result->source_banks = converted->source_banks;
    result->rasterised = converted->rasterised;
}

static const Font *read_and_lint(const Staged *staged, Reader *reader, size_t index)
{
    const Batch *batch = staged->batch;
    PackFont *linted = &batch->results[index].linted;
    const Font *font = pack_read_font(staged->run->arena, reader, batch->inputs.items[index].path,
                                      batch->building->ignored, linted);
    /* What is about the options, and not the font, is the conversion's to say. */
    VEC_KEEP(&linted->findings, i, rules[linted->findings.items[i].rule].topic != TOPIC_RUN);
    reader->job->silencer = NULL;
    reader->job->lists_all = false;
    return font;
}

static void convert_one(void *context, Job *job, size_t position)
{
    const Staged *staged = context;
    const size_t index = staged->schedule ? staged->schedule[position] : position;
    const Batch *batch = staged->batch;
    const Input *input = &batch->inputs.items[index];
    FontResult *result = &batch->results[index];
    const CachedFont cached = {batch, index, staged->stems[index]};
    if (batch->building && batch->building->trusts_cache && cache_recall(job, &cached, result)) {
        return;
    }

    ReadOptions options = batch->conversion->recipes.items[0].read;
    const bool lints = batch->building && batch->building->lints[index];
    options.linting = lints;
    options.lists_all = lints && batch->building->lists_all;
    Reader reader = reader_new(job, input->vfs, &options);
    const Font *font = lints ? read_and_lint(staged, &reader, index)
                             : convert_read(&reader, batch->conversion, input->path);
    Converted converted;
    const bool done =
        convert_font(&reader, batch->conversion, font, cached.stem, &converted) &&
        output_add_files(batch->output, job, input->folder, &converted.files, &result->files);
    if (done) {
        keep_products(staged->run->arena, batch->conversion->target, &converted, result);
    }
    result->reads = run_note_sources(staged->run, &reader);
    outcome_take(staged->run, &result->outcome, job, batch->conversion->write.allow_loss && done);
    if (done && batch->building) {
        result->cache_entry = cache_entry_for(&reader, &cached, &converted.files, result);
    }
}

void batch_stage(Run *run, Batch *batch)
{
    batch->results = NEW_ARRAY(run->arena, FontResult, batch->inputs.count);
    for (size_t i = 0; i < batch->inputs.count; i++) {
        batch->results[i].input = batch->inputs.items[i].path;
    }
    Staged staged = {run, batch, stems_plan(run->arena, &batch->inputs)};
    /* A build mostly recalls its fonts, which takes less time than weighing them. */
    const bool may_recall = batch->building && batch->building->trusts_cache;
    const uint32_t threads = pool_threads(run->pool);
    if (threads > 1 && batch->inputs.count > threads && !may_recall) {
        staged.schedule = schedule_plan(run, &batch->inputs);
    }
    run_each(run, batch->inputs.count, convert_one, &staged);
}

/* Adds what the folder calls for to the plans, and returns which fonts may go there. */
static const bool *suit_folder(Run *run, const Batch *batch, Job *job)
{
    bool *is_ready = NEW_ARRAY(job->arena, bool, batch->inputs.count);
    for (size_t i = 0; i < batch->inputs.count && !os_interrupted(); i++) {
        FontResult *result = &batch->results[i];
        if (result->product_count) {
            is_ready[i] = binding_stage(batch, job, &batch->inputs.items[i], result) &&
                          stale_stage(batch, job, result);
            outcome_take(run, &result->outcome, job, false);
        }
    }
    return is_ready;
}

/* So that a run that is killed still knows the files that it was replacing. */
static void open_own_ledger(Run *run, const Batch *batch, const bool *is_ready)
{
    Output *output = batch->output;
    output->own_ledger = ledger_of_folder(run, output->staging.folder);
    for (size_t i = 0; i < batch->inputs.count; i++) {
        if (is_ready[i]) {
            output_announce_in_folder(output, &batch->results[i].files, batch->force);
        }
    }
    ledger_save(output->own_ledger, &output->staging);
}

void batch_commit(Run *run, const Batch *batch)
{
    Output *output = batch->output;
    Job *job = job_new_in(&run->job->workshop);
    const bool may_take_over = output->is_outside && batch->force;
    if ((batch->conversion->slots.count || may_take_over) && !output->check) {
        staging_open(run->arena, &output->staging);
    }
    /* A second run into this folder waits. */
    const bool writes = output->staging.path != NULL;
    const FolderLock lock = writes ? os_lock_folder(output->staging.folder, true) : (FolderLock){0};
    const bool *is_ready = suit_folder(run, batch, job);
    const bool has_news = output->staging.count || may_take_over;
    if (writes && has_news && output->is_outside && !os_interrupted()) {
        open_own_ledger(run, batch, is_ready);
    }
    for (size_t i = 0; i < batch->inputs.count && !os_interrupted(); i++) {
        FontResult *result = &batch->results[i];
        if (is_ready[i]) {
            result->state = output_commit(output, job, &result->files, batch->force);
            outcome_take(run, &result->outcome, job, false);
            stale_unlist(&result->files);
        }
    }
    if (output->own_ledger) {
        ledger_save(output->own_ledger, &output->staging);
        output->own_ledger = NULL;
    }
    os_unlock_folder(lock);
    job_free(job);
}
