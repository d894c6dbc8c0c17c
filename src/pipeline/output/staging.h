/* A hidden folder in which files are written whole before they are renamed into place. It is
 * locked while in use, so that a later run can tell one that a killed run left, and remove it. */
#ifndef FNTC_PIPELINE_OUTPUT_STAGING_H
#define FNTC_PIPELINE_OUTPUT_STAGING_H

#include "pipeline/run.h"

typedef struct {
    const char *path; /* NULL until opened */
    FolderLock lock;
    const char *folder, *existing; /* the folders between these two were made for it */
} Staging;

/* The path itself, or the nearest folder above it that is there. */
const char *nearest_existing(Arena *arena, const char *path);
/* Makes `folder` and those above it. */
OsError make_folders(Arena *arena, const char *folder);

/* From here on Ctrl-C waits for the run to clean up. */
OsError staging_open(Arena *arena, const char *folder, Staging *staging);
/* Also removes the folders that were made for it, if they are still empty. */
void staging_close(Arena *arena, Staging *staging);

/* Removes what killed runs left. The caller holds the lock of `folder`. */
void staging_sweep(Arena *arena, const char *folder);

/* Whether a link at the path stays, and its target gets the bytes. */
typedef enum { LINK_FOLLOWED, LINK_REPLACED } Linking;

/* Writes one file atomically, unless it has these bytes already. The caller has made sure that it
 * may be replaced. Faults go to the run's own job. */
bool save_file(Run *run, const char *path, Str bytes, Linking linking);
/* Whether a regular file is there with exactly these bytes. */
bool file_holds(const char *path, Str bytes);

#endif
