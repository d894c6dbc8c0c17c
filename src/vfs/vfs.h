/* One view of the disk, a ZIP, or files that are still in memory. A path into a ZIP reads like
 * `pack.zip/font/a.def`. Names are matched against folder listings, so that letter case is treated
 * alike on every system. Threads may share a Vfs. */
#ifndef FNTC_VFS_VFS_H
#define FNTC_VFS_VFS_H

#include "base/codepage.h"
#include "diag/job.h"

typedef struct {
    const char *name; /* relative */
    Str bytes;
} MemoryFile;

typedef VEC(MemoryFile) FileSet;

typedef struct Vfs Vfs;

/* With a `root`, nothing outside that folder or ZIP is read. */
Vfs *vfs_on_disk(Arena *arena, const char *root);
Vfs *vfs_in_memory(Arena *arena, const FileSet *files);
/* The code page of names in a ZIP and inside fonts, or NULL; see names.h. Set it before all else.
 */
void vfs_set_encoding(Vfs *vfs, const CodePage *encoding);
/* Adds the --encoding and --root without which a path into it would be read differently. */
void vfs_add_options(const Vfs *vfs, Arena *arena, StringList *words);
/* Makes a ZIP look like a folder; one for each Vfs. The job must outlive it. Entries that are left
 * out get a message; false if that is all of them. */
bool vfs_mount_zip(Vfs *vfs, Job *job, const char *path);
/* Whether that ZIP is mounted here, with that root and encoding. */
bool vfs_has_zip(const Vfs *vfs, const char *path, const char *root, const CodePage *encoding);
/* Roughly the memory that its ZIP, if it has one, takes outside the arena. */
uint64_t vfs_zip_bytes(const Vfs *vfs);
/* Whether the ZIP has names that were taken as CP437 only because no encoding was set. */
bool vfs_has_dos_names(const Vfs *vfs);
void vfs_close(Vfs *vfs);

typedef struct {
    /* Sorted by name. A link that does not lead to something inside the root is FILE_ABSENT. */
    FolderEntries entries;
    const char *problem; /* why it could not be listed */
} Listing;

const Listing *vfs_list(Vfs *vfs, const char *folder);
/* The index of the first entry that does not sort before `name`. */
size_t listing_seek(const Listing *listing, const char *name);

typedef enum { FOUND_NOTHING, FOUND_OUTSIDE_ROOT, FOUND_IN_OTHER_CASE, FOUND_EXACTLY } Found;

typedef struct {
    Found found;
    FileKind kind;
    const char *path;
    const char *spelling;     /* the reference in the letter case of what was found */
    const CodePage *encoding; /* NULL, or what the reference was decoded from to find it */
} Lookup;

/* Follows a name that a font file gives, where `\` is `/`, from `folder`. */
Lookup vfs_find(Vfs *vfs, Arena *arena, const char *folder, Str reference);
/* `written`, which is the reference or its end, in the letter case of what was found. Its encoding
 * and slashes stay. NULL if that changes nothing, or cannot be written. */
const char *lookup_respell(Arena *arena, const Lookup *lookup, Str written);
bool vfs_allows(Vfs *vfs, Arena *arena, const char *path);

/* Reads as os_read does, and tells the whole size. Returns NULL, or what went wrong. */
const char *vfs_read(Vfs *vfs, Arena *arena, const char *path, size_t most, Excess excess,
                     Source *source, uint64_t *size);
/* Whether the file was wanted whole, with EXCESS_READ_NOTHING, and not just looked into. */
bool vfs_was_read(Vfs *vfs, const char *path);

#endif
