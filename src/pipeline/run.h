/* What lasts for a whole command: its memory, threads and open packs, and the files it has met. */
#ifndef FNTC_PIPELINE_RUN_H
#define FNTC_PIPELINE_RUN_H

#include "base/codepage.h"
#include "diag/finding.h"
#include "format/reader.h"

/* Called by one thread at a time. */
typedef void Progress(void *context, size_t done, size_t total);

typedef struct Run {
    Arena *arena;
    Pool *pool;
    Budget *budget;
    Job *job; /* for what belongs to no single font; its arena is the run's */
    Vfs *anywhere;
    VEC(Vfs *) packs;
    const CodePage *encoding; /* of names in the packs that are opened next; NULL for the default */
    Table claims; /* from the folded path of each font's file that is in place, to its hash here: */
    VEC(uint64_t) claimed_hashes;
    Monitor *monitor;                               /* guards what follows */
    Table read_ids;                                 /* of the files that were read */
    Table source_ids;                               /* of those that something is made from */
    struct Run *whole, *part;                       /* see run_start_part */
    bool (*skips)(void *context, const char *path); /* NULL, or which files no search takes */
    void *skips_context;
    Progress *progress;
    void *progress_context;
} Run;

/* It has one thread until `pool_set_threads`. */
Run *run_new(void);
void run_free(Run *run);
/* So that files which are named from now on are seen as they are now. */
void run_forget_listings(Run *run);

/* A run of its own for what is needed only for a while, such as the donors of one job. There is one
 * at a time. Its memory counts with the whole's, which is also told of the files that it reads. */
Run *run_start_part(Run *run);
void run_end_part(Run *run);

/* Remembers the files that a reader opened. Returns their paths on disk, where a ZIP stands for
 * its entries. */
StringList run_note_reads(Run *run, const Reader *reader);
/* The same for files that are not only checked. */
StringList run_note_sources(Run *run, const Reader *reader);
bool run_has_read(const Run *run, FileId id);
bool run_has_source(const Run *run, FileId id);

/* How the work on one font ended. */
typedef struct {
    Findings findings;
    Status status;
} Outcome;

/* Settles a job as job_settle does, and moves what it has to say into an outcome. */
void outcome_take(Run *run, Outcome *outcome, Job *job, bool allow_loss);

/* Calls `task` for each index, in parallel, with a job that ends when it returns. After Ctrl-C the
 * remaining indexes are passed over. */
typedef void FontTask(void *context, Job *job, size_t index);
void run_each(Run *run, size_t count, FontTask *task, void *context);

#endif
