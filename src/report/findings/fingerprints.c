#include "report/findings/fingerprints.h"

#include "base/unicode.h"

#include <inttypes.h>
#include <string.h>

/* A line's hash covers this many UTF-16 units from its start, not counting spaces and tabs. */
enum { WINDOW = 100, MULTIPLIER = 37, END_OF_FILE = 0xFFFF, LARGEST_FILE = 4 << 20 };

typedef VEC(uint16_t) Units;

static void add_character(Arena *arena, Units *units, uint32_t codepoint)
{
    if (codepoint > UINT16_MAX) {
        VEC_PUSH(arena, units, (uint16_t)(0xD7C0 + (codepoint >> 10)));
        codepoint = 0xDC00 + (codepoint & 0x3FF);
    }
    VEC_PUSH(arena, units, (uint16_t)codepoint);
}

static Units units_of(Arena *arena, Str text)
{
    Units units = {0};
    while (text.length) {
        const uint32_t codepoint = utf8_take_any(&text);
        if (codepoint == '\r') {
            text = str_without_prefix(text, STR("\n"));
            add_character(arena, &units, '\n');
        } else if (codepoint != ' ' && codepoint != '\t') {
            add_character(arena, &units, codepoint);
        }
    }
    add_character(arena, &units, END_OF_FILE);
    return units;
}

typedef struct {
    uint64_t hash;
    size_t repeat; /* 1 for the first with this hash */
} Print;

typedef VEC(Print) Prints;

/* None if the file is not on disk. */
static Prints prints_of_lines(Arena *arena, const char *path, size_t last_line)
{
    Prints prints = {0};
    Str text = STR("");
    FileInfo info;
    if (os_read(arena, path, LARGEST_FILE, EXCESS_READ_NOTHING, &text, &info) || !text.length) {
        return prints;
    }
    const Units units = units_of(arena, text);
    Table repeats = {.arena = arena};
    for (size_t start = 0; start < units.count && prints.count < last_line; start++) {
        if (start == 0 || units.items[start - 1] == '\n') {
            uint64_t hash = 0;
            for (size_t i = start; i < start + WINDOW; i++) {
                hash = (hash * MULTIPLIER) + (i < units.count ? units.items[i] : 0);
            }
            VEC_PUSH(arena, &prints, (Print){hash, table_tally(&repeats, KEY_OF(hash), 1) + 1});
        }
    }
    return prints;
}

typedef VEC(size_t) Indexes;

/* `indexes` are those of the findings in one file. */
static void fingerprint_file(Arena *arena, const Findings *findings, const Indexes *indexes,
                             const char **results)
{
    Arena *scratch = arena_new();
    size_t last_line = 0;
    for (size_t i = 0; i < indexes->count; i++) {
        last_line = MAX(last_line, findings->items[indexes->items[i]].at.line);
    }
    const Prints lines =
        prints_of_lines(scratch, findings->items[indexes->items[0]].at.file, last_line);
    for (size_t i = 0; i < indexes->count; i++) {
        const size_t line = findings->items[indexes->items[i]].at.line;
        if (line && line <= lines.count) {
            const Print print = lines.items[line - 1];
            results[indexes->items[i]] =
                str_format(arena, "%" PRIx64 ":%zu", print.hash, print.repeat);
        }
    }
    arena_free(scratch);
}

const char **fingerprints_of(Arena *arena, const Findings *findings)
{
    /* Each list lies at the index of its first finding. */
    Indexes *by_file = NEW_ARRAY(arena, Indexes, findings->count);
    Table first_by_file = {.arena = arena};
    for (size_t i = 0; i < findings->count; i++) {
        /* A file without a line may be one that the run was not allowed to read. */
        if (findings->items[i].at.line) {
            const size_t first = table_add(&first_by_file, str_from(findings->items[i].at.file), i);
            VEC_PUSH(arena, &by_file[first], i);
        }
    }
    const char **results = NEW_ARRAY(arena, const char *, findings->count);
    for (size_t i = 0; i < findings->count; i++) {
        if (by_file[i].count) {
            fingerprint_file(arena, findings, &by_file[i], results);
        }
    }
    return results;
}
