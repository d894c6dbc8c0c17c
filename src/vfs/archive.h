/* ZIP input, through libzip. Any thread may read. */
#ifndef FNTC_VFS_ARCHIVE_H
#define FNTC_VFS_ARCHIVE_H

#include "diag/job.h"

typedef struct Archive Archive;

typedef struct {
    Str bytes;
    bool is_unicode; /* it is ASCII, or the archive says that it is UTF-8 */
} ArchiveName;

typedef VEC(ArchiveName) ArchiveNames;

bool archive_has_signature(Str head);
/* False, with a message, if it cannot be used. `*archive` needs closing either way. The names, in
 * the order of the entries, are put in `scratch`. */
bool archive_open(Job *job, const char *path, Archive **archive, Arena *scratch,
                  ArchiveNames *names);
/* Inflates an entry as os_read reads a file, and tells how long it claims to be. Returns NULL, or
 * what went wrong. */
const char *archive_read(Archive *archive, Arena *arena, size_t index, size_t most, Excess excess,
                         Str *bytes, uint64_t *size);
/* Roughly the memory that libzip takes for it. */
uint64_t archive_bytes(const Archive *archive);
void archive_close(Archive *archive);

typedef VEC(const Source *) ArchiveParts;

/* The wanted text files of a document that is a ZIP. False, with a message, if they cannot be had.
 */
bool archive_unpack(Job *job, const Source *document, bool (*is_wanted)(Str name),
                    ArchiveParts *parts);

#endif
