#include "vfs/vfs.h"

#include "base/path.h"
#include "base/table.h"
#include "vfs/archive.h"

#include <string.h>

enum { LONGEST_REFERENCE = 4096 };

typedef struct {
    Listing listing;
    bool indexed, outside_root;
    Table by_name, by_folded_name;
} Folder;

struct Vfs {
    Arena *arena;
    const char *real_root;
    Monitor *monitor; /* guards the folders */
    VEC(Folder *) folders;
    Table folder_by_path;

    /* What lies under `mount` comes from `archive` or `memory`. */
    const char *mount;
    FileId mount_id;
    Table item_by_path;
    Archive *archive;
    const FileSet *memory;
};

Vfs *vfs_on_disk(Arena *arena, const char *root)
{
    Vfs *vfs = NEW(arena, Vfs);
    *vfs = (Vfs){.arena = arena,
                 .real_root = root ? os_real_path(arena, root) : NULL,
                 .monitor = os_monitor_new(),
                 .folder_by_path = {.arena = arena},
                 .item_by_path = {.arena = arena}};
    return vfs;
}

void vfs_close(Vfs *vfs)
{
    if (vfs->archive) {
        archive_close(vfs->archive);
    }
    os_monitor_free(vfs->monitor);
}

static bool is_mounted(const Vfs *vfs, const char *path)
{
    return vfs->memory || (vfs->mount && path_under(vfs->mount, path));
}

/* Returns the folder, and whether it is new. */
static Folder *folder_at(Vfs *vfs, const char *path, bool *is_new)
{
    const size_t index = table_add(&vfs->folder_by_path, str_from(path), vfs->folders.count);
    *is_new = index == vfs->folders.count;
    if (*is_new) {
        VEC_PUSH(vfs->arena, &vfs->folders, NEW(vfs->arena, Folder));
    }
    return vfs->folders.items[index];
}

/* Enters a file, and the folders above it that are new. Names that climb out are left out. */
static void mount_item(Vfs *vfs, const char *name, size_t item)
{
    const Str given = str_from(name);
    name = path_normal(vfs->arena, str_trim_start(given, "/\\"));
    if (!name[0] || !path_under("", name) || byte_in(given.data[given.length - 1], "/\\")) {
        return;
    }
    const char *path = path_join(vfs->arena, vfs->mount, name);
    bool is_new = table_set(&vfs->item_by_path, str_from(path), item) == TABLE_NONE;
    for (FileKind kind = FILE_REGULAR; is_new && strcmp(path, vfs->mount) != 0;
         kind = FILE_FOLDER) {
        const FolderEntry entry = {.name = path_name(path), .kind = kind};
        path = path_folder(vfs->arena, path);
        Folder *folder = folder_at(vfs, path, &is_new);
        VEC_PUSH(vfs->arena, &folder->listing.entries, entry);
    }
}

Vfs *vfs_in_memory(Arena *arena, const FileSet *files)
{
    Vfs *vfs = vfs_on_disk(arena, NULL);
    vfs->mount = "";
    vfs->memory = files;
    for (size_t i = 0; i < files->count; i++) {
        mount_item(vfs, files->items[i].name, i);
    }
    return vfs;
}

bool vfs_mount_zip(Vfs *vfs, Job *job, const char *path)
{
    StringList names = {0};
    const bool sound = archive_open(job, path, &vfs->archive, &names);
    vfs->mount = path;
    vfs->mount_id = os_info(path).id;
    for (size_t i = 0; i < names.count && sound; i++) {
        mount_item(vfs, names.items[i], i);
    }
    return sound;
}

static int order_entries(const void *left, const void *right)
{
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    const int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : ORDER(a->kind, b->kind);
}

static void index_folder(Arena *arena, Folder *folder)
{
    const FolderEntries *entries = &folder->listing.entries;
    sort(entries->items, entries->count, sizeof(FolderEntry), order_entries);
    folder->by_name = folder->by_folded_name = (Table){.arena = arena};
    for (size_t i = 0; i < entries->count; i++) {
        const Str name = str_from(entries->items[i].name);
        table_add(&folder->by_name, name, i);
        table_add(&folder->by_folded_name, str_from(str_lower(arena, name)), i);
    }
    folder->indexed = true;
}

static const Folder *open_folder(Vfs *vfs, const char *path)
{
    os_enter(vfs->monitor);
    bool is_new = false;
    Folder *folder = folder_at(vfs, path, &is_new);
    if (is_new && !vfs_allows(vfs, vfs->arena, path)) {
        folder->outside_root = true;
    } else if (is_new && !is_mounted(vfs, path)) {
        const OsError error = os_list(vfs->arena, path, &folder->listing.entries);
        folder->listing.problem = error ? os_error_text(vfs->arena, error) : NULL;
    }
    if (!folder->indexed) {
        index_folder(vfs->arena, folder);
    }
    os_leave(vfs->monitor);
    return folder;
}

const Listing *vfs_list(Vfs *vfs, const char *folder)
{
    return &open_folder(vfs, folder)->listing;
}

bool vfs_allows(const Vfs *vfs, Arena *arena, const char *path)
{
    if (!vfs->real_root) {
        return true;
    }
    const char *real = os_real_path(arena, is_mounted(vfs, path) ? vfs->mount : path);
    return real && path_under(vfs->real_root, real);
}

static const char *parent_of(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    const bool is_named = name[0] && strcmp(name, "..") != 0 && strcmp(name, ".") != 0;
    return is_named ? path_folder(arena, path) : path_join(arena, path, "..");
}

/* Moves `lookup` on to the entry called `name`. */
static bool descend(Vfs *vfs, Arena *arena, Lookup *lookup, Str name)
{
    const Folder *folder = open_folder(vfs, lookup->path);
    if (folder->outside_root) {
        /* It is not listed, but the way may lead back in. */
        const char *part = str_copy(arena, name);
        lookup->path = path_join(arena, lookup->path, part);
        lookup->spelling = path_join(arena, lookup->spelling, part);
        lookup->kind = os_info(lookup->path).kind;
        return true;
    }
    size_t index = table_get(&folder->by_name, name);
    if (index == TABLE_NONE) {
        index = table_get(&folder->by_folded_name, str_from(str_lower(arena, name)));
        lookup->found = FOUND_IN_OTHER_CASE;
    }
    if (index == TABLE_NONE) {
        return false;
    }
    const FolderEntry *entry = &folder->listing.entries.items[index];
    lookup->kind = entry->kind;
    lookup->path = path_join(arena, lookup->path, entry->name);
    lookup->spelling = path_join(arena, lookup->spelling, entry->name);
    return entry->kind != FILE_ABSENT;
}

Lookup vfs_find(Vfs *vfs, Arena *arena, const char *folder, Str reference)
{
    if (reference.length > LONGEST_REFERENCE || str_find_byte(reference, 0) < reference.length) {
        return (Lookup){.found = FOUND_NOTHING};
    }
    Str rest = str_from(path_normal(arena, reference));
    const bool absolute = rest.data[0] == '/';
    Lookup lookup = {FOUND_EXACTLY, FILE_FOLDER, absolute ? "/" : folder, absolute ? "/" : ""};
    rest = str_skip(rest, absolute);
    bool exists = true;
    bool climbed = absolute;
    while (rest.length && exists) {
        const Str name = str_split(&rest, '/');
        if (str_is(name, "..")) {
            lookup.path = parent_of(arena, lookup.path);
            lookup.spelling = path_join(arena, lookup.spelling, "..");
            climbed = true;
        } else {
            exists = descend(vfs, arena, &lookup, name);
        }
    }
    /* The answer for a name outside the root must not tell whether it exists. */
    if ((exists || climbed) && !vfs_allows(vfs, arena, lookup.path)) {
        return (Lookup){.found = FOUND_OUTSIDE_ROOT};
    }
    return exists ? lookup : (Lookup){.found = FOUND_NOTHING};
}

const char *vfs_read(Vfs *vfs, Arena *arena, const char *path, size_t most, Excess excess,
                     Source *source, uint64_t *size)
{
    *source = (Source){.path = path, .bytes = STR(""), .binary = true, .id = vfs->mount_id};
    if (!vfs_allows(vfs, arena, path)) {
        return "it lies outside the folder that may be read; --root widens that";
    }
    if (!is_mounted(vfs, path)) {
        FileInfo info = {0};
        const OsError error = os_read(arena, path, most, excess, &source->bytes, &info);
        source->id = info.id;
        *size = info.size;
        return error ? os_error_text(arena, error) : NULL;
    }
    const size_t item = table_get(&vfs->item_by_path, str_from(path));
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
