/* Diagnostics that have left their job: they hold copies of all that a report shows. */
#ifndef FNTC_DIAG_FINDING_H
#define FNTC_DIAG_FINDING_H

#include "base/table.h"
#include "diag/job.h"

typedef struct {
    const char *file;                  /* NULL for nowhere */
    uint32_t line, column, end_column; /* from 1, in characters; 0 in binary data and whole files */

    bool has_offset;
    size_t offset;
    const char *excerpt;          /* the line, printable, and shortened if it is long */
    size_t caret_at, caret_width; /* in terminal columns of the excerpt */
} Place;

typedef struct {
    RuleId rule;
    Severity severity;
    Place at, related;
    const char *message, *related_message, *help;
    Advice advice;
    bool fixable;
    bool stands_for_more; /* that a limit kept off the list, so no baseline may excuse it */
} Finding;

typedef VEC(Finding) Findings;

/* Turns spans into places. Start with `Locator locator = locator_new(...)`. */
typedef struct {
    Arena *keep, *scratch;
    Table index_by_source;
    VEC(struct LineIndex *) indexes;
} Locator;

Locator locator_new(Arena *keep, Arena *scratch);
Place locate(Locator *locator, Span span);

/* Adds a job's diagnostics, but for the silenced ones, to `findings`, whose memory is `keep`. */
void findings_copy(Arena *keep, Findings *findings, Job *job);
/* The same, and the job starts afresh. */
void findings_take(Arena *keep, Findings *findings, Job *job);
/* Adds those that are at least so grave. */
void findings_add(Arena *arena, Findings *findings, const Findings *more, Severity least);
/* Its help and advice as one sentence; NULL if it has neither. */
const char *finding_help(Arena *arena, const Finding *finding);
/* Whether `seen` has met an equal finding; it has from now on. */
bool finding_was_seen(Table *seen, const Finding *finding);

#endif
