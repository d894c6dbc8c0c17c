#ifndef FNTC_REPORT_COVERAGE_H
#define FNTC_REPORT_COVERAGE_H

#include "pipeline/coverage.h"
#include "report/findings.h"

void coverage_print(Text *out, const Coverage *coverage);
void coverage_print_json(Text *out, const Coverage *coverage);
/* The characters that some font lacks, in order, as UTF-8 for --chars-from. */
Str coverage_missing_text(Arena *arena, const Coverage *coverage);
/* False if a character is missing altogether, or a text is untranslated. */
bool coverage_passes(const Coverage *coverage);

#endif
