/* A hidden folder in which files are written whole before they are renamed into place. It is
 * locked while in use, so that a later run can tell one that a killed run left, and remove it. */
#ifndef FNTC_PIPELINE_STAGING_H
#define FNTC_PIPELINE_STAGING_H

#include "pipeline/run.h"

typedef struct {
    const char *path; /* NULL until opened */
    FolderLock lock;
} Staging;

/* Makes `folder` and those above it. */
OsError make_folders(Arena *arena, const char *folder);

/* From here on Ctrl-C waits for the run to clean up. */
OsError staging_open(Arena *arena, const char *folder, Staging *staging);
void staging_close(Arena *arena, Staging *staging);

/* Removes what killed runs left. The caller holds the lock of `folder`. */
void staging_sweep(Arena *arena, const char *folder);

/* Writes one file atomically, unless it has these bytes already. A file that the run read is
 * replaced only if `is_edit`. Faults go to the run's own job. */
bool save_file(Run *run, const char *path, Str bytes, bool is_edit);
/* Whether a regular file is there with exactly these bytes. */
bool file_holds(const char *path, Str bytes);

#endif
