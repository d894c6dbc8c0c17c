/* The inside of a Vfs: the folders that it has met. Each is listed once, however many paths lead to
 * it, and a path that leads nowhere leaves nothing behind. */
#ifndef FNTC_VFS_FOLDERS_H
#define FNTC_VFS_FOLDERS_H

#include "base/table.h"
#include "vfs/archive.h"
#include "vfs/vfs.h"

typedef struct {
    Listing listing;
    const char *real; /* its path without links; NULL if it is not on disk */
    bool is_outside;  /* of the root, and so not listed */
    /* In a ZIP: the `\` after its name may be the second byte of a character, as in Shift-JIS. */
    bool may_be_part_of_name;
    Table by_folded_name; /* filled when a name is first not found */
} Folder;

typedef struct {
    Table index_by_path;
    VEC(Folder *) all;
} Folders;

struct Vfs {
    Arena *arena;
    const char *root, *real_root;
    const CodePage *encoding;

    /* What lies under `mount` comes from `archive` or `memory`. */
    const char *mount;
    FileId mount_id;
    bool mount_is_allowed, is_mounted;
    bool has_dos_names; /* some were taken as CP437, for want of an encoding */
    Folders mounted;    /* by their paths below `mount`, as are the items */
    Table item_by_path;
    Archive *archive;
    const FileSet *memory;

    /* These stand for all folders that are not there, and all that the system cannot find. */
    Folder absent, lost;

    Monitor *monitor; /* guards what follows, and the folders' tables */
    Folders on_disk;  /* by real path */
    Table real_by_path;
    StringList reals;
    Table read_paths;
};

/* The part of `path` below the mount, or NULL if it is on disk. */
const char *mounted_part(const Vfs *vfs, const char *path);
/* Returns the folder of that path, and whether it is new. */
Folder *folders_add(Arena *arena, Folders *folders, Str path, bool *is_new);
void folder_sort(Folder *folder);

/* The monitor must be held for these. */

/* A folder that is not there has no entries. */
Folder *folder_at(Vfs *vfs, Arena *scratch, const char *path);
/* The folder that `entry` of `parent` is or leads to, where `path` is the entry's. */
Folder *folder_below(Vfs *vfs, Arena *scratch, const Folder *parent, const FolderEntry *entry,
                     const char *path);
/* From a folder outside the root: what `name` leads to if that is on the way back in, else NULL. */
Folder *folder_towards_root(Vfs *vfs, Arena *scratch, const Folder *parent, const char *name,
                            const char *path);
const FolderEntry *folder_entry(const Folder *folder, const char *name);
const FolderEntry *folder_entry_in_any_case(Vfs *vfs, Arena *scratch, Folder *folder, Str name);
bool lies_in_root(Vfs *vfs, Arena *scratch, const char *path);

#endif
