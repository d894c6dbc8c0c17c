/* What GitHub knows a finding by when lines have moved: SARIF's `primaryLocationLineHash`. */
#ifndef FNTC_REPORT_FINDINGS_FINGERPRINTS_H
#define FNTC_REPORT_FINDINGS_FINGERPRINTS_H

#include "diag/finding.h"

/* One for each finding: the value that GitHub's upload action works out for its line, or NULL where
 * that is not known, since the action warns of any other. The files are read again for that. */
const char **fingerprints_of(Arena *arena, const Findings *findings);

#endif
