/* Runs the jobs of a project. Each font is read once, to be linted and converted; nothing is put in
 * place until all have passed. Only what the new outputs may mend is judged afterwards. */
#ifndef FNTC_PIPELINE_BUILD_BUILD_H
#define FNTC_PIPELINE_BUILD_BUILD_H

#include "pipeline/convert/batch.h"
#include "pipeline/lint_batch.h"

/* Where to look for fonts. */
typedef struct {
    StringList paths;
    Search search;
    const CodePage *encoding;
} InputRequest;

typedef struct {
    const char *name;
    Span at;
    Str settings; /* all that the project and the command line say of it, as text */
    InputRequest inputs;
    Conversion conversion;
    ReadOptions lint_reading;
    const char *folder;
    bool force, check; /* by the project, whose `force` holds only inside its own folder */

    Batch batch; /* set by the build; without inputs if the job cannot run */
} BuildJob;

typedef struct {
    const char *project;
    VEC(BuildJob) jobs;
    LintOptions lint;
    InputRequest linted;        /* the fonts and games that are only linted */
    Survey survey;              /* of those */
    const SearchRecord *record; /* which the searches of the jobs add to */
    Severity least_failing;
    bool force, check; /* by the command line */

    /* The results. */
    Outcome outcome; /* of finding the inputs, and of reading the files that options name */
    LintReport report;
    bool passed_lint, has_built;
    StringList leftovers; /* outputs that no job makes any more */
} Build;

/* Faults in saving the ledgers go to the run's own job. */
void build_run(Run *run, Build *build);

#endif
