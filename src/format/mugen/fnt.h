/* The container of a version 1 FNT: a header that says where its PCX and its text lie. */
#ifndef FNTC_FORMAT_MUGEN_FNT_H
#define FNTC_FORMAT_MUGEN_FNT_H

#include "diag/job.h"

typedef struct {
    Str pcx, text;
} FntParts;

/* Where the header is off by a few bytes, finds the parts by their content, and offers the fix. */
bool fnt_find_parts(Job *job, const Source *source, FntParts *parts);
/* A whole FNT. Its signature, version and comment are those at the start of `model`. */
Str fnt_assemble(Arena *arena, Str model, FntParts parts);

#endif
