/* One call of the program: what the commands share. Only src/cli/ prints or picks the exit status.
 */
#ifndef FNTC_CLI_CALL_H
#define FNTC_CLI_CALL_H

#include "cli/options/options.h"
#include "pipeline/input/load.h"
#include "report/findings/findings.h"

typedef struct {
    Run *run;
    Options options;
    Text out, err; /* on their way to standard output and standard error */
    Text summary;  /* for standard error, after the result; dropped by --quiet */
    bool quiet;
    RuleSet accepted; /* their warnings are not printed */
    Status status;
    SearchRecord record;
    Findings own_findings; /* those that belong to no single font */
    Table printed;         /* a finding that several fonts share is printed once */
    uint64_t progress_at;  /* when the bar is next drawn */
    bool progress_shown;
} Call;

typedef struct {
    const char *name;
    Commands id;
    const char *operands;
    size_t least_operands, most_operands;
    const char *summary, *description, *examples;
    void (*run)(Call *call);
} Command;

/* Ends with NULL. */
extern const Command *const commands[];

void call_start(Call *call, Run *run);
/* Prints what is left and returns the exit status. */
Status call_finish(Call *call);

void call_fail(Call *call, Status status);
/* Prints an outcome's findings to standard error, and takes on its status. */
void call_report(Call *call, const Outcome *outcome);
/* The same for one that belongs to no single font. */
void call_report_own(Call *call, const Outcome *outcome);
/* The same for what the run's own job has gathered. Returns whether that held no fault. */
bool call_settle(Call *call);
/* Writes a file that the user named, where `-` is standard output. */
bool call_save(Call *call, const char *path, Str bytes);
bool call_wants_json(const Call *call);

/* NULL for the default. */
const CodePage *encoding_from(const Options *options);
/* --engine, --strict, --font-dir and the TrueType options. Outline fonts get a default size. Sets
 * the run's --encoding. */
ReadOptions read_options(Run *run, const Options *options);
Search call_search(Call *call, const Options *options);
/* The fonts that the operands name. Faults are printed. */
Inputs call_discover(Call *call, const Options *options, const StringList *excluded);

void help_print_commands(Text *out);
void help_print_command(Text *out, const Command *command);

#endif
