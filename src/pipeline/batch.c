#include "pipeline/batch.h"

#include "base/path.h"
#include "format/format.h"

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
        const char *stem = format_stem(arena, inputs->items[i].path);
        stems[i] = claim_stem(&taken, &inputs->items[i], stem) ? stem : NULL;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->items[i];
        while (!stems[i]) {
            const char *dot = strrchr(path_name(input->path), '.');
            const char *base = str_format(arena, "%s-%s", format_stem(scratch, input->path),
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

static Str output_path(Arena *arena, const Input *input, const Target *target, const char *folder)
{
    const char *name =
        str_format(arena, "%s%s", format_stem(arena, input->path), target->extension);
    return str_from(path_normal(
        arena, str_from(path_join(arena, path_join(arena, folder, input->folder), name))));
}

Inputs without_earlier_outputs(Arena *arena, const Inputs *inputs, const Target *target,
                               const char *folder)
{
    /* Only a double extension tells the format, and so that the file can be ours. */
    if (!strchr(target->extension + 1, '.')) {
        return *inputs;
    }
    Arena *scratch = arena_new();
    Table outputs = {.arena = scratch};
    for (size_t i = 0; i < inputs->count; i++) {
        const Str path = output_path(scratch, &inputs->items[i], target, folder);
        if (!str_is(path, inputs->items[i].path)) {
            table_add(&outputs, path, i);
        }
    }
    Inputs kept = {0};
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->items[i];
        if (input->was_named || table_get(&outputs, str_from(input->path)) == TABLE_NONE ||
            !str_is(output_path(scratch, input, target, folder), input->path)) {
            VEC_PUSH(arena, &kept, *input);
        }
    }
    arena_free(scratch);
    return kept;
}

static void keep_codepoints(Arena *keep, Codepoints *list)
{
    list->items = arena_copy(keep, list->items, list->count * sizeof *list->items);
    list->capacity = list->count;
}

static void keep_products(Arena *keep, const Converted *converted, FontResult *result)
{
    const size_t count = converted->products.count;
    Product *products = arena_copy(keep, converted->products.items, count * sizeof(Product));
    for (size_t i = 0; i < count; i++) {
        products[i].name = str_copy(keep, str_from(products[i].name));
        keep_codepoints(keep, &products[i].filled.shared);
        keep_codepoints(keep, &products[i].filled.composed);
        keep_codepoints(keep, &products[i].filled.painted);
    }
    result->products = products;
    result->product_count = count;
    result->source_banks = converted->source_banks;
    result->rasterised = converted->rasterised;
}

static void convert_one(void *context, Job *job, size_t index)
{
    const Batch *batch = context;
    const Input *input = &batch->inputs->items[index];
    FontResult *result = &batch->results[index];
    Reader reader = reader_new(job, input->vfs, &batch->conversion->recipes.items[0].read);
    const Font *font = convert_read(&reader, batch->conversion, input->path);
    Converted converted;
    const bool done =
        convert_font(&reader, batch->conversion, font, batch->stems[index], &converted) &&
        output_stage(batch->output, job, input->folder, &converted.files, &result->files);
    if (done) {
        keep_products(batch->run->arena, &converted, result);
    }
    result->reads = run_note_reads(batch->run, &reader);
    outcome_take(batch->run, &result->outcome, job, batch->conversion->write.allow_loss && done);
}

static void commit_one(const Batch *batch, Job *job, FontResult *result)
{
    const Commit committed = output_commit(batch->output, job, &result->files);
    if (committed == COMMIT_DONE) {
        result->state = FONT_UNCHANGED;
        for (size_t i = 0; i < result->files.count; i++) {
            result->state = result->files.items[i].is_current ? result->state : FONT_CONVERTED;
        }
    } else if (committed == COMMIT_STALE) {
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
    if (output->ledger && output->staged_count && !os_interrupted()) {
        for (size_t i = 0; i < inputs->count; i++) {
            output_announce(output, &batch.results[i].files);
        }
        ledger_save(output->ledger);
    }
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
