/* The build cache: what `fntc build` notes of each font, so that the next build can tell by content
 * that there is nothing to do, and still say the same. An entry is one line of JSON, alike on every
 * machine. */
#ifndef FNTC_PIPELINE_BUILD_CACHE_H
#define FNTC_PIPELINE_BUILD_CACHE_H

#include "pipeline/convert/batch.h"

typedef struct {
    const Batch *batch;
    size_t index; /* of the input */
    const char *stem;
} CachedFont;

/* What the ledger keeps it under. */
uint64_t cache_entry_id(Arena *arena, const Batch *batch, size_t index);
/* For a font that was converted. Empty if an entry could not be relied on. It lives as long as the
 * run. */
Str cache_entry_for(const Reader *reader, const CachedFont *cached, const FileSet *made,
                    const FontResult *result);
/* Fills `result` if the font's files, its options and its outputs are as its entry says. */
bool cache_recall(Job *job, const CachedFont *cached, FontResult *result);

#endif
