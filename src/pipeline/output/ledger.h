/* The files that `fntc build` wrote, with their hashes, so that it can tell them from files that
 * someone has edited since. One ledger lies beside the project file, and also holds the build
 * cache. Another lies in each output folder outside the project's, where no pack can forge it. */
#ifndef FNTC_PIPELINE_OUTPUT_LEDGER_H
#define FNTC_PIPELINE_OUTPUT_LEDGER_H

#include "pipeline/output/staging.h"

typedef struct {
    const char *name; /* relative to the ledger's folder, and printable */
    /* They differ while the file may be either, as it is being replaced. */
    uint64_t hash, other_hash;
    bool is_made; /* by this run */
    bool is_dropped;
} LedgerEntry;

typedef struct {
    Run *run;
    const char *folder, *path;
    VEC(LedgerEntry) entries;
    Table entry_by_name;
    /* Made when a file is first asked for by a name that no entry has. */
    Table entry_by_real_path, gone_by_content;
    size_t movable; /* the first entries, whose files are still known if they were moved */
    VEC(Str) old_cache, cache; /* only the latter are saved */
    Table old_cache_by_id;
} Ledger;

/* No output may have a name that starts so. */
#define LEDGER_PREFIX ".fntc"

Ledger *ledger_of_project(Run *run, const char *project);
Ledger *ledger_of_folder(Run *run, const char *folder);

/* `staging` is that of the ledger's folder if the caller holds its lock, else NULL. */
void ledger_save(Ledger *ledger, Staging *staging);

/* These know a file however its path is spelt, and a project's also one that was moved. */
bool ledger_lists(Ledger *ledger, const char *path);
bool ledger_wrote(Ledger *ledger, const char *path, uint64_t hash);
/* Says that a file is about to go from `present` to `hash`, so that a killed build still knows its
 * own. */
void ledger_announce(Ledger *ledger, const char *path, uint64_t hash, uint64_t present);
void ledger_record(Ledger *ledger, const char *path, uint64_t hash);
/* The paths of the outputs that this run did not make, and that are as fntc left them. Files that
 * are gone, have become sources, or were made under another name leave the ledger. `folders` are
 * those of the outputs, into which one may have been moved. */
StringList ledger_leftovers(Ledger *ledger, const StringList *folders);

/* What the last build noted under this id; empty if nothing. Any thread may call this. */
Str ledger_cache_entry(const Ledger *ledger, uint64_t id);
/* `entry` has no line end, and lives as long as the run. */
void ledger_add_cache_entry(Ledger *ledger, uint64_t id, Str entry);

#endif
