#include "pipeline/output/stale.h"

#include "base/bounds.h"
#include "base/path.h"

/* The name of the product's descriptor without its ending. */
static const char *stem_of(Arena *arena, const Target *target, const char *descriptor)
{
    const Str name = str_from(path_name(descriptor));
    return str_copy(arena, str_slice(name, 0, name.length - strlen(target->extension)));
}

static bool has_path(const Plan *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_news(const Plan *files)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!files->items[i].is_current) {
            return true;
        }
    }
    return false;
}

static bool stage_removal(const Batch *batch, Job *job, const char *path, Plan *files)
{
    Output *output = batch->output;
    const FileInfo there = has_path(files, path) ? (FileInfo){0} : os_info(path);
    if (there.kind != FILE_REGULAR || run_has_source(output->run, there.id)) {
        return true;
    }
    const uint64_t hash = hash_of_file(path);
    if (!has_news(files) && !(output->ledger && ledger_wrote(output->ledger, path, hash))) {
        return true;
    }
    if (!output->ledger && !output->check && !batch->force) {
        return plan_refuse(job, path, "this index would not fit the new pages",
                           "move it away, or have it removed with {--force}");
    }
    const FileChange removal = {.kind = PLAN_REMOVE,
                                .path = str_copy(output->run->arena, str_from(path)),
                                .old_hash = hash};
    return output_add(output, job, removal, files);
}

bool stale_stage(const Batch *batch, Job *job, FontResult *result)
{
    Arena *arena = job->arena;
    const Target *target = batch->conversion->target;
    for (size_t i = 0; i < result->product_count && target->further_index; i++) {
        const char *descriptor = result->files.items[result->products[i].descriptor].path;
        const char *name =
            str_format(arena, "%s%s", writer_safe_stem(arena, stem_of(arena, target, descriptor)),
                       target->further_index);
        if (!stage_removal(batch, job, path_join(arena, path_folder(arena, descriptor), name),
                           &result->files)) {
            return false;
        }
    }
    return true;
}

void stale_unlist(Plan *files)
{
    while (files->count && files->items[files->count - 1].kind == PLAN_REMOVE) {
        files->count--;
    }
}

static bool was_replaced(const FileChange *change)
{
    return change->kind == PLAN_CREATE && change->found == FILE_REGULAR && !change->is_current;
}

static void report_index(Run *run, Job *job, const char *path, const Plan *files)
{
    Str text = STR("");
    if (claim_on(run, job->arena, path) ||
        os_read(job->arena, path, LIMIT_TEXT_BYTES, EXCESS_READ_START, &text, &(FileInfo){0})) {
        return;
    }
    for (size_t i = 0; i < files->count; i++) {
        const FileChange *change = &files->items[i];
        if (was_replaced(change) && str_contains(text, path_name(change->path))) {
            Diag *diag = diag_add(job, RULE_LAYOUT, span_named(job->arena, path),
                                  "this font was made for the old %s, which is now replaced",
                                  path_name(change->path));
            diag_help(diag, "convert it again, or delete it")->severity = SEVERITY_WARNING;
            return;
        }
    }
}

static void report_namesakes(Run *run, Job *job, const Target *own, const char *descriptor,
                             const Plan *files)
{
    Arena *arena = job->arena;
    const char *stem =
        path_join(arena, path_folder(arena, descriptor), stem_of(arena, own, descriptor));
    Table asked = {.arena = arena};
    for (const Target *target = targets; target->name; target++) {
        if (table_mark(&asked, str_from(target->extension))) {
            report_index(run, job, str_format(arena, "%s%s", stem, target->extension), files);
        }
    }
}

static bool replaced_any(const Plan *files)
{
    for (size_t i = 0; i < files->count; i++) {
        if (was_replaced(&files->items[i])) {
            return true;
        }
    }
    return false;
}

void stale_report(Run *run, const Batch *batch)
{
    for (size_t i = 0; i < batch->inputs.count; i++) {
        FontResult *result = &batch->results[i];
        if (result->state != FONT_CONVERTED || !replaced_any(&result->files)) {
            continue;
        }
        Job *job = job_new_in(&run->job->workshop);
        for (size_t p = 0; p < result->product_count; p++) {
            report_namesakes(run, job, batch->conversion->target,
                             result->files.items[result->products[p].descriptor].path,
                             &result->files);
        }
        outcome_take(run, &result->outcome, job, false);
        job_free(job);
    }
}
