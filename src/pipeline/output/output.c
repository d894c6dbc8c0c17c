#include "pipeline/output/output.h"

#include "base/path.h"
#include "base/unicode.h"

/* Equal for names that are one file on Windows and macOS. */
static Str claim_key(Arena *arena, const char *path)
{
    return str_from(utf8_fold(arena, str_from(path_normal(arena, str_from(path)))));
}

const uint64_t *claim_on(const Run *run, Arena *scratch, const char *path)
{
    const size_t index = table_get(&run->claims, claim_key(scratch, path));
    return index == TABLE_NONE ? NULL : &run->claimed_hashes.items[index];
}

static bool has_sound_names(Job *job, const char *folder, const FileSet *files)
{
    Arena *arena = job->arena;
    Table seen = {.arena = arena};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = path_join(arena, folder, files->items[i].name);
        const bool is_reserved = str_is_nocase(
            str_slice(str_from(path_name(path)), 0, sizeof LEDGER_PREFIX - 1), LEDGER_PREFIX);
        if (is_reserved || !path_under("", path) ||
            !str_is(str_from(path), path_portable(arena, path))) {
            return plan_refuse(
                job, path, "this name cannot be written on every system, or is one of fntc's own",
                "rename the font or its file, or lay it out afresh with --repack");
        }
        if (table_add(&seen, claim_key(arena, path), i) != i) {
            return plan_refuse(job, path,
                               "another file of this font has this name, but for letter case",
                               "rename one of them, or lay the font out afresh with --repack");
        }
    }
    return true;
}

bool output_add(Output *output, Job *job, FileChange change, Plan *plan)
{
    const FileInfo there = os_info(change.path);
    change.found = there.kind;
    change.is_current = there.kind == FILE_REGULAR && there.size == change.bytes.length &&
                        hash_of_file(change.path) == change.hash;
    const bool writes = !change.is_current && !output->check;
    if (writes && !file_change_stage(output->run, job, &output->staging, &change)) {
        return false;
    }
    VEC_PUSH(output->run->arena, plan, change);
    return true;
}

bool output_add_files(Output *output, Job *job, const char *folder, const FileSet *files,
                      Plan *plan)
{
    if (!has_sound_names(job, folder, files)) {
        return false;
    }
    folder = path_join(job->arena, output->staging.folder, folder);
    for (size_t i = 0; i < files->count; i++) {
        const MemoryFile *file = &files->items[i];
        const char *path = path_join(output->run->arena, folder, file->name);
        if (!output_add(output, job, file_change_new(PLAN_CREATE, path, file->bytes), plan)) {
            return false;
        }
    }
    return true;
}

void output_announce(const Output *output, const Plan *plan)
{
    for (size_t i = 0; i < plan->count; i++) {
        FileChange *change = &plan->items[i];
        if (change->staged) {
            change->old_hash = hash_of_file(change->path);
            ledger_announce(output->ledger, change->path, change->hash, change->old_hash);
        }
    }
}

void output_announce_in_folder(const Output *output, const Plan *plan, bool force)
{
    const FileChange *end = plan->items + plan->count;
    /* A font that is going to be refused gets no record. */
    for (const FileChange *change = plan->items; change < end && !force; change++) {
        if (change->staged && change->found != FILE_ABSENT &&
            !ledger_wrote(output->own_ledger, change->path, change->old_hash)) {
            return;
        }
    }
    for (const FileChange *change = plan->items; change < end; change++) {
        if (change->staged && change->kind != PLAN_REMOVE) {
            ledger_announce(output->own_ledger, change->path, change->hash, change->old_hash);
        }
    }
}

/* A project's ledger may be a stranger's, so outside the project the folder's must agree. */
static bool is_on_record(const void *context, Job *job, const FileChange *change)
{
    const Output *output = context;
    const bool folder_agrees =
        !output->is_outside ||
        (output->own_ledger && ledger_wrote(output->own_ledger, change->path, change->old_hash));
    if (change->kind == PLAN_EDIT) {
        return folder_agrees ||
               plan_refuse(
                   job, change->path,
                   "this file lies outside the project's folder, so the project alone cannot have "
                   "it edited",
                   "if you trust the project, run fntc build --force");
    }
    return (folder_agrees && ledger_wrote(output->ledger, change->path, change->old_hash)) ||
           plan_refuse(job, change->path, "this file was edited, or was not written by fntc build",
                       "move it away, or replace it with --force");
}

static bool put_in_place(Output *output, Job *job, Plan *plan, bool force)
{
    const PlanTerms terms = {.run = output->run,
                             .renews_checked = true,
                             .force = force,
                             .consent = output->ledger ? is_on_record : NULL,
                             .context = output,
                             .elsewhere = "choose another folder with -o",
                             .folder = output->staging.folder,
                             .sound_places = &output->sound_places};
    return plan_check(job, plan, &terms) && plan_apply(output->run, job, plan);
}

static void record(const Output *output, Arena *scratch, const FileChange *change, bool force)
{
    Run *run = output->run;
    if (change->kind == PLAN_REMOVE) {
        return;
    }
    /* A font that is copied onto itself stays a source. */
    const bool is_source = output->ledger && change->is_current &&
                           !ledger_wrote(output->ledger, change->path, change->hash) &&
                           run_has_source(run, os_info(change->path).id);
    /* Force also takes over a file that had the right bytes, or its next change would need force.
     */
    if (output->own_ledger && !is_source && (force || !change->is_current)) {
        ledger_record(output->own_ledger, change->path, change->hash);
    }
    if (change->kind == PLAN_EDIT) {
        return;
    }
    table_add(&run->claims, claim_key(scratch, change->path), run->claimed_hashes.count);
    VEC_PUSH(run->arena, &run->claimed_hashes, change->hash);
    if (output->ledger && !is_source) {
        ledger_record(output->ledger, change->path, change->hash);
    }
}

FontState output_commit(Output *output, Job *job, Plan *plan, bool force)
{
    const FileChange *end = plan->items + plan->count;
    for (const FileChange *change = plan->items; change < end; change++) {
        const uint64_t *claimed = claim_on(output->run, job->arena, change->path);
        if (claimed && *claimed != change->hash) {
            plan_refuse(job, change->path,
                        "another font of this run writes other bytes under this name",
                        "rename one of the inputs, or convert them into different folders");
            return FONT_FAILED;
        }
    }
    if (!output->check && !put_in_place(output, job, plan, force)) {
        return FONT_FAILED;
    }
    FontState state = FONT_UNCHANGED;
    for (const FileChange *change = plan->items; change < end; change++) {
        if (!change->is_current && output->check) {
            diag_add(job, RULE_STALE_OUTPUT, span_named(job->arena, change->path),
                     "this output is %s", change->found == FILE_ABSENT ? "missing" : "out of date");
            state = FONT_STALE;
        } else if (!change->is_current) {
            state = FONT_CONVERTED;
        }
    }
    for (const FileChange *change = plan->items; change < end && state != FONT_STALE; change++) {
        record(output, job->arena, change, force);
    }
    return state;
}

void output_close(Output *output)
{
    if (!output->check) {
        staging_close(output->run->arena, &output->staging);
    }
}
