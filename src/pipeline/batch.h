/* Converts many fonts into one folder. A bad font does not stop the others. */
#ifndef FNTC_PIPELINE_BATCH_H
#define FNTC_PIPELINE_BATCH_H

#include "pipeline/convert.h"
#include "pipeline/discover.h"
#include "pipeline/output.h"

typedef enum {
    FONT_FAILED,
    FONT_CONVERTED,
    FONT_UNCHANGED,
    FONT_STALE,
    FONT_STATE_COUNT
} FontState;

typedef struct {
    const char *input;
    FontState state;
    Outcome outcome;
    OutputFiles files;
    const Product *products;
    size_t product_count, source_banks;
    bool rasterised;
    StringList reads;
} FontResult;

/* When a folder is converted into itself, a search also finds the outputs of the last run. */
Inputs without_earlier_outputs(Arena *arena, const Inputs *inputs, const Target *target,
                               const char *folder);

/* One result for each input, in their order. */
FontResult *convert_batch(Run *run, const Inputs *inputs, const Conversion *conversion,
                          Output *output);

#endif
