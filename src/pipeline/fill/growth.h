/* Makes what one font of a game needs, as files in memory. */
#ifndef FNTC_PIPELINE_FILL_GROWTH_H
#define FNTC_PIPELINE_FILL_GROWTH_H

#include "fill/fill.h"
#include "pipeline/fill/needs.h"
#include "pipeline/input/discover.h"

typedef struct {
    const Input *input;
    const Repertoire *repertoire;
    const Needs *needs;
    const ReadOptions *read; /* its overlay has the files that other fonts have changed */
    const FillOptions *fill;
} FontErrand;

typedef struct {
    FileSet files;       /* those that change or are new */
    Sources sources;     /* as they were read */
    const Font *font;    /* as they must read back */
    Codepoints supplied; /* the needs that are met then */
} FontGrowth;

/* All zeros, with a message, if the font cannot be added to. Also says which vital needs are left,
 * and why. */
FontGrowth font_grow(Job *job, const FontErrand *errand);

#endif
