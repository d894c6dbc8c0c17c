#include "vfs/folders.h"

#include "base/path.h"
#include "vfs/names.h"

#include <string.h>

const char *mounted_part(const Vfs *vfs, const char *path)
{
    if (vfs->memory) {
        return path;
    }
    return vfs->mount ? path_under(vfs->mount, path) : NULL;
}

static Folder *folders_get(const Folders *folders, const char *path)
{
    const size_t index = table_get(&folders->index_by_path, str_from(path));
    return index == TABLE_NONE ? NULL : folders->all.items[index];
}

Folder *folders_add(Arena *arena, Folders *folders, Str path, bool *is_new)
{
    const size_t index = table_add(&folders->index_by_path, path, folders->all.count);
    *is_new = index == folders->all.count;
    if (*is_new) {
        VEC_PUSH(arena, &folders->all, NEW(arena, Folder));
    }
    return folders->all.items[index];
}

static int order_entries(const void *left, const void *right)
{
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    const int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : ORDER(a->kind, b->kind);
}

void folder_sort(Folder *folder)
{
    const FolderEntries *entries = &folder->listing.entries;
    sort(entries->items, entries->count, sizeof(FolderEntry), order_entries);
}

size_t listing_seek(const Listing *listing, const char *name)
{
    const FolderEntries *entries = &listing->entries;
    size_t low = 0;
    for (size_t high = entries->count; low < high;) {
        const size_t middle = low + ((high - low) / 2);
        if (strcmp(entries->items[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* A ZIP may have a file and a folder of one name. This finds the first, which is the file. */
const FolderEntry *folder_entry(const Folder *folder, const char *name)
{
    const FolderEntries *entries = &folder->listing.entries;
    const size_t at = listing_seek(&folder->listing, name);
    const bool is_there = at < entries->count && strcmp(entries->items[at].name, name) == 0;
    return is_there ? &entries->items[at] : NULL;
}

const FolderEntry *folder_entry_in_any_case(Vfs *vfs, Arena *scratch, Folder *folder, Str name)
{
    const FolderEntries *entries = &folder->listing.entries;
    Table *folded = &folder->by_folded_name;
    if (entries->count && !folded->count) {
        folded->arena = vfs->arena;
        for (size_t i = 0; i < entries->count; i++) {
            table_add(folded, name_fold(scratch, str_from(entries->items[i].name)), i);
        }
    }
    const size_t index = table_get(folded, name_fold(scratch, name));
    return index == TABLE_NONE ? NULL : &entries->items[index];
}

/* Asking the system costs a call for each part of the path, so listings are asked first. */
static const char *real_from_listing(const Vfs *vfs, Arena *arena, const char *path)
{
    const size_t known = table_get(&vfs->real_by_path, str_from(path_folder(arena, path)));
    const char *above = known == TABLE_NONE ? NULL : vfs->reals.items[known];
    const Folder *parent = above ? folders_get(&vfs->on_disk, above) : NULL;
    const FolderEntry *entry = parent ? folder_entry(parent, path_name(path)) : NULL;
    return entry && !entry->is_link ? path_join(arena, above, entry->name) : NULL;
}

/* As os_real_path, and remembered. */
static const char *real_path(Vfs *vfs, Arena *scratch, const char *path)
{
    size_t index = table_get(&vfs->real_by_path, str_from(path));
    if (index == TABLE_NONE) {
        const char *listed = real_from_listing(vfs, scratch, path);
        const char *real =
            listed ? str_copy(vfs->arena, str_from(listed)) : os_real_path(vfs->arena, path);
        index = table_add(&vfs->real_by_path, str_from(path), vfs->reals.count);
        VEC_PUSH(vfs->arena, &vfs->reals, real);
    }
    return vfs->reals.items[index];
}

static bool is_in_root(const Vfs *vfs, const char *real)
{
    return !vfs->real_root || (real && path_under(vfs->real_root, real));
}

bool lies_in_root(Vfs *vfs, Arena *scratch, const char *path)
{
    if (!vfs->real_root) {
        return true;
    }
    if (mounted_part(vfs, path)) {
        return vfs->mount_is_allowed;
    }
    const char *listed = real_from_listing(vfs, scratch, path);
    return is_in_root(vfs, listed ? listed : real_path(vfs, scratch, path));
}

/* What a link leads to outside the root, and whether that exists, is not for a pack to learn. */
static void hide_outside_targets(Vfs *vfs, Arena *scratch, Folder *folder)
{
    const FolderEntries *entries = &folder->listing.entries;
    for (size_t i = 0; i < entries->count && vfs->real_root; i++) {
        FolderEntry *entry = &entries->items[i];
        if (entry->is_link &&
            !lies_in_root(vfs, scratch, path_join(scratch, folder->real, entry->name))) {
            entry->kind = FILE_ABSENT;
        }
    }
}

static Folder *disk_folder(Vfs *vfs, Arena *scratch, const char *real)
{
    bool is_new = false;
    Folder *folder = folders_add(vfs->arena, &vfs->on_disk, str_from(real), &is_new);
    if (!is_new) {
        return folder;
    }
    folder->real = str_copy(vfs->arena, str_from(real));
    folder->is_outside = !is_in_root(vfs, real);
    if (!folder->is_outside) {
        const OsError error = os_list(vfs->arena, real, &folder->listing.entries);
        folder->listing.problem = error ? os_error_text(vfs->arena, error) : NULL;
        folder_sort(folder);
        hide_outside_targets(vfs, scratch, folder);
    }
    return folder;
}

Folder *folder_at(Vfs *vfs, Arena *scratch, const char *path)
{
    const char *part = mounted_part(vfs, path);
    if (part) {
        Folder *folder = folders_get(&vfs->mounted, part);
        if (!vfs->mount_is_allowed) {
            return &vfs->lost;
        }
        return folder ? folder : &vfs->absent;
    }
    const char *real = real_path(vfs, scratch, path);
    return real ? disk_folder(vfs, scratch, real) : &vfs->lost;
}

Folder *folder_below(Vfs *vfs, Arena *scratch, const Folder *parent, const FolderEntry *entry,
                     const char *path)
{
    if (mounted_part(vfs, path)) {
        return folder_at(vfs, scratch, path);
    }
    if (entry->kind != FILE_FOLDER) {
        return &vfs->absent;
    }
    const char *below = path_join(scratch, parent->real, entry->name);
    return entry->is_link ? folder_at(vfs, scratch, below) : disk_folder(vfs, scratch, below);
}

Folder *folder_towards_root(Vfs *vfs, Arena *scratch, const Folder *parent, const char *name,
                            const char *path)
{
    if (mounted_part(vfs, path)) {
        return folder_at(vfs, scratch, path);
    }
    const char *real =
        parent->real ? os_real_path(scratch, path_join(scratch, parent->real, name)) : NULL;
    const bool is_on_the_way = real && (path_under(real, vfs->real_root) || is_in_root(vfs, real));
    return is_on_the_way ? disk_folder(vfs, scratch, real) : NULL;
}
