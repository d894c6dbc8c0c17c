/* Puts fonts into an output folder, each whole or not at all. Any thread stages a font's files as
 * soon as they are verified, which frees their memory. They are put in place afterwards, in input
 * order and with every read known, so that the result does not depend on the threads. */
#ifndef FNTC_PIPELINE_OUTPUT_OUTPUT_H
#define FNTC_PIPELINE_OUTPUT_OUTPUT_H

#include "pipeline/output/ledger.h"
#include "pipeline/output/staging.h"

typedef struct {
    const char *path;
    uint64_t hash;
    const char *descriptor; /* of the font, if fntc laid that out and copied none of its files */
    const char *staged;     /* NULL if nothing needs writing */
    bool is_current;        /* the same bytes are there already */
    bool is_edit;           /* of a file that is the user's, and no output of this font alone */
} OutputFile;

typedef VEC(OutputFile) OutputFiles;

/* The outputs of a run so far, which several Outputs may share. */
typedef struct {
    VEC(const OutputFile *) files;
    Table by_folded_path;
} Claims;

/* The output that has this path, or NULL. */
const OutputFile *claim_on(Arena *arena, const Claims *claims, const char *path);

typedef struct {
    Run *run;
    const char *folder;
    bool check;
    Ledger *ledger;     /* NULL outside `fntc build` */
    Ledger *own_ledger; /* the folder's, if a project outside which it lies has named it */
    Claims *claims;
    Staging staging;
    size_t staged_count;
    Table sound_folders;
} Output;

/* Staging does this when it is first needed, which takes the lock of the folder. */
OsError output_open(Output *output);
/* `folder` is relative to the output's. Adds to `*staged`, which lives as long as the run. */
bool output_stage(Output *output, Job *job, const char *folder, const FileSet *files,
                  OutputFiles *staged);
/* Tells the ledger of the files that are about to be put in place. */
void output_announce(const Output *output, const OutputFiles *files);

typedef enum { COMMIT_DONE, COMMIT_STALE, COMMIT_BLOCKED } Commit;

/* If the font is not in place, a message says why. The caller holds the lock of the folder. */
Commit output_commit(Output *output, Job *job, OutputFiles *files, bool force);
void output_close(Output *output);

#endif
