/* What a conversion is to do, and the reading of the files that its options name. */
#ifndef FNTC_PIPELINE_CONVERT_CONVERSION_H
#define FNTC_PIPELINE_CONVERT_CONVERSION_H

#include "format/sheet/sheet.h"
#include "format/targets.h"
#include "pipeline/convert/steps.h"
#include "pipeline/run.h"

typedef enum { BANKS_BY_DEFAULT, BANKS_ONE, BANKS_ALL } BankChoice;

/* The options of --fill. */
typedef struct {
    CharSet *required, *wished; /* NULL if there are none */
    StringList texts, shapes;
    StringList columns; /* of the tables among these texts, and among those of --chars-from */
} FillRequest;

/* A font of --merge or --replace. */
typedef struct {
    const char *path;
    uint32_t size; /* 0 for that of --size */
    bool is_percent;
    int32_t shift;  /* downwards */
    CharSet *chars; /* NULL takes all */
} DonorRequest;

typedef VEC(DonorRequest) DonorRequests;

/* The changes as the options give them. Its sets are NULL where no option is given. */
typedef struct {
    Edits plain; /* those that need no file */
    DonorRequests replace, merge;
    StringList chars_from;
    CharSet *chars, *expected;
    FillRequest fill;
} EditRequest;

/* The way from a source to one output. There is one for each size that was asked for. */
typedef struct {
    ReadOptions read;
    Edits edits;
    Steps steps;
    const char *suffix;     /* for the stem */
    bool has_outline_donor; /* so the size counts whatever the input is */
} ConversionRecipe;

typedef struct {
    const Target *target;
    ReadOptions read;
    WriteOptions write;
    const SheetOptions *sheet; /* set: the input is a drawn grid */
    bool repack;
    BankChoice banks;
    size_t bank;
    const char *name;
    VEC(uint32_t) slots; /* to bind the font to */
    EditRequest request;
    bool denies_absent; /* a character that was asked for and is absent refuses the font */

    /* Set by conversion_prepare. */
    VEC(ConversionRecipe) recipes;
    Sources reads; /* the files behind the recipes */
} Conversion;

/* These read the fonts and texts that the options name. False if one cannot be had; the reason is
 * then in the run's own job. They add what they read to `reads`, which may be NULL. */
bool conversion_prepare(Run *run, Conversion *conversion);
/* Before the memory of the run that prepared it goes. What a report needs moves to `keep`: the
 * names of the reads, and whether a donor has outlines. */
void conversion_retire(Arena *keep, Conversion *conversion);
bool fill_prepare(Run *run, const FillRequest *request, Sources *reads, FillOptions *options);

#endif
