/* What `fntc build` notes of a font, so that the next build can tell by content that there is
 * nothing to do, and still say the same. A memo is one line of JSON, alike on every machine. */
#ifndef FNTC_PIPELINE_BUILD_CACHE_H
#define FNTC_PIPELINE_BUILD_CACHE_H

#include "pipeline/convert/batch.h"

typedef struct {
    const Batch *batch;
    size_t index; /* of the input */
    const char *stem;
} MemoPlace;

/* What the ledger keeps it under. */
uint64_t memo_id(Arena *arena, const Batch *batch, size_t index);
/* For a font that was converted. Empty if a memo could not be relied on. It lives as long as the
 * run. */
Str memo_write(const Reader *reader, const MemoPlace *place, const FileSet *made,
               const FontResult *result);
/* Fills `result` if the font's files, its options and its outputs are as the memo says. */
bool memo_recall(Job *job, const MemoPlace *place, FontResult *result);

#endif
