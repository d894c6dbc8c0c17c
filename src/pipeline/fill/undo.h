/* The record from which a filled game gets its old files back. It lies in the game's folder:
 *
 *     fntc undo 1
 *     set                              files that stand or fall together, the oldest set first
 *     old HASH NAME_BYTES OLD_BYTES    then the name, a line end, the old bytes and a line end
 *     new HASH NAME_BYTES 0            the same for a file that was not there
 *
 * HASH is XXH3 of what was written, in 16 hex digits. Names count from the folder. */
#ifndef FNTC_PIPELINE_FILL_UNDO_H
#define FNTC_PIPELINE_FILL_UNDO_H

#include "pipeline/output/plan.h"

typedef struct {
    const char *name;
    uint64_t hash;
    bool is_new;
    Str old_bytes;
} UndoFile;

typedef VEC(UndoFile) UndoSet;

typedef struct {
    const char *folder, *path;
    Str bytes; /* as it was read; empty if there is none */
    VEC(UndoSet) sets;
} UndoRecord;

/* Faults go to the run's own job. A folder without a record has an empty one. */
bool undo_read(Run *run, const char *folder, UndoRecord *record);
/* What puts the record's sets on the disk, or removes it if it has none. */
FileChange undo_saving(Job *job, const UndoRecord *record);
/* The changes that take the sets back. One with a file that the user has changed since stays in the
 * record, with a message. */
Plan undo_plan(Job *job, UndoRecord *record);

#endif
