/* The files that `fntc build` wrote, with their hashes, so that it can tell them from files that
 * someone has edited since. It is kept beside the project file. */
#ifndef FNTC_PIPELINE_LEDGER_H
#define FNTC_PIPELINE_LEDGER_H

#include "pipeline/run.h"

typedef struct {
    const char *name; /* relative to the project, and printable */
    uint64_t hash,
        other_hash; /* they differ while the file may be either, as it is being replaced */
} LedgerEntry;

typedef struct {
    Run *run;
    const char *folder, *path;
    VEC(LedgerEntry) entries;
    Table entry_by_name;
} Ledger;

Ledger ledger_load(Run *run, const char *project);
bool ledger_wrote(const Ledger *ledger, const char *path, uint64_t hash);
/* Says that a file is about to go from `present` to `hash`, so that a killed build still knows its
 * own. */
void ledger_announce(Ledger *ledger, const char *path, uint64_t hash, uint64_t present);
void ledger_record(Ledger *ledger, const char *path, uint64_t hash);
void ledger_save(Ledger *ledger);

#endif
