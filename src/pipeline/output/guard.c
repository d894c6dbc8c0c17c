#include "pipeline/output/guard.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/reach.h"
#include "base/unicode.h"

#include <inttypes.h>

static bool refuse(Job *job, const char *path, const char *message, const char *help)
{
    diag_help(diag_add(job, RULE_OUTPUT_BLOCKED, span_named(job->arena, path), "%s", message),
              help);
    return false;
}

static Str start_of_file(Arena *arena, const char *path, size_t most)
{
    Str bytes = STR("");
    os_read(arena, path, most, EXCESS_READ_START, &bytes, &(FileInfo){0});
    return bytes;
}

uint64_t hash_of_file(const char *path)
{
    Arena *scratch = arena_new();
    const uint64_t hash = hash_bytes(start_of_file(scratch, path, LIMIT_FILE_BYTES), 0);
    arena_free(scratch);
    return hash;
}

Str claim_key(Arena *arena, const char *path)
{
    return str_from(utf8_fold(arena, str_from(path_normal(arena, str_from(path)))));
}

bool guard_names(Job *job, const char *folder, const FileSet *files)
{
    Arena *arena = job->arena;
    Table seen = {.arena = arena};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = path_join(arena, folder, files->items[i].name);
        const bool is_reserved = str_is_nocase(
            str_slice(str_from(path_name(path)), 0, sizeof LEDGER_PREFIX - 1), LEDGER_PREFIX);
        if (is_reserved || !path_under("", path) ||
            !str_is(str_from(path), path_portable(arena, path))) {
            return refuse(job, path,
                          "this name cannot be written on every system, or is one of fntc's own",
                          "rename the font or its file, or lay it out afresh with --repack");
        }
        if (table_add(&seen, claim_key(arena, path), i) != i) {
            return refuse(job, path, "another file of this font has this name, but for letter case",
                          "rename one of them, or lay the font out afresh with --repack");
        }
    }
    return true;
}

bool guard_claim(const Output *output, Job *job, const OutputFile *file)
{
    const OutputFile *earlier = claim_on(job->arena, output->claims, file->path);
    return !earlier || earlier->hash == file->hash ||
           refuse(job, file->path, "another font of this run writes other bytes under this name",
                  "rename one of the inputs, or convert them into different folders");
}

/* How a file starts, without what differs from one font to the next: a binary file's signature, or
 * a text's first words without numbers and quoted names. */
static Str make_of(Arena *arena, const char *path)
{
    enum { LOOKED_AT = 1024, SIGNATURE = 4, WORDS = 48 };
    const Str start = start_of_file(arena, path, LOOKED_AT);
    if (str_find_byte(start, '\0') < start.length) {
        return str_slice(start, 0, SIGNATURE);
    }
    Buf words = {.arena = arena};
    bool is_quoted = false;
    for (size_t i = 0; i < start.length && words.length < WORDS; i++) {
        if (start.data[i] == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted && !byte_in(start.data[i], "-0123456789\r")) {
            buf_byte(&words, (uint8_t)start.data[i]);
        }
    }
    return buf_str(&words);
}

/* For a folder whose own ledger was not kept: the whole font is there, in fntc's make. A copy is in
 * whatever make the pack likes, so it does not count. */
static bool looks_like_earlier_output(Arena *arena, const OutputFile *file)
{
    return file->descriptor && os_info(file->descriptor).kind == FILE_REGULAR &&
           str_equal(make_of(arena, file->path), make_of(arena, file->staged));
}

/* Looks prove nothing, so a file that is replaced for them is not lost. */
static bool keep_copy(const Output *output, Job *job, const OutputFile *file, uint64_t hash)
{
    Arena *arena = job->arena;
    const char *folder = path_join(arena, output->folder, LEDGER_PREFIX ".replaced");
    const char *copy = path_join(
        arena, folder, str_format(arena, "%016" PRIx64 "-%s", hash, path_name(file->path)));
    if (make_folders(arena, folder) ||
        (hash_of_file(copy) != hash && os_back_up(file->path, copy))) {
        return false;
    }
    diag_add(job, RULE_COPY_KEPT, span_named(arena, file->path),
             "only the project says that fntc wrote this file, so it is kept as '%s'", copy);
    return true;
}

/* A project's ledger may be a stranger's, so outside the project it is not enough. */
static bool is_own_output(const Output *output, Job *job, const OutputFile *file, uint64_t hash)
{
    if (!output->ledger || !ledger_wrote(output->ledger, file->path, hash)) {
        return false;
    }
    return !output->own_ledger || ledger_wrote(output->own_ledger, file->path, hash) ||
           (looks_like_earlier_output(job->arena, file) && keep_copy(output, job, file, hash));
}

static bool may_edit(const Output *output, Job *job, const OutputFile *file, uint64_t hash)
{
    return !output->own_ledger || ledger_wrote(output->own_ledger, file->path, hash) ||
           refuse(job, file->path,
                  "this file lies outside the project's folder, so the project alone cannot have "
                  "it edited",
                  "if you trust the project, run fntc build --force");
}

bool guard_replacing(const Output *output, Job *job, OutputFile *file, bool force, bool *replaces)
{
    const FileInfo there = os_info(file->path);
    *replaces = there.kind != FILE_ABSENT;
    if (there.kind != FILE_REGULAR) {
        return !*replaces ||
               refuse(job, file->path, "something that is no file is in the way", "move it away");
    }
    const uint64_t hash = hash_of_file(file->path);
    file->is_current = hash == file->hash;
    if (file->is_current) {
        return true;
    }
    if (file->is_edit) {
        return force || may_edit(output, job, file, hash);
    }
    if (run_has_read(output->run, there.id)) {
        return refuse(job, file->path, "this run reads this file, so it is never replaced",
                      "choose another folder with -o");
    }
    return force || is_own_output(output, job, file, hash) ||
           refuse(job, file->path,
                  output->ledger ? "this file was edited, or was not written by fntc build"
                                 : "a file with other bytes is in the way",
                  "move it away, or replace it with --force");
}

bool guard_folder(const Output *output, Job *job, const OutputFile *file)
{
    return lies_within(job->arena, output->folder, path_folder(job->arena, file->path)) ||
           refuse(job, file->path, "a link would lead this file out of the output folder",
                  "replace the link with a folder");
}
