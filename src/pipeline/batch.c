#include "pipeline/batch.h"

#include "base/path.h"

typedef struct {
    Run *run;
    const Inputs *inputs;
    const Conversion *conversion;
    Output *output;
    const char **stems;
    FontResult *results;
} Batch;

static bool claim_stem(Table *taken, const Input *input, const char *stem)
{
    Arena *arena = taken->arena;
    const char *path = path_join(arena, input->folder, writer_safe_stem(arena, stem));
    return table_set(taken, str_from(utf8_fold(arena, str_from(path))), 0) == TABLE_NONE;
}

/* Every input that can have its own stem gets it. The others add their extension, then a number. */
static const char **plan_stems(Arena *arena, const Inputs *inputs)
{
    const char **stems = NEW_ARRAY(arena, const char *, inputs->count);
    Arena *scratch = arena_new();
    Table taken = {.arena = scratch};
    Table tries = {.arena = scratch};
    for (size_t i = 0; i < inputs->count; i++) {
        const char *stem = path_stem(arena, inputs->items[i].path);
        stems[i] = claim_stem(&taken, &inputs->items[i], stem) ? stem : NULL;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->items[i];
        while (!stems[i]) {
            const char *dot = strrchr(path_name(input->path), '.');
            const char *base = str_format(arena, "%s-%s", path_stem(scratch, input->path),
                                          dot ? str_lower(scratch, str_from(dot + 1)) : "font");
            const Str key = str_from(path_join(scratch, input->folder, base));
            const size_t number = table_add(&tries, key, 1);
            table_set(&tries, key, number + 1);
            const char *stem = number > 1 ? str_format(arena, "%s-%zu", base, number) : base;
            stems[i] = claim_stem(&taken, input, stem) ? stem : NULL;
        }
    }
    arena_free(scratch);
    return stems;
}

static void keep_products(Arena *keep, const Converted *converted, FontResult *result)
{
    const size_t count = converted->products.count;
    Product *products = arena_copy(keep, converted->products.items, count * sizeof(Product));
    for (size_t i = 0; i < count; i++) {
        products[i].name = str_copy(keep, str_from(products[i].name));
    }
    result->products = products;
    result->product_count = count;
    result->source_banks = converted->source_banks;
}

static void convert_one(void *context, Job *job, size_t index)
{
    const Batch *batch = context;
    const Input *input = &batch->inputs->items[index];
    FontResult *result = &batch->results[index];
    Reader reader = reader_new(job, input->vfs, &batch->conversion->read);
    Converted converted;
    const bool done =
        convert_font(&reader, batch->conversion, input->path, batch->stems[index], &converted) &&
        output_stage(batch->output, job, input->folder, &converted.files, &result->files);
    if (done) {
        keep_products(batch->run->arena, &converted, result);
    }
    result->reads = run_note_reads(batch->run, &reader);
    outcome_take(batch->run, &result->outcome, job, batch->conversion->write.allow_loss && done);
}

static void commit_one(const Batch *batch, Job *job, FontResult *result)
{
    if (output_commit(batch->output, job, &result->files)) {
        result->state = FONT_UNCHANGED;
        for (size_t i = 0; i < result->files.count; i++) {
            result->state = result->files.items[i].is_current ? result->state : FONT_CONVERTED;
        }
    } else if (job->counts[RULE_STALE_OUTPUT]) {
        result->state = FONT_STALE;
    }
    outcome_take(batch->run, &result->outcome, job, false);
}

FontResult *convert_batch(Run *run, const Inputs *inputs, const Conversion *conversion,
                          Output *output)
{
    Batch batch = {run,
                   inputs,
                   conversion,
                   output,
                   plan_stems(run->arena, inputs),
                   NEW_ARRAY(run->arena, FontResult, inputs->count)};
    run_each(run, inputs->count, convert_one, &batch);
    for (size_t i = 0; i < inputs->count; i++) {
        FontResult *result = &batch.results[i];
        result->input = inputs->items[i].path;
        if (result->product_count && !os_interrupted()) {
            Job *job = job_new(run->pool);
            commit_one(&batch, job, result);
            job_free(job);
        }
    }
    output_close(output);
    return batch.results;
}
