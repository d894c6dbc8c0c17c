/* Reads each font of a specimen once, for its findings and for the page. */
#ifndef FNTC_REPORT_SPECIMEN_GATHER_H
#define FNTC_REPORT_SPECIMEN_GATHER_H

#include "pipeline/convert/conversion.h"
#include "pipeline/lint_batch.h"
#include "report/specimen/specimen.h"

/* The page shows what can be made, so no character is required. NULL if none is asked for. */
const FillOptions *specimen_fill(Run *run, const FillRequest *request);
/* Empty, with a message in the run's job, if the page at `path` would be too large. */
Specimen specimen_gather(Run *run, const Survey *survey, const LintOptions *lint,
                         const SpecimenOptions *options, const char *path);

#endif
