#include "pipeline/output/ledger.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/reach.h"
#include "base/unicode.h"
#include "pipeline/output/plan.h"

#include <inttypes.h>
#include <string.h>

/* A file's line is an XXH3-64 in hex, a space, and a path; a path may have two lines. Format 2 adds
 * lines of CACHE_MARK, an id in hex, a space and an entry of the build cache. */
#define HEADER "# Written by fntc build, to tell its own files from edited ones. Format 2."
#define CACHE_MARK "memo "

enum { HASH_DIGITS = 16, MOST_LINES = 1 << 20, MOST_BYTES = 2 * LIMIT_TEXT_BYTES };

static LedgerEntry *add_entry(Ledger *ledger, const char *name, uint64_t hash)
{
    const size_t index = table_add(&ledger->entry_by_name, str_from(name), ledger->entries.count);
    if (index == ledger->entries.count) {
        VEC_PUSH(ledger->run->arena, &ledger->entries, (LedgerEntry){.name = name, .hash = hash});
    }
    ledger->entries.items[index].other_hash = hash;
    return &ledger->entries.items[index];
}

/* Takes a hash and the space after it. */
static bool take_hash(Str *rest, uint64_t *hash)
{
    *hash = 0;
    for (size_t start = 0; start < HASH_DIGITS; start += 8) {
        Str digits = str_slice(*rest, start, 8);
        uint32_t half = 0;
        if (!str_take_digits(&digits, 16, &half) || digits.length) {
            return false;
        }
        *hash = *hash << 32 | half;
    }
    *rest = str_skip(*rest, HASH_DIGITS + 1);
    return rest->length > 0;
}

static void parse(Ledger *ledger, Str text)
{
    Arena *arena = ledger->run->arena;
    for (size_t lines = 0; text.length && lines < MOST_LINES; lines++) {
        const Str line = str_take_word(&text, "\r\n");
        Str rest = str_without_prefix(line, STR(CACHE_MARK));
        const bool is_cache_entry = rest.length < line.length;
        uint64_t hash = 0;
        if (!take_hash(&rest, &hash) || str_find_byte(rest, '\0') < rest.length) {
            continue;
        }
        if (is_cache_entry) {
            table_set(&ledger->old_cache_by_id, KEY_OF(hash), ledger->old_cache.count);
            VEC_PUSH(arena, &ledger->old_cache, rest);
        } else {
            add_entry(ledger, str_copy(arena, rest), hash);
        }
    }
}

static Ledger *load(Run *run, const char *folder, const char *name)
{
    Arena *arena = run->arena;
    Ledger *ledger = NEW(arena, Ledger);
    *ledger = (Ledger){.run = run,
                       .folder = folder,
                       .path = path_join(arena, folder, name),
                       .entry_by_name = {.arena = arena},
                       .old_cache_by_id = {.arena = arena}};
    Str text = STR("");
    if (lies_within(arena, folder, ledger->path)) {
        os_read(arena, ledger->path, MOST_BYTES, EXCESS_READ_START, &text, &(FileInfo){0});
    }
    parse(ledger, text);
    return ledger;
}

Ledger *ledger_of_project(Run *run, const char *project)
{
    Arena *arena = run->arena;
    return load(run, path_folder(arena, project),
                str_format(arena, ".%s.built", path_stem(arena, project)));
}

Ledger *ledger_of_folder(Run *run, const char *folder)
{
    return load(run, folder, LEDGER_PREFIX ".outputs");
}

static const char *name_of(const Ledger *ledger, const char *path)
{
    Arena *arena = ledger->run->arena;
    const Str folder = str_trim_end(str_from(ledger->folder), "/");
    Str name = str_from(path);
    if (ledger->folder[0] && str_starts_with(name, folder) && path[folder.length] == '/') {
        name = str_skip(name, folder.length + 1);
    }
    return utf8_printable(arena, str_from(path_normal(arena, name)));
}

static const LedgerEntry *entry_for(const Ledger *ledger, const char *path)
{
    const size_t index = table_get(&ledger->entry_by_name, str_from(name_of(ledger, path)));
    return index == TABLE_NONE ? NULL : &ledger->entries.items[index];
}

bool ledger_lists(const Ledger *ledger, const char *path)
{
    return entry_for(ledger, path) != NULL;
}

bool ledger_wrote(const Ledger *ledger, const char *path, uint64_t hash)
{
    const LedgerEntry *entry = entry_for(ledger, path);
    return entry && (entry->hash == hash || entry->other_hash == hash);
}

void ledger_announce(Ledger *ledger, const char *path, uint64_t hash, uint64_t present)
{
    const bool is_ours = ledger_wrote(ledger, path, present);
    LedgerEntry *entry = add_entry(ledger, name_of(ledger, path), hash);
    if (is_ours) {
        entry->hash = present;
    }
}

void ledger_record(Ledger *ledger, const char *path, uint64_t hash)
{
    LedgerEntry *entry = add_entry(ledger, name_of(ledger, path), hash);
    entry->hash = hash;
    entry->is_made = true;
}

StringList ledger_leftovers(Ledger *ledger)
{
    Arena *arena = ledger->run->arena;
    StringList paths = {0};
    size_t kept = 0;
    ledger->entry_by_name = (Table){.arena = arena};
    for (size_t i = 0; i < ledger->entries.count; i++) {
        const LedgerEntry entry = ledger->entries.items[i];
        if (!entry.is_made) {
            /* Looking at a stranger's //server would make Windows log in there. */
            const char *path =
                path_normal(arena, str_from(path_join(arena, ledger->folder, entry.name)));
            if (str_find_any(str_from(entry.name), "/\\") == 0 && byte_in(entry.name[1], "/\\")) {
                continue;
            }
            if (os_info(path).kind != FILE_REGULAR) {
                continue;
            }
            VEC_PUSH(arena, &paths, path);
        }
        table_add(&ledger->entry_by_name, str_from(entry.name), kept);
        ledger->entries.items[kept++] = entry;
    }
    ledger->entries.count = kept;
    return paths;
}

Str ledger_cache_entry(const Ledger *ledger, uint64_t id)
{
    const size_t index = table_get(&ledger->old_cache_by_id, KEY_OF(id));
    return index == TABLE_NONE ? STR("") : ledger->old_cache.items[index];
}

void ledger_add_cache_entry(Ledger *ledger, uint64_t id, Str entry)
{
    Arena *arena = ledger->run->arena;
    VEC_PUSH(arena, &ledger->cache,
             str_from(str_format(arena, CACHE_MARK "%016" PRIx64 " %.*s\n", id, STR_ARG(entry))));
}

static int order_entries(const void *left, const void *right)
{
    return strcmp(((const LedgerEntry *)left)->name, ((const LedgerEntry *)right)->name);
}

void ledger_save(Ledger *ledger)
{
    Arena *arena = ledger->run->arena;
    const size_t count = ledger->entries.count;
    LedgerEntry *sorted = arena_copy(arena, ledger->entries.items, count * sizeof(LedgerEntry));
    sort(sorted, count, sizeof(LedgerEntry), order_entries);
    Buf out = {.arena = arena};
    buf_text(&out, HEADER "\n");
    for (size_t i = 0; i < count; i++) {
        buf_printf(&out, "%016" PRIx64 " %s\n", sorted[i].hash, sorted[i].name);
        if (sorted[i].other_hash != sorted[i].hash) {
            buf_printf(&out, "%016" PRIx64 " %s\n", sorted[i].other_hash, sorted[i].name);
        }
    }
    for (size_t i = 0; i < ledger->cache.count && out.length < MOST_BYTES; i++) {
        buf_add(&out, ledger->cache.items[i]);
    }
    if (count) {
        FileChange change = file_change_new(PLAN_REPLACE, ledger->path, buf_str(&out));
        plan_carry_out(&(Plan){&change, 1, 1}, &(PlanTerms){.run = ledger->run});
    }
}
