/* A hidden folder in which files are written whole before they are renamed into place. It is
 * locked while in use, so that a later run can tell one that a killed run left, and remove it. */
#ifndef FNTC_PIPELINE_OUTPUT_STAGING_H
#define FNTC_PIPELINE_OUTPUT_STAGING_H

#include "pipeline/run.h"

/* The folders from `deepest` up to `existing`, which was there before. */
typedef struct {
    const char *deepest, *existing;
} NewFolders;

/* Makes `folder` and those above it. `*made` starts empty, and may serve another try. */
OsError folders_make(Arena *arena, const char *folder, NewFolders *made);
/* Removes those that are empty. */
void folders_unmake(Arena *arena, const NewFolders *made);

/* Start with `{.folder = folder}`. */
typedef struct {
    const char *folder; /* which it lies in */
    const char *path;   /* NULL until opened */
    FolderLock lock;
    NewFolders made;
    size_t count; /* of the paths that it gave */
} Staging;

/* Does nothing if it is open. Takes the lock of the folder for a moment. From here on Ctrl-C waits
 * for the run to clean up. */
OsError staging_open(Arena *arena, Staging *staging);
/* Opens it, and gives an unused path in it. Any thread may call this. */
OsError staging_next_path(Run *run, Staging *staging, const char **path);
/* Also removes the folders that were made for it, if they are still empty. One that was never
 * opened still sweeps away what killed runs left. */
void staging_close(Arena *arena, Staging *staging);

#endif
