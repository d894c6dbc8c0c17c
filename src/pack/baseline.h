/* The findings that a pack is known to have, so that only new ones count. A finding is known by its
 * rule, its file and the text of its line, so it stays known when lines move. */
#ifndef FNTC_PACK_BASELINE_H
#define FNTC_PACK_BASELINE_H

#include "pack/pack.h"

typedef struct {
    const char *rule, *file, *line, *message;
} KnownFinding;

typedef struct {
    const char *folder; /* of the baseline's file, absolute; `file` is relative to it */
    VEC(KnownFinding) findings;
} Baseline;

/* False, with a message that shows nothing of the file, if it is no baseline. */
bool baseline_parse(Job *job, const Source *source, Baseline *baseline);

typedef struct {
    size_t known; /* findings that were taken out of the pack */
    size_t gone;  /* entries that no finding matches */
} BaselineCounts;

BaselineCounts baseline_apply(const Baseline *baseline, Pack *pack);

/* The pack's errors and warnings, as the file at `path`. */
Str baseline_text(const Pack *pack, const char *path);

#endif
