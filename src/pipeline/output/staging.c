#include "pipeline/output/staging.h"

#include "base/path.h"

#include <errno.h>

#define PREFIX ".fntc-tmp-"

const char *nearest_existing(Arena *arena, const char *path)
{
    while (os_info(path).kind == FILE_ABSENT) {
        const char *above = path_folder(arena, path);
        if (strcmp(above, path) == 0) {
            break;
        }
        path = above;
    }
    return path;
}

OsError make_folders(Arena *arena, const char *folder)
{
    const Str path = str_from(folder);
    OsError error = 0;
    for (size_t end = strlen(nearest_existing(arena, folder)); end < path.length;) {
        end += 1 + str_find_byte(str_skip(path, end + 1), '/');
        error = os_make_folder(str_copy(arena, str_slice(path, 0, end)));
    }
    if (os_info(folder).kind == FILE_FOLDER) {
        return 0;
    }
    return !error || error == EEXIST ? ENOTDIR : error;
}

static void remove_folder(Arena *arena, const char *path)
{
    FolderEntries entries = {0};
    os_list(arena, path, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        os_remove(path_join(arena, path, entries.items[i].name));
    }
    os_remove(path);
}

void staging_sweep(Arena *arena, const char *folder)
{
    FolderEntries entries = {0};
    os_list(arena, folder, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (entry->kind == FILE_FOLDER && !entry->is_link &&
            str_starts_with(str_from(entry->name), STR(PREFIX))) {
            const char *path = path_join(arena, folder, entry->name);
            const FolderLock lock = os_lock_folder(path, false);
            if (lock.held) {
                remove_folder(arena, path);
            }
            os_unlock_folder(lock);
        }
    }
}

OsError staging_open(Arena *arena, const char *folder, Staging *staging)
{
    os_defer_interrupts();
    if (!staging->folder) {
        staging->folder = folder;
        staging->existing = nearest_existing(arena, folder);
    }
    OsError error = make_folders(arena, folder);
    if (error) {
        return error;
    }
    /* Without this, another run could take the new folder for abandoned before it is locked. */
    const FolderLock outer = os_lock_folder(folder, true);
    if (os_interrupted()) {
        error = EINTR;
    } else {
        staging_sweep(arena, folder);
        error = os_make_unique_folder(arena, path_join(arena, folder, PREFIX), &staging->path);
    }
    if (!error) {
        staging->lock = os_lock_folder(staging->path, false);
    }
    os_unlock_folder(outer);
    return error;
}

void staging_close(Arena *arena, Staging *staging)
{
    if (staging->path) {
        remove_folder(arena, staging->path);
        os_unlock_folder(staging->lock);
        staging->path = NULL;
    }
    const char *folder = staging->folder;
    while (folder && strlen(folder) > strlen(staging->existing) && !os_remove(folder)) {
        folder = path_folder(arena, folder);
    }
    staging->folder = NULL;
}

bool file_holds(const char *path, Str bytes)
{
    Arena *scratch = arena_new();
    Str there;
    FileInfo info;
    const bool same = !os_read(scratch, path, bytes.length + 1, EXCESS_READ_START, &there, &info) &&
                      str_equal(there, bytes);
    arena_free(scratch);
    return same;
}

static OsError replace_file(Arena *arena, const char *path, Str bytes, bool exists)
{
    Staging staging = {0};
    OsError error = staging_open(arena, path_folder(arena, path), &staging);
    if (!error) {
        const char *staged = path_join(arena, staging.path, "0");
        error = os_create(staged, bytes, exists ? path : NULL);
        if (!error) {
            error = os_rename(staged, path);
        }
    }
    staging_close(arena, &staging);
    return error;
}

bool save_file(Run *run, const char *path, Str bytes, Linking linking)
{
    Arena *arena = run->arena;
    const Span at = span_named(arena, path);
    const FileInfo info = os_info(path);
    const bool exists = info.kind == FILE_REGULAR;
    if (exists && file_holds(path, bytes)) {
        return true;
    }
    const bool follows = linking == LINK_FOLLOWED;
    const char *real = exists && follows ? os_real_path(arena, path) : NULL;
    const OsError error = info.kind == FILE_SPECIAL && follows
                              ? os_write_special(path, bytes)
                              : replace_file(arena, real ? real : path, bytes, exists);
    if (error) {
        diag_add(run->job, RULE_OUTPUT_BLOCKED, at, "cannot write this file: %s",
                 os_error_text(arena, error));
    }
    return !error;
}
