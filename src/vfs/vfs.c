#include "vfs/vfs.h"

#include "base/path.h"
#include "vfs/folders.h"

#include <string.h>

Vfs *vfs_on_disk(Arena *arena, const char *root)
{
    const Table empty = {.arena = arena};
    Vfs *vfs = NEW(arena, Vfs);
    *vfs = (Vfs){
        .arena = arena,
        .root = root,
        .real_root = root ? os_real_path(arena, root) : NULL,
        .mounted = {.index_by_path = empty},
        .item_by_path = empty,
        .lost = {.listing = {.problem = "its path cannot be followed"}, .is_outside = root != NULL},
        .monitor = os_monitor_new(),
        .on_disk = {.index_by_path = empty},
        .real_by_path = empty,
        .read_paths = empty};
    /* A root that cannot be followed holds nothing: no real path starts like this. */
    if (root && !vfs->real_root) {
        vfs->real_root = "?";
    }
    return vfs;
}

void vfs_set_encoding(Vfs *vfs, const CodePage *encoding)
{
    vfs->encoding = encoding;
}

void vfs_add_options(const Vfs *vfs, Arena *arena, StringList *words)
{
    if (vfs->encoding) {
        VEC_PUSH(arena, words, "--encoding");
        VEC_PUSH(arena, words, codepage_name(vfs->encoding));
    }
    if (vfs->archive && vfs->root && strcmp(vfs->root, vfs->mount) != 0) {
        VEC_PUSH(arena, words, "--root");
        VEC_PUSH(arena, words, path_or_dot(vfs->root));
    }
}

bool vfs_has_dos_names(const Vfs *vfs)
{
    return vfs->has_dos_names;
}

void vfs_close(Vfs *vfs)
{
    if (vfs->archive) {
        archive_close(vfs->archive);
    }
    os_monitor_free(vfs->monitor);
}

const Listing *vfs_list(Vfs *vfs, const char *folder)
{
    Arena *scratch = arena_new();
    os_enter(vfs->monitor);
    const Folder *found = folder_at(vfs, scratch, folder);
    os_leave(vfs->monitor);
    arena_free(scratch);
    return &found->listing;
}

bool vfs_allows(Vfs *vfs, Arena *arena, const char *path)
{
    os_enter(vfs->monitor);
    const bool is_allowed = lies_in_root(vfs, arena, path);
    os_leave(vfs->monitor);
    return is_allowed;
}

bool vfs_was_read(Vfs *vfs, const char *path)
{
    os_enter(vfs->monitor);
    const bool was_read = table_has(&vfs->read_paths, str_from(path));
    os_leave(vfs->monitor);
    return was_read;
}

const char *vfs_read(Vfs *vfs, Arena *arena, const char *path, size_t most, Excess excess,
                     Source *source, uint64_t *size)
{
    *source = (Source){.path = path, .bytes = STR(""), .binary = true, .id = vfs->mount_id};
    if (!vfs_allows(vfs, arena, path)) {
        return "it lies outside the folder that may be read; --root widens that";
    }
    if (excess == EXCESS_READ_NOTHING) {
        os_enter(vfs->monitor);
        table_add(&vfs->read_paths, str_from(path), 0);
        os_leave(vfs->monitor);
    }
    const char *part = mounted_part(vfs, path);
    if (!part) {
        FileInfo info = {0};
        const OsError error = os_read(arena, path, most, excess, &source->bytes, &info);
        source->id = info.id;
        *size = info.size;
        return error ? os_error_text(arena, error) : NULL;
    }
    const size_t item = table_get(&vfs->item_by_path, str_from(part));
    if (item == TABLE_NONE) {
        return "no such file";
    }
    if (vfs->archive) {
        source->archive = vfs->mount;
        return archive_read(vfs->archive, arena, item, most, excess, &source->bytes, size);
    }
    *size = vfs->memory->items[item].bytes.length;
    source->bytes =
        str_slice(vfs->memory->items[item].bytes, 0, bytes_to_read(*size, most, excess));
    return NULL;
}
