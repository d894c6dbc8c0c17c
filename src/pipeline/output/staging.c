#include "pipeline/output/staging.h"

#include "base/path.h"

#include <errno.h>

#define PREFIX ".fntc-tmp-"

static const char *nearest_existing(Arena *arena, const char *path)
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

OsError folders_make(Arena *arena, const char *folder, NewFolders *made)
{
    const Str path = str_from(folder);
    const char *existing = nearest_existing(arena, folder);
    if (!made->deepest) {
        *made = (NewFolders){folder, existing};
    }
    OsError error = EEXIST;
    for (size_t end = strlen(existing); end < path.length;) {
        end += 1 + str_find_byte(str_skip(path, end + 1), '/');
        error = os_make_folder(str_copy(arena, str_slice(path, 0, end)));
    }
    if (!error || os_info(folder).kind == FILE_FOLDER) {
        return 0;
    }
    return error == EEXIST ? ENOTDIR : error;
}

void folders_unmake(Arena *arena, const NewFolders *made)
{
    const char *folder = made->deepest;
    while (folder && strlen(folder) > strlen(made->existing) && !os_remove(folder)) {
        folder = path_folder(arena, folder);
    }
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

/* The caller holds the lock of `folder`. */
static void sweep(Arena *arena, const char *folder)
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

OsError staging_open(Arena *arena, Staging *staging)
{
    if (staging->path) {
        return 0;
    }
    os_defer_interrupts();
    const char *folder = staging->folder;
    OsError error = folders_make(arena, folder, &staging->made);
    if (error) {
        return error;
    }
    /* Without this, another run could take the new folder for abandoned before it is locked. */
    const FolderLock outer = os_lock_folder(folder, true);
    if (os_interrupted()) {
        error = EINTR;
    } else {
        sweep(arena, folder);
        error = os_make_unique_folder(arena, path_join(arena, folder, PREFIX), &staging->path);
    }
    if (!error) {
        staging->lock = os_lock_folder(staging->path, false);
    }
    os_unlock_folder(outer);
    return error;
}

OsError staging_next_path(Run *run, Staging *staging, const char **path)
{
    os_enter(run->monitor);
    const OsError error = staging_open(run->arena, staging);
    if (!error) {
        *path = str_format(run->arena, "%s/%zu", staging->path, staging->count++);
    }
    os_leave(run->monitor);
    return error;
}

void staging_close(Arena *arena, Staging *staging)
{
    if (staging->path) {
        remove_folder(arena, staging->path);
        os_unlock_folder(staging->lock);
    } else {
        const FolderLock lock = os_lock_folder(staging->folder, false);
        if (lock.held) {
            sweep(arena, staging->folder);
        }
        os_unlock_folder(lock);
    }
    folders_unmake(arena, &staging->made);
}
