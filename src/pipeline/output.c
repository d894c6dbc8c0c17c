#include "pipeline/output.h"

#include "base/bounds.h"
#include "base/path.h"

static bool report_failure(Job *job, const char *path, OsError error)
{
    diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, path), "cannot write this: %s",
             os_error_text(job->arena, error));
    return false;
}

static OsError next_staged_path(Output *output, const char **path)
{
    Run *run = output->run;
    os_enter(run->monitor);
    const OsError error =
        output->staging.path ? 0 : staging_open(run->arena, output->folder, &output->staging);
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
    folder = path_join(job->arena, output->folder, folder);
    for (size_t i = 0; i < files->count; i++) {
        const MemoryFile *made = &files->items[i];
        OutputFile file = {path_join(keep, folder, made->name), hash_bytes(made->bytes, 0), NULL,
                           false};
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

static bool refuse(Job *job, const OutputFile *file, const char *message, const char *help)
{
    diag_help(diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, file->path), "%s", message),
              help);
    return false;
}

/* Names that differ only in case are one file on Windows and macOS. */
static Str claim_key(Arena *arena, const char *path)
{
    return str_from(utf8_fold(arena, str_from(path_normal(arena, str_from(path)))));
}

const OutputFile *claim_on(Arena *arena, const Claims *claims, const char *path)
{
    const size_t index = table_get(&claims->by_folded_path, claim_key(arena, path));
    return index == TABLE_NONE ? NULL : claims->files.items[index];
}

static bool is_unclaimed(const Output *output, Job *job, const OutputFile *file)
{
    const OutputFile *earlier = claim_on(job->arena, output->claims, file->path);
    return !earlier || earlier->hash == file->hash ||
           refuse(job, file, "another font of this run writes other bytes under this name",
                  "rename one of the inputs, or convert them into different folders");
}

static uint64_t hash_of_file(const char *path)
{
    Arena *scratch = arena_new();
    Str bytes = STR("");
    FileInfo info;
    os_read(scratch, path, LIMIT_FILE_BYTES, EXCESS_READ_START, &bytes, &info);
    const uint64_t hash = hash_bytes(bytes, 0);
    arena_free(scratch);
    return hash;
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

/* Looks again, because an earlier font or another run may have written the file meanwhile. */
static bool may_be_written(const Output *output, Job *job, OutputFile *file, bool *replaces)
{
    const FileInfo there = os_info(file->path);
    *replaces = there.kind != FILE_ABSENT;
    if (there.kind != FILE_REGULAR) {
        return !*replaces ||
               refuse(job, file, "something that is no file is in the way", "move it away");
    }
    const uint64_t hash = hash_of_file(file->path);
    file->is_current = hash == file->hash;
    if (file->is_current) {
        return true;
    }
    if (run_has_read(output->run, there.id)) {
        return refuse(job, file, "this run reads this file, so it is never replaced",
                      "choose another folder with -o");
    }
    return output->force || (output->ledger && ledger_wrote(output->ledger, file->path, hash)) ||
           refuse(job, file,
                  output->ledger ? "this file was edited, or was not written by fntc build"
                                 : "a file with other bytes is in the way",
                  "move it away, or replace it with --force");
}

/* Makes the file's folder. A link on the way must not lead out of the output folder. */
static bool prepare_folder(Output *output, Job *job, const OutputFile *file)
{
    Arena *arena = job->arena;
    const char *folder = path_folder(arena, file->path);
    if (table_get(&output->sound_folders, str_from(folder)) != TABLE_NONE) {
        return true;
    }
    const char *existing = folder;
    while (os_info(existing).kind == FILE_ABSENT && existing[0]) {
        existing = path_folder(arena, existing);
    }
    const char *real = os_real_path(arena, existing);
    const char *real_output = os_real_path(arena, output->folder);
    if (!real || !real_output || !path_under(real_output, real)) {
        return refuse(job, file, "a link would lead this file out of the output folder",
                      "replace the link with a folder");
    }
    const OsError error = make_folders(arena, folder);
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

/* The descriptor comes last, so a new font appears only when it is whole. */
static bool move_into_place(Job *job, const OutputFiles *files, const bool *replaces)
{
    for (size_t i = 0; i < files->count; i++) {
        const OutputFile *file = &files->items[i];
        if (file->is_current) {
            continue;
        }
        if (replaces[i]) {
            os_link(file->path, backup_of(job->arena, file));
        }
        const OsError error = os_rename(file->staged, file->path);
        for (size_t done = 0; error && done < i; done++) {
            const OutputFile *moved = &files->items[done];
            if (!moved->is_current && replaces[done]) {
                os_rename(backup_of(job->arena, moved), moved->path);
            } else if (!moved->is_current) {
                os_remove(moved->path);
            }
        }
        if (error) {
            return report_failure(job, file->path, error);
        }
    }
    return true;
}

static bool write_font(Output *output, Job *job, const OutputFiles *files)
{
    bool *replaces = NEW_ARRAY(job->arena, bool, files->count);
    for (size_t i = 0; i < files->count; i++) {
        OutputFile *file = &files->items[i];
        if (!file->is_current && !may_be_written(output, job, file, &replaces[i])) {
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

Commit output_commit(Output *output, Job *job, OutputFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!is_unclaimed(output, job, &files->items[i])) {
            return COMMIT_BLOCKED;
        }
    }
    /* Two runs into one folder take turns, font by font. */
    const FolderLock lock = os_lock_folder(output->folder, true);
    const bool done = output->check ? check_font(job, files) : write_font(output, job, files);
    os_unlock_folder(lock);
    Claims *claims = output->claims;
    claims->by_folded_path.arena = output->run->arena;
    for (size_t i = 0; done && i < files->count; i++) {
        const OutputFile *file = &files->items[i];
        table_add(&claims->by_folded_path, claim_key(job->arena, file->path), claims->files.count);
        VEC_PUSH(output->run->arena, &claims->files, file);
        if (output->ledger) {
            ledger_record(output->ledger, file->path, file->hash);
        }
    }
    if (done) {
        return COMMIT_DONE;
    }
    return output->check ? COMMIT_STALE : COMMIT_BLOCKED;
}

void output_close(Output *output)
{
    Arena *arena = output->run->arena;
    if (!output->staging.path && !output->check) {
        const FolderLock lock = os_lock_folder(output->folder, true);
        staging_sweep(arena, output->folder);
        os_unlock_folder(lock);
    }
    staging_close(arena, &output->staging);
}
