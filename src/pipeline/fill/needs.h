/* Which characters the fonts of a game have to draw, and do not. */
#ifndef FNTC_PIPELINE_FILL_NEEDS_H
#define FNTC_PIPELINE_FILL_NEEDS_H

#include "pack/pack.h"

typedef struct {
    uint32_t codepoint;
    int32_t bank;
    bool is_vital; /* else a fallback draws it, or no player gets its language */
} Need;

typedef VEC(Need) Needs;

/* One list for each font of the pack, which has been checked. */
Needs *needs_of(const Pack *pack);

#endif
