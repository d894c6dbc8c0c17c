/* The work on one font: its memory, the threads it may use, and what there is to say about it.
 * A function that fails has added the reason here, and its callers add none. Only the job's own
 * thread adds diagnostics. */
#ifndef FNTC_DIAG_JOB_H
#define FNTC_DIAG_JOB_H

#include "base/budget.h"
#include "base/file_cache.h"
#include "base/pool.h"
#include "base/source.h"
#include "diag/advice.h"
#include "diag/rules.h"

typedef struct {
    Span at;
    Str replacement;
} Edit;

typedef struct {
    RuleId rule;
    Severity severity;
    Span at, related;
    const char *message, *related_message, *help;
    Advice advice;
    bool is_silenced; /* for lint; the other commands still mind it */
    bool is_past_cap; /* and listed all the same */
    bool is_allowed;  /* by job_settle, for good */
    Edit fix;         /* what `lint --fix` does; `fix.at.source` is NULL if nothing */
} Diag;

/* The exit statuses, in the order in which one outranks another. */
typedef enum { STATUS_OK, STATUS_FONT_FAULT, STATUS_CALL_FAULT } Status;

typedef bool Silencer(void *context, RuleId rule, Span at);

/* For the cap on what a report lists. Nothing else may go by it. */
typedef struct {
    uint32_t heard, silenced;
    Severity gravest_listed;
} RuleTally;

/* What all the jobs of a run work with. Only the pool is always there. */
typedef struct {
    Pool *pool;
    Budget *budget;
    FileCache *file_cache; /* of the batch */
    const char *
        home; /* the real folder of a project that names the inputs; files outside it are private */
} Workshop;

typedef struct Job {
    Arena *arena;
    Pool *pool;
    Workshop workshop;
    struct Job *parent; /* whose memory this one's counts with */
    Share share;
    CachedFiles borrowed;
    uint64_t borrowed_bytes;

    StringList font; /* the one that was last read, as advice names it */
    bool passed_limit;
    Silencer *silencer; /* NULL silences nothing */
    void *silencer_context;
    VEC(Diag) diags;
    RuleTally tallies[RULE_COUNT];
    bool keeps_all; /* --fix needs every edit; reports still list only the first ones */
    bool lists_all; /* keeps and lists them */
    Diag overflow;  /* the latest of those past LIMIT_FINDINGS_PER_RULE */
    char overflow_message[256];
} Job;

/* A job with no budget, for work whose size is known. */
Job *job_new(Pool *pool);
Job *job_new_in(const Workshop *workshop);
/* For a part of the parent's work, whose memory and diagnostics are dropped afterwards. */
Job *job_new_under(Job *parent);
void job_free(Job *job);
void job_clear_diags(Job *job);
/* Whether the file lies outside the workshop's `home`, if there is one. */
bool job_keeps_private(const Job *job, const char *path);

/* Call this before a step takes `bytes` more than the job's arena holds, scratch memory included.
 * It waits until the run can spare them. False, with a message, if one font may not have so much.
 * Only the job's own thread may call it, and not inside a parallel loop. */
bool job_reserve(Job *job, Span at, uint64_t bytes);

/* The result is valid until the next call. */
Diag *diag_add(Job *job, RuleId rule, Span at, const char *format, ...) PRINTF_LIKE(4, 5);
/* Before `diags` is read. The last diagnostic past the cap is listed after all, if it turned out
 * graver than those before it. */
void job_close_overflow(Job *job);
size_t job_silenced_count(const Job *job);
bool job_wants_more(const Job *job, size_t findings_of_a_rule);
/* Help that is only prose. It is shown before the advice. */
Diag *diag_help(Diag *diag, const char *help);
/* Help that names a command or an option; see advice.h. `value` is what `$` stands for. */
Diag *diag_advise(Diag *diag, const char *pattern);
Diag *diag_advise_with(Diag *diag, const char *pattern, const char *value);
/* Asks whether that word was meant, in place of other help. Does nothing for NULL. */
Diag *diag_suggest(Diag *diag, const char *meant);
Diag *diag_relate(Diag *diag, Span related, const char *message);
Diag *diag_fix(Diag *diag, Span at, const char *replacement);
bool diag_can_fix(const Diag *diag);

/* False, with a message that names the limit, if `count` of `what` is more than `limit`. */
bool within_limit(Job *job, Span at, uint64_t count, uint64_t limit, const char *what);
bool image_within_limits(Job *job, Span at, uint64_t width, uint64_t height);

/* For every command but lint. Drops what only lint reports, makes a warning of each defect that
 * does not stop the command, and returns what the rest amounts to. May be called repeatedly. */
Status job_settle(Job *job, bool allow_loss);

#endif
