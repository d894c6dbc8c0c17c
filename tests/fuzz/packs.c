/* ZIPs, the names in them, and the patterns that leave names out. */
#include "harness.h"

#include "base/path.h"
#include "format/format.h"
#include "pipeline/input/discover.h"
#include "vfs/exclude.h"

#include <string.h>

static const CodePage *encoding_for(uint64_t dice)
{
    static const uint32_t numbers[] = {0, 0, 0, 932, 936, 866, 1252, 65001};
    return codepage_numbered(numbers[dice % COUNT_OF(numbers)]);
}

static void fuzz_zip(Job *job, const FuzzTarget *target, Str input)
{
    static const ReadOptions plain;
    const char *path = fuzz_file_on_disk(job, target, input);
    Run *run = run_new();
    run->encoding = encoding_for(hash_bytes(input, 0));
    const Search search = search_for_fonts(NULL);
    const Inputs inputs = discover(run, &(StringList){&path, 1, 1}, &search);
    require(inputs.count || job_settle(run->job, false) != STATUS_OK, "no font and no error");
    for (size_t i = 0; i < inputs.count; i++) {
        Reader reader = reader_new(job, inputs.items[i].vfs, &plain);
        font_read(&reader, inputs.items[i].path);
        for (size_t s = 0; s < reader.sources.count; s++) {
            require(path_under(path, reader.sources.items[s]->path), "a file outside was read");
        }
        require(path_under("", inputs.items[i].folder), "an output would lie outside its folder");
    }
    findings_take(job->arena, &(Findings){0}, job);
    run_free(run);
}

/* A ZIP of empty files. Its entries share one local header, which is enough to list and read it. */
static Str zip_of(Arena *arena, const StringList *names, bool is_marked)
{
    enum { LOCAL_BYTES = 30, UTF8_FLAG = 0x800 };
    Buf out = {.arena = arena};
    buf_text(&out, "PK\3\4");
    buf_repeat(&out, 0, LOCAL_BYTES - 4);
    for (size_t i = 0; i < names->count; i++) {
        buf_text(&out, "PK\1\2");
        buf_le(&out, 0, 4);
        buf_le(&out, is_marked ? UTF8_FLAG : 0, 2);
        buf_repeat(&out, 0, 18);
        buf_le(&out, (uint32_t)strlen(names->items[i]), 2);
        buf_repeat(&out, 0, 16);
        buf_text(&out, names->items[i]);
    }
    const size_t directory_bytes = out.length - LOCAL_BYTES;
    buf_text(&out, "PK\5\6");
    buf_le(&out, 0, 4);
    buf_le(&out, (uint32_t)names->count, 2);
    buf_le(&out, (uint32_t)names->count, 2);
    buf_le(&out, (uint32_t)directory_bytes, 4);
    buf_le(&out, LOCAL_BYTES, 4);
    buf_le(&out, 0, 2);
    return buf_str(&out);
}

static StringList lines_of(Arena *arena, Str text)
{
    StringList lines = {0};
    while (text.length) {
        VEC_PUSH(arena, &lines, str_copy(arena, str_split(&text, '\n')));
    }
    return lines;
}

static void follow(Arena *arena, Vfs *vfs, const char *zip, Str reference)
{
    const Lookup lookup = vfs_find(vfs, arena, zip, reference);
    if (lookup.kind != FILE_REGULAR) {
        return;
    }
    Source source;
    uint64_t size = 0;
    const char *problem = vfs_read(vfs, arena, lookup.path, 1, EXCESS_READ_START, &source, &size);
    require(!problem && source.archive, "what was found cannot be read from the ZIP");
    const char *respelt = lookup_respell(arena, &lookup, reference);
    if (lookup.found == FOUND_IN_OTHER_CASE && respelt) {
        require(vfs_find(vfs, arena, zip, str_from(respelt)).found == FOUND_EXACTLY,
                "the fix of a name's case does not mend it");
    }
}

/* The first byte picks the encodings. Then come lines: an entry's name, a reference, and so on. */
static void fuzz_zip_names(Job *job, const FuzzTarget *target, Str input)
{
    Arena *arena = job->arena;
    const uint8_t dice = input.length ? (uint8_t)input.data[0] : 0;
    const StringList lines = lines_of(arena, str_skip(input, 1));
    StringList names = {0};
    for (size_t i = 0; i < lines.count; i += 2) {
        VEC_PUSH(arena, &names, lines.items[i]);
    }
    const char *zip = fuzz_file_on_disk(job, target, zip_of(arena, &names, dice >= 0xE0));
    Vfs *vfs = vfs_on_disk(arena, zip);
    vfs_set_encoding(vfs, encoding_for(dice));
    if (vfs_mount_zip(vfs, job, zip)) {
        for (size_t i = 0; i < lines.count; i++) {
            follow(arena, vfs, zip, str_from(lines.items[i]));
        }
    }
    findings_take(arena, &(Findings){0}, job);
    vfs_close(vfs);
}

/* The first line is a path, and the others are patterns. */
static void fuzz_exclude(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    Arena *arena = job->arena;
    input = str_slice(input, 0, 512);
    const char *path = str_format(arena, "game/a%s", str_copy(arena, str_split(&input, '\n')));
    const StringList patterns = lines_of(arena, input);
    if (path_is_excluded(&patterns, "game", path)) {
        require(path_is_excluded(&patterns, "game", str_format(arena, "%s/below", path)),
                "a folder is left out, but not what it holds");
    }
}

FUZZ_TARGETS({.name = "zip", .run = fuzz_zip, .file = "input.zip"},
             {.name = "zip-names", .run = fuzz_zip_names, .file = "input.zip"},
             {.name = "exclude", .run = fuzz_exclude})
