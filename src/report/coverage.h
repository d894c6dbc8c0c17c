#ifndef FNTC_REPORT_COVERAGE_H
#define FNTC_REPORT_COVERAGE_H

#include "pipeline/coverage.h"
#include "report/findings/findings.h"

/* Each font and text with the characters that are missing; with `only_gaps`, none that is covered.
 */
void coverage_print(Text *out, const Coverage *coverage, bool only_gaps);
/* Fonts by languages. */
void coverage_print_table(Text *out, const Coverage *coverage, bool shows_all);
void coverage_print_json(Text *out, const Coverage *coverage);
/* For the first `most` fonts that lack something, what gives it to them. */
void coverage_print_advice(Text *out, const Coverage *coverage, size_t most);
/* The characters that some font lacks, in order, as UTF-8 for --fill-from. */
Str coverage_missing_text(Arena *arena, const Coverage *coverage);

#endif
