/* Puts fonts into an output folder, each as a plan of its own. Any thread stages a font's files as
 * soon as they are verified, which frees their memory. They are put in place afterwards, in input
 * order and with every read known, so that the result does not depend on the threads. */
#ifndef FNTC_PIPELINE_OUTPUT_OUTPUT_H
#define FNTC_PIPELINE_OUTPUT_OUTPUT_H

#include "pipeline/output/ledger.h"
#include "pipeline/output/plan.h"

typedef enum {
    FONT_FAILED,
    FONT_CONVERTED,
    FONT_UNCHANGED,
    FONT_STALE,
    FONT_STATE_COUNT
} FontState;

typedef struct {
    Run *run;
    Staging staging; /* its folder is the output folder */
    bool check;
    Ledger *ledger;     /* NULL outside `fntc build` */
    bool is_outside;    /* the project's folder, so that it has a ledger of its own */
    Ledger *own_ledger; /* that one, while the folder is locked: other projects write it too */
    Table sound_places;
} Output;

/* The hash of the font's file that this run has put at the path, or NULL. */
const uint64_t *claim_on(const Run *run, Arena *scratch, const char *path);
/* Stages a change and adds it to the plan, which lives as long as the run, as its path must. */
bool output_add(Output *output, Job *job, FileChange change, Plan *plan);
/* The same for the new files of a font. `folder` is relative to the output's. */
bool output_add_files(Output *output, Job *job, const char *folder, const FileSet *files,
                      Plan *plan);
/* These tell the project's ledger, and the folder's, of the files that are about to be put in
 * place.
 */
void output_announce(const Output *output, const Plan *plan);
void output_announce_in_folder(const Output *output, const Plan *plan, bool force);
/* If the font is not in place, a message says why. The caller holds the lock of the folder. */
FontState output_commit(Output *output, Job *job, Plan *plan, bool force);
void output_close(Output *output);

#endif
