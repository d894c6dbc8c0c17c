/* The files that `fntc build` wrote, with their hashes, so that it can tell them from files that
 * someone has edited since. It is kept beside the project file. */
#ifndef FNTC_PIPELINE_LEDGER_H
#define FNTC_PIPELINE_LEDGER_H

#include "pipeline/run.h"

typedef struct {
    const char *name; /* relative to the project, and printable */
    uint64_t hash;
} LedgerEntry;

typedef struct {
    Run *run;
    const char *folder, *path;
    VEC(LedgerEntry) entries;
    Table entry_by_name;
} Ledger;

Ledger ledger_load(Run *run, const char *project);
bool ledger_wrote(const Ledger *ledger, const char *path, uint64_t hash);
void ledger_record(Ledger *ledger, const char *path, uint64_t hash);
void ledger_save(Ledger *ledger);

#endif
