/* Converts many fonts into one folder. A bad font does not stop the others. */
#ifndef FNTC_PIPELINE_CONVERT_BATCH_H
#define FNTC_PIPELINE_CONVERT_BATCH_H

#include "pack/pack.h"
#include "pipeline/convert/convert.h"
#include "pipeline/input/discover.h"
#include "pipeline/output/output.h"

typedef struct {
    const char *input;
    FontState state;
    Outcome outcome;
    Plan files;
    const Product *products;
    size_t product_count, source_banks;
    bool rasterised;
    StringList reads;
    VEC(Binding) bindings;

    /* For `fntc build`. */
    PackFont linted;
    Str cache_entry; /* empty if the next build has to do the work again */
} FontResult;

/* What `fntc build` adds to a batch. */
typedef struct {
    const bool *lints; /* for each input: whether this reading also serves to lint it */
    const RuleSet *ignored;
    bool lists_all;    /* as in ReadOptions */
    uint64_t id;       /* of the job */
    uint64_t settings; /* a hash of all that the job's fonts depend on but their own files */
    bool trusts_cache;
} BatchBuilding;

typedef struct {
    const Conversion *conversion;
    Inputs inputs;
    Output *output;
    bool force;
    const BatchBuilding *building; /* NULL outside `fntc build` */
    FontResult *results;           /* one for each input */
} Batch;

/* False, with a message in the run's own job, if the options are for one font and there are more.
 */
bool batch_suits_options(Run *run, const Batch *batch, Span at);
/* Converts and verifies every font. Nothing is in place yet. */
void batch_stage(Run *run, Batch *batch);
void batch_commit(Run *run, const Batch *batch);

#endif
