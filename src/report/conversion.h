/* What `convert`, `import` and `build` say of their fonts. */
#ifndef FNTC_REPORT_CONVERSION_H
#define FNTC_REPORT_CONVERSION_H

#include "pipeline/convert/batch.h"
#include "report/findings/findings.h"

typedef VEC(const FontResult *) FontResults;

typedef struct {
    FontResults results;
    Findings others; /* those that belong to no font */
    StringList passed_over, leftovers;
    const SheetSurvey *survey; /* of `import`; else NULL */
} ConversionReport;

/* Like "big.def -> out/big.fnt: 94 glyphs, bank 0 of 8, verified", and a line for each slot. */
void conversion_print_font(Text *out, const Target *target, const FontResult *result);
/* How to use what was written; nothing if nothing was. */
void conversion_print_usage(Text *out, const Target *target, const FontResult *results,
                            size_t count);
void conversion_print_counts(Text *out, const ConversionReport *report);
void conversion_print_json(Text *out, const ConversionReport *report);

/* A rule for make and ninja: the outputs depend on the files that were read. */
const char *conversion_depfile(Arena *arena, const FontResult *results, size_t count,
                               const StringList *shared_reads);

#endif
