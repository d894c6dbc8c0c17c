/* Files that stand where content should be: archives, the pointers that Git LFS leaves, and text in
 * units wider than a byte. */
#ifndef FNTC_VFS_FOREIGN_H
#define FNTC_VFS_FOREIGN_H

#include "diag/job.h"

#define GZIP_SIGNATURE "\x1F\x8B"

/* They are told from this many bytes at a file's start. */
enum { FOREIGN_HEAD_BYTES = 512 };

typedef struct {
    const char *what; /* like "a RAR archive" */
    const char *help;
    bool is_archive;
} Foreign;

/* NULL for any other file, and for a single `NAME.gz`, which a reader may unpack. */
const Foreign *foreign_kind(const Source *head);
/* Whether a search should look whether a file of this name is an archive. */
bool foreign_has_archive_name(const char *name);
/* Whether a ZIP of this name is one file, and no pack. */
bool foreign_is_document(const char *name);
/* True, with a message, if the file is foreign. */
bool foreign_refuse(Job *job, const Source *source);
/* "UTF-16" or "UTF-32" for text that looks like that, with or without a byte order mark; or NULL.
 */
const char *foreign_wide_encoding(Str text);

#endif
