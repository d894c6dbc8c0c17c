/* Putting a plan in place, and taking it back. */
#include "pipeline/output/plan.h"

#include "base/path.h"

typedef struct {
    FileChange *change;
    const char *target; /* its path, or where the link there leads */
    const char *backup; /* NULL for a new file */
    NewFolders folders;
} Rename;

bool plan_fail(Job *job, const char *path, OsError error)
{
    diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, path), "cannot write this: %s",
             os_error_text(job->arena, error));
    return false;
}

bool file_change_stage(Run *run, Job *job, Staging *staging, FileChange *change)
{
    OsError error = staging_next_path(run, staging, &change->staged);
    if (error) {
        /* The folder that a link leads to is not one that the user has named. */
        return plan_fail(job, change->follows_link ? change->path : path_or_dot(staging->folder),
                         error);
    }
    if (change->kind != PLAN_REMOVE) {
        error = os_create(change->staged, change->bytes,
                          change->found == FILE_REGULAR ? change->path : NULL);
    }
    return !error || plan_fail(job, change->path, error);
}

static OsError move_in(Arena *arena, Rename *rename, bool is_last)
{
    const FileChange *change = rename->change;
    if (change->found == FILE_ABSENT) {
        if (!os_rename(change->staged, rename->target)) {
            return 0;
        }
        const OsError error =
            folders_make(arena, path_folder(arena, rename->target), &rename->folders);
        return error ? error : os_rename(change->staged, rename->target);
    }
    rename->backup = str_format(arena, "%s.old", change->staged);
    if (change->kind == PLAN_REMOVE) {
        return os_rename(rename->target, rename->backup);
    }
    /* Nothing can fail after the last, so it is never taken back. */
    const OsError error = is_last ? 0 : os_back_up(rename->target, rename->backup);
    return error ? error : os_rename(change->staged, rename->target);
}

static void take_back(Arena *arena, const Rename *rename)
{
    if (rename->backup) {
        os_rename(rename->backup, rename->target);
    } else {
        os_remove(rename->target);
        folders_unmake(arena, &rename->folders);
    }
}

static bool move_all_in(Job *job, Rename *renames, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const OsError error = move_in(job->arena, &renames[i], i + 1 == count);
        if (error) {
            folders_unmake(job->arena, &renames[i].folders);
            for (size_t done = i; done-- > 0;) {
                take_back(job->arena, &renames[done]);
            }
            return plan_fail(job, renames[i].change->path, error);
        }
    }
    return true;
}

bool plan_apply(Run *run, Job *job, Plan *plan)
{
    Arena *arena = job->arena;
    VEC(Rename) renames = {0};
    VEC(Staging) stagings = {0};
    Table staging_by_folder = {.arena = arena};
    bool is_staged = true;
    for (size_t i = 0; i < plan->count && is_staged; i++) {
        FileChange *change = &plan->items[i];
        if (change->is_current) {
            continue;
        }
        const char *real = change->follows_link ? os_real_path(arena, change->path) : NULL;
        VEC_PUSH(arena, &renames, (Rename){.change = change, .target = real ? real : change->path});
        if (!change->staged) {
            const char *folder = path_folder(arena, renames.items[renames.count - 1].target);
            const size_t index = table_add(&staging_by_folder, str_from(folder), stagings.count);
            if (index >= stagings.count) {
                VEC_PUSH(arena, &stagings, (Staging){.folder = folder});
            }
            is_staged = file_change_stage(run, job, &stagings.items[index], change);
        }
    }
    const bool is_done = is_staged && move_all_in(job, renames.items, renames.count);
    for (size_t i = stagings.count; i-- > 0;) {
        staging_close(arena, &stagings.items[i]);
    }
    return is_done;
}
