#include "pipeline/output/output.h"

#include "base/path.h"
#include "pipeline/output/guard.h"

static bool report_failure(Job *job, const char *path, OsError error)
{
    diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, path), "cannot write this: %s",
             os_error_text(job->arena, error));
    return false;
}

OsError output_open(Output *output)
{
    return output->staging.path
               ? 0
               : staging_open(output->run->arena, output->folder, &output->staging);
}

static OsError next_staged_path(Output *output, const char **path)
{
    Run *run = output->run;
    os_enter(run->monitor);
    const OsError error = output_open(output);
    if (!error) {
        *path = str_format(run->arena, "%s/%zu", output->staging.path, output->staged_count++);
    }
    os_leave(run->monitor);
    return error;
}

bool output_stage(Output *output, Job *job, const char *folder, const FileSet *files,
                  OutputFiles *staged)
{
    Arena *keep = output->run->arena;
    if (!guard_names(job, folder, files)) {
        return false;
    }
    folder = path_join(job->arena, output->folder, folder);
    for (size_t i = 0; i < files->count; i++) {
        const MemoryFile *made = &files->items[i];
        OutputFile file = {.path = path_join(keep, folder, made->name),
                           .hash = hash_bytes(made->bytes, 0)};
        const FileInfo there = os_info(file.path);
        file.is_current = there.size == made->bytes.length && file_holds(file.path, made->bytes);
        if (!file.is_current && !output->check) {
            OsError error = next_staged_path(output, &file.staged);
            if (error) {
                return report_failure(job, path_or_dot(output->folder), error);
            }
            error =
                os_create(file.staged, made->bytes, there.kind == FILE_REGULAR ? file.path : NULL);
            if (error) {
                return report_failure(job, file.path, error);
            }
        }
        VEC_PUSH(keep, staged, file);
    }
    return true;
}

const OutputFile *claim_on(Arena *arena, const Claims *claims, const char *path)
{
    const size_t index = table_get(&claims->by_folded_path, claim_key(arena, path));
    return index == TABLE_NONE ? NULL : claims->files.items[index];
}

void output_announce(const Output *output, const OutputFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        const OutputFile *file = &files->items[i];
        if (file->staged) {
            ledger_announce(output->ledger, file->path, file->hash, hash_of_file(file->path));
        }
    }
}

static bool prepare_folder(Output *output, Job *job, const OutputFile *file)
{
    const char *folder = path_folder(job->arena, file->path);
    if (table_get(&output->sound_folders, str_from(folder)) != TABLE_NONE) {
        return true;
    }
    if (!guard_folder(output, job, file)) {
        return false;
    }
    const OsError error = make_folders(job->arena, folder);
    if (error) {
        return report_failure(job, folder, error);
    }
    output->sound_folders.arena = output->run->arena;
    table_add(&output->sound_folders, str_from(folder), 0);
    return true;
}

static const char *backup_of(Arena *arena, const OutputFile *file)
{
    return str_format(arena, "%s.old", file->staged);
}

static void roll_back(Arena *arena, const OutputFiles *files, const bool *replaces, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const OutputFile *moved = &files->items[i];
        if (moved->is_current) {
            continue;
        }
        if (replaces[i]) {
            os_rename(backup_of(arena, moved), moved->path);
        } else {
            os_remove(moved->path);
        }
    }
}

/* The descriptor comes after its pages, so a new font appears only when it is whole. */
static bool move_into_place(Job *job, const OutputFiles *files, const bool *replaces)
{
    for (size_t i = 0; i < files->count; i++) {
        const OutputFile *file = &files->items[i];
        if (file->is_current) {
            continue;
        }
        OsError error = replaces[i] ? os_back_up(file->path, backup_of(job->arena, file)) : 0;
        if (!error) {
            error = os_rename(file->staged, file->path);
        }
        if (error) {
            roll_back(job->arena, files, replaces, i);
            return report_failure(job, file->path, error);
        }
    }
    return true;
}

/* Looks again, because an earlier font or another run may have written a file meanwhile. */
static bool write_font(Output *output, Job *job, const OutputFiles *files, bool force)
{
    bool *replaces = NEW_ARRAY(job->arena, bool, files->count);
    for (size_t i = 0; i < files->count; i++) {
        OutputFile *file = &files->items[i];
        if (!file->is_current && !guard_replacing(output, job, file, force, &replaces[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < files->count; i++) {
        if (!files->items[i].is_current && !prepare_folder(output, job, &files->items[i])) {
            return false;
        }
    }
    return move_into_place(job, files, replaces);
}

static bool check_font(Job *job, const OutputFiles *files)
{
    bool current = true;
    for (size_t i = 0; i < files->count; i++) {
        const OutputFile *file = &files->items[i];
        if (!file->is_current) {
            diag_add(job, RULE_STALE_OUTPUT, span_named(job->arena, file->path),
                     "this output is %s",
                     os_info(file->path).kind == FILE_ABSENT ? "missing" : "out of date");
            current = false;
        }
    }
    return current;
}

static void record(const Output *output, Arena *scratch, const OutputFile *file)
{
    Arena *keep = output->run->arena;
    if (output->own_ledger && !file->is_current) {
        ledger_record(output->own_ledger, file->path, file->hash);
    }
    if (file->is_edit) {
        return;
    }
    Claims *claims = output->claims;
    claims->by_folded_path.arena = keep;
    table_add(&claims->by_folded_path, claim_key(scratch, file->path), claims->files.count);
    VEC_PUSH(keep, &claims->files, file);
    /* A font that is copied onto itself stays a source. */
    const bool is_new_to_ledger = output->ledger && !ledger_lists(output->ledger, file->path);
    const bool is_source =
        is_new_to_ledger && file->is_current && run_has_read(output->run, os_info(file->path).id);
    if (output->ledger && !is_source) {
        ledger_record(output->ledger, file->path, file->hash);
    }
}

Commit output_commit(Output *output, Job *job, OutputFiles *files, bool force)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!guard_claim(output, job, &files->items[i])) {
            return COMMIT_BLOCKED;
        }
    }
    if (output->check && !check_font(job, files)) {
        return COMMIT_STALE;
    }
    if (!output->check && !write_font(output, job, files, force)) {
        return COMMIT_BLOCKED;
    }
    for (size_t i = 0; i < files->count; i++) {
        record(output, job->arena, &files->items[i]);
    }
    return COMMIT_DONE;
}

void output_close(Output *output)
{
    Arena *arena = output->run->arena;
    if (!output->staging.path && !output->check) {
        const FolderLock lock = os_lock_folder(output->folder, false);
        if (lock.held) {
            staging_sweep(arena, output->folder);
        }
        os_unlock_folder(lock);
    }
    staging_close(arena, &output->staging);
}
