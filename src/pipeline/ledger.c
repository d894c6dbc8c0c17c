#include "pipeline/ledger.h"

#include "base/bounds.h"
#include "base/path.h"
#include "pipeline/staging.h"

#include <inttypes.h>

/* Each further line is an XXH3-64 in hex, a space, and a path. A path may have two lines. */
#define HEADER "# Written by fntc build, to tell its own files from edited ones. Format 1."

static LedgerEntry *add_entry(Ledger *ledger, const char *name, uint64_t hash)
{
    const size_t index = table_add(&ledger->entry_by_name, str_from(name), ledger->entries.count);
    if (index == ledger->entries.count) {
        VEC_PUSH(ledger->run->arena, &ledger->entries, (LedgerEntry){name, hash, hash});
    }
    ledger->entries.items[index].other_hash = hash;
    return &ledger->entries.items[index];
}

Ledger ledger_load(Run *run, const char *project)
{
    Arena *arena = run->arena;
    const char *folder = path_folder(arena, project);
    Ledger ledger = {
        run, path_normal(arena, str_from(folder)),
        path_join(arena, folder, str_format(arena, ".%s.built", path_stem(arena, project))),
        .entry_by_name = {.arena = arena}};
    Str rest = STR("");
    FileInfo info;
    os_read(arena, ledger.path, LIMIT_FILE_BYTES, EXCESS_READ_NOTHING, &rest, &info);
    while (rest.length) {
        const Str line = str_take_word(&rest, "\r\n");
        Str halves[] = {str_slice(line, 0, 8), str_slice(line, 8, 8)};
        uint32_t high = 0;
        uint32_t low = 0;
        if (str_take_digits(&halves[0], 16, &high) && str_take_digits(&halves[1], 16, &low)) {
            add_entry(&ledger, str_copy(arena, str_skip(line, 17)), (uint64_t)high << 32 | low);
        }
    }
    return ledger;
}

static const char *name_of(const Ledger *ledger, const char *path)
{
    Arena *arena = ledger->run->arena;
    Str name = str_from(path);
    if (ledger->folder[0]) {
        name = str_without_prefix(name, str_from(str_format(arena, "%s/", ledger->folder)));
    }
    return utf8_printable(arena, str_from(path_normal(arena, name)));
}

bool ledger_wrote(const Ledger *ledger, const char *path, uint64_t hash)
{
    const size_t index = table_get(&ledger->entry_by_name, str_from(name_of(ledger, path)));
    return index != TABLE_NONE && (ledger->entries.items[index].hash == hash ||
                                   ledger->entries.items[index].other_hash == hash);
}

void ledger_announce(Ledger *ledger, const char *path, uint64_t hash, uint64_t present)
{
    const bool is_ours = ledger_wrote(ledger, path, present);
    LedgerEntry *entry = add_entry(ledger, name_of(ledger, path), hash);
    entry->hash = is_ours ? present : entry->hash;
}

void ledger_record(Ledger *ledger, const char *path, uint64_t hash)
{
    add_entry(ledger, name_of(ledger, path), hash)->hash = hash;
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
    if (count) {
        save_file(ledger->run, ledger->path, buf_str(&out), true);
    }
}
