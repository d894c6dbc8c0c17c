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

enum { MOST_TRIES = 1 << 16 }; /* at finding the files of folders that were moved */
enum { MOST_LINES = 1 << 20, MOST_BYTES = 2 * LIMIT_TEXT_BYTES };

static LedgerEntry *add_entry(Ledger *ledger, const char *name, uint64_t hash)
{
    const size_t index = table_add(&ledger->entry_by_name, str_from(name), ledger->entries.count);
    if (index == ledger->entries.count) {
        VEC_PUSH(ledger->run->arena, &ledger->entries, (LedgerEntry){.name = name, .hash = hash});
    }
    ledger->entries.items[index].other_hash = hash;
    return &ledger->entries.items[index];
}

static void parse(Ledger *ledger, Str text)
{
    Arena *arena = ledger->run->arena;
    for (size_t lines = 0; text.length && lines < MOST_LINES; lines++) {
        const Str line = str_take_word(&text, "\r\n");
        Str rest = str_without_prefix(line, STR(CACHE_MARK));
        const bool is_cache_entry = rest.length < line.length;
        uint64_t hash = 0;
        if (!hash_take(&rest, &hash) || str_find_byte(rest, '\0') < rest.length) {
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
    Ledger *ledger = load(run, path_folder(arena, project),
                          str_format(arena, ".%s.built", path_stem(arena, project)));
    /* A folder's own moves with its files, and a stranger's project can add to it. */
    ledger->movable = ledger->entries.count;
    return ledger;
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

/* NULL for one that must not be looked at: a stranger's //server would make Windows log in there.
 */
static const char *path_of(const Ledger *ledger, const LedgerEntry *entry)
{
    Arena *arena = ledger->run->arena;
    if (str_find_any(str_from(entry->name), "/\\") == 0 && byte_in(entry->name[1], "/\\")) {
        return NULL;
    }
    return path_normal(arena, str_from(path_join(arena, ledger->folder, entry->name)));
}

static Str content_key(Arena *arena, const char *path, uint64_t hash)
{
    return str_from(
        str_format(arena, "%016" PRIx64 "%s", hash, utf8_fold(arena, str_from(path_name(path)))));
}

/* A link at the end is a file of its own, since that is what a new output replaces. */
static Str real_key(Arena *arena, const char *path)
{
    const char *folder = os_real_path(arena, path_folder(arena, path));
    const FileInfo info = os_info(path);
    if (!folder || info.kind != FILE_REGULAR) {
        return STR("");
    }
    return str_from(str_format(arena, "%" PRIx64 " %s/%s", info.id.inode, folder,
                               utf8_fold(arena, str_from(path_name(path)))));
}

static void find_files(Ledger *ledger)
{
    Arena *arena = ledger->run->arena;
    if (ledger->entry_by_real_path.arena) {
        return;
    }
    ledger->entry_by_real_path.arena = ledger->gone_by_content.arena = arena;
    for (size_t i = 0; i < ledger->entries.count; i++) {
        const LedgerEntry *entry = &ledger->entries.items[i];
        const char *path = path_of(ledger, entry);
        const Str real = path ? real_key(arena, path) : STR("");
        if (real.length) {
            table_add(&ledger->entry_by_real_path, real, i);
        } else if (i < ledger->movable) {
            table_add(&ledger->gone_by_content, content_key(arena, entry->name, entry->hash), i);
        }
    }
}

static const LedgerEntry *entry_at(const Ledger *ledger, size_t index)
{
    return index == TABLE_NONE ? NULL : &ledger->entries.items[index];
}

static const LedgerEntry *entry_named(const Ledger *ledger, const char *path)
{
    return entry_at(ledger, table_get(&ledger->entry_by_name, str_from(name_of(ledger, path))));
}

static const LedgerEntry *entry_of_same_file(Ledger *ledger, const char *path)
{
    const Str real = real_key(ledger->run->arena, path);
    if (!real.length) {
        return NULL;
    }
    find_files(ledger);
    return entry_at(ledger, table_get(&ledger->entry_by_real_path, real));
}

static bool has_hash(const LedgerEntry *entry, uint64_t hash)
{
    return entry && (entry->hash == hash || entry->other_hash == hash);
}

bool ledger_lists(Ledger *ledger, const char *path)
{
    const size_t index = table_get(&ledger->entry_by_name, str_from(name_of(ledger, path)));
    return index != TABLE_NONE || entry_of_same_file(ledger, path);
}

bool ledger_wrote(Ledger *ledger, const char *path, uint64_t hash)
{
    if (has_hash(entry_named(ledger, path), hash) ||
        has_hash(entry_of_same_file(ledger, path), hash)) {
        return true;
    }
    const Str content = content_key(ledger->run->arena, path, hash);
    return table_has(&ledger->gone_by_content, content);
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

static Table ids_of_made(const Ledger *ledger)
{
    Table ids = {.arena = ledger->run->arena};
    for (size_t i = 0; i < ledger->entries.count; i++) {
        const LedgerEntry *entry = &ledger->entries.items[i];
        const char *path = entry->is_made ? path_of(ledger, entry) : NULL;
        if (path) {
            const FileInfo info = os_info(path);
            table_add(&ids, KEY_OF(info.id), i);
        }
    }
    return ids;
}

/* `made` is filled when it is first needed, which in most builds is never. */
static bool is_left_over(const Ledger *ledger, const char *path, Table *made)
{
    const FileInfo info = path ? os_info(path) : (FileInfo){0};
    if (info.kind != FILE_REGULAR || run_has_source(ledger->run, info.id)) {
        return false;
    }
    if (!made->arena) {
        *made = ids_of_made(ledger);
    }
    return !table_has(made, KEY_OF(info.id));
}

/* Where the file is now if its folder has become one of these, or a part of one; else `path`. */
static const char *path_after_move(const Ledger *ledger, const LedgerEntry *entry, const char *path,
                                   const StringList *folders, size_t *tries)
{
    Arena *arena = ledger->run->arena;
    if (!path || os_info(path_or_dot(path_folder(arena, path))).kind != FILE_ABSENT) {
        return path;
    }
    Str rest = str_from(entry->name);
    for (str_split(&rest, '/'); rest.length && *tries < MOST_TRIES; str_split(&rest, '/')) {
        const char *below = path_normal(arena, rest);
        for (size_t i = 0; i < folders->count && path_under("", below) && ++*tries < MOST_TRIES;
             i++) {
            const char *moved =
                path_normal(arena, str_from(path_join(arena, folders->items[i], below)));
            if (os_info(moved).kind == FILE_REGULAR && !entry_named(ledger, moved) &&
                has_hash(entry, hash_of_file(moved))) {
                return moved;
            }
        }
    }
    return path;
}

StringList ledger_leftovers(Ledger *ledger, const StringList *folders)
{
    Arena *arena = ledger->run->arena;
    StringList paths = {0};
    Table made = {0};
    size_t tries = 0;
    for (size_t i = 0; i < ledger->entries.count; i++) {
        LedgerEntry *entry = &ledger->entries.items[i];
        if (entry->is_made) {
            continue;
        }
        const char *recorded = path_of(ledger, entry);
        const char *path = path_after_move(ledger, entry, recorded, folders, &tries);
        if (path != recorded) {
            entry->name = name_of(ledger, path);
            table_add(&ledger->entry_by_name, str_from(entry->name), i);
        }
        entry->is_dropped = !is_left_over(ledger, path, &made);
        if (!entry->is_dropped && has_hash(entry, hash_of_file(path))) {
            VEC_PUSH(arena, &paths, path);
        }
    }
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

static void write_out(const Ledger *ledger, Str text, Staging *staging)
{
    Run *run = ledger->run;
    FileChange change = file_change_new(PLAN_REPLACE, ledger->path, text);
    Plan plan = {&change, 1, 1};
    if (!plan_check(run->job, &plan, &(PlanTerms){.run = run}) || change.is_current) {
        return;
    }
    if (!staging || file_change_stage(run, run->job, staging, &change)) {
        plan_apply(run, run->job, &plan);
    }
}

void ledger_save(Ledger *ledger, Staging *staging)
{
    Arena *arena = ledger->run->arena;
    const size_t count = ledger->entries.count;
    LedgerEntry *sorted = arena_copy(arena, ledger->entries.items, count * sizeof(LedgerEntry));
    sort(sorted, count, sizeof(LedgerEntry), order_entries);
    Buf out = {.arena = arena};
    buf_text(&out, HEADER "\n");
    for (size_t i = 0; i < count; i++) {
        if (sorted[i].is_dropped) {
            continue;
        }
        buf_printf(&out, "%016" PRIx64 " %s\n", sorted[i].hash, sorted[i].name);
        if (sorted[i].other_hash != sorted[i].hash) {
            buf_printf(&out, "%016" PRIx64 " %s\n", sorted[i].other_hash, sorted[i].name);
        }
    }
    for (size_t i = 0; i < ledger->cache.count && out.length < MOST_BYTES; i++) {
        buf_add(&out, ledger->cache.items[i]);
    }
    if (count) {
        write_out(ledger, buf_str(&out), staging);
    }
}
