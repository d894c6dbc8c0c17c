/* One view of the disk, a ZIP, or files that are still in memory. A path into a ZIP reads like
 * `pack.zip/font/a.def`. Names are matched against folder listings, so that letter case is treated
 * alike on every system. Threads may share a Vfs. */
#ifndef FNTC_VFS_VFS_H
#define FNTC_VFS_VFS_H

#include "base/job.h"

typedef struct {
    const char *name; /* relative */
    Str bytes;
} MemoryFile;

typedef VEC(MemoryFile) FileSet;

typedef struct Vfs Vfs;

/* With a `root`, nothing outside that folder or ZIP is read. */
Vfs *vfs_on_disk(Arena *arena, const char *root);
Vfs *vfs_in_memory(Arena *arena, const FileSet *files);
/* Makes a ZIP look like a folder; one for each Vfs. The job must outlive it. */
bool vfs_mount_zip(Vfs *vfs, Job *job, const char *path);
void vfs_close(Vfs *vfs);

typedef struct {
    FolderEntries entries; /* sorted by name */
    const char *problem;   /* why it could not be listed */
} Listing;

const Listing *vfs_list(Vfs *vfs, const char *folder);

typedef enum { FOUND_NOTHING, FOUND_OUTSIDE_ROOT, FOUND_IN_OTHER_CASE, FOUND_EXACTLY } Found;

typedef struct {
    Found found;
    FileKind kind;
    const char *path;
    const char *spelling; /* the reference in the letter case of what was found */
} Lookup;

/* Follows a name that a font file gives, where `\` is `/`, from `folder`. */
Lookup vfs_find(Vfs *vfs, Arena *arena, const char *folder, Str reference);
bool vfs_allows(const Vfs *vfs, Arena *arena, const char *path);

/* Reads as os_read does, and tells the whole size. Returns NULL, or what went wrong. */
const char *vfs_read(Vfs *vfs, Arena *arena, const char *path, size_t most, Excess excess,
                     Source *source, uint64_t *size);

#endif
