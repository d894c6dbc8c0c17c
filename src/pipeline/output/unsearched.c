#include "pipeline/output/unsearched.h"

#include "pipeline/input/discover.h"
#include "pipeline/output/output.h"

typedef struct {
    Run *run;
    Ledger *ledger;
} KnownOutputs;

static bool is_no_source(void *context, const char *path)
{
    const KnownOutputs *known = context;
    Run *run = known->run;
    if (format_extension_kind(path) != EXTENSION_SEARCHED) {
        return true;
    }
    const bool is_output =
        known->ledger ? ledger_lists(known->ledger, path) : claim_on(run, run->arena, path) != NULL;
    return is_output || run_has_source(run, os_info(path).id);
}

void unsearched_report(Run *run, const SearchRecord *record, Ledger *ledger)
{
    if (!record->outputs.count || os_interrupted()) {
        return;
    }
    KnownOutputs known = {run, ledger};
    Search search = search_for_fonts(NULL);
    search.allows_empty = true;
    /* What else a search has to say of these folders is of no account. */
    Run *part = run_start_part(run);
    part->skips = is_no_source;
    part->skips_context = &known;
    const Inputs found = discover(part, &record->outputs, &search);
    if (found.count) {
        const char *path = str_copy(run->arena, str_from(found.items[0].path));
        const char *more = found.count > 1
                               ? str_format(run->arena, " (and %zu more like it)", found.count - 1)
                               : "";
        diag_help(diag_add(run->job, RULE_PASSED_OVER, span_named(run->arena, path),
                           "this font lies in the output folder, which is not searched%s", more),
                  "if it is a source, name it as an input");
    }
    run_end_part(run);
}
