/* The one way to change a user's files: a plan of changes is held against what is on the disk, and
 * then put in place as a whole or not at all. Functions that return false have added a message. */
#ifndef FNTC_PIPELINE_OUTPUT_PLAN_H
#define FNTC_PIPELINE_OUTPUT_PLAN_H

#include "pipeline/output/staging.h"

typedef enum {
    PLAN_CREATE,  /* a file that is in the way goes only if the terms let it */
    PLAN_REPLACE, /* of whatever is there */
    /* These need the file to be as `old_hash` says. To an edit, an absent file is an empty one. */
    PLAN_EDIT,
    PLAN_REMOVE,
} FileChangeKind;

typedef struct {
    const char *path;
    Str bytes; /* once they are staged, only their length may be used */
    uint64_t hash, old_hash;
    FileChangeKind kind;
    bool follows_link; /* a link at the path stays, and its target is changed */

    bool is_current; /* the disk is so already */
    FileKind found;  /* at the path, when it was last looked at */
    const char *staged;
} FileChange;

/* In the order in which they are made. */
typedef VEC(FileChange) Plan;

/* Whether the file that is there may be changed; `old_hash` is set. If not, it adds a message. */
typedef bool Consent(const void *context, Job *job, const FileChange *change);

typedef struct {
    Run *run;
    bool renews_checked; /* a file that the run only checked may give way; a source never does */
    bool force;          /* stands for every consent */
    Consent *consent;    /* without either, no file gives way to a new one */
    const void *context;
    const char *elsewhere; /* the help for a new file in place of one that the run reads */
    const char *folder;    /* if set, no link may lead a change out of it */
    Table *sound_places;   /* with `folder`: those that are known to lie in it */
} PlanTerms;

/* Of the file on the disk; that of no bytes if there is none. */
uint64_t hash_of_file(const char *path);

FileChange file_change_new(FileChangeKind kind, const char *path, Str bytes);
FileChange file_change_edit(const char *path, Str old_bytes, Str new_bytes);
/* Writes the bytes aside ahead of time, so that their memory can go; `found` must be set. Any
 * thread may call this. */
bool file_change_stage(Run *run, Job *job, Staging *staging, FileChange *change);

/* Looks at the disk again, and writes nothing. */
bool plan_check(Job *job, Plan *plan, const PlanTerms *terms);
/* For a plan that has passed. What is not staged yet is staged beside its file, which needs that
 * folder's lock. If a change fails, those before it are taken back. */
bool plan_apply(Run *run, Job *job, Plan *plan);
/* Both steps. Faults go to the run's own job. */
bool plan_carry_out(Plan *plan, const PlanTerms *terms);
/* These add the message that a file stops a plan, and return false. */
bool plan_refuse(Job *job, const char *path, const char *message, const char *help);
bool plan_fail(Job *job, const char *path, OsError error);

#endif
