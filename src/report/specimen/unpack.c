#include "report/specimen/unpack.h"

#include "base/bounds.h"
#include "pipeline/input/discover.h"
#include "syntax/json.h"

/* The front end has to keep them all. */
enum { LIMIT_UNPACKED_MEGABYTES = 4096 };

static ExtensionKind any_name(const char *name)
{
    (void)name;
    return EXTENSION_SEARCHED;
}

static bool any_head(const Source *head)
{
    (void)head;
    return true;
}

static bool fit_the_limit(Run *run, const Inputs *files, const char *path)
{
    uint64_t total = 0;
    for (size_t i = 0; i < files->count; i++) {
        Source head;
        uint64_t size = 0;
        Arena *scratch = arena_new();
        vfs_read(files->items[i].vfs, scratch, files->items[i].path, 0, EXCESS_READ_START, &head,
                 &size);
        arena_free(scratch);
        total += size <= LIMIT_FILE_BYTES ? size : 0;
    }
    return within_limit(run->job, span_named(run->arena, path), total >> 20,
                        LIMIT_UNPACKED_MEGABYTES, "megabytes to unpack");
}

/* False, with a warning, if it cannot be had. */
static bool read_whole(Run *run, Arena *scratch, const Input *file, Source *source)
{
    uint64_t size = 0;
    const char *problem = vfs_read(file->vfs, scratch, file->path, LIMIT_FILE_BYTES,
                                   EXCESS_READ_NOTHING, source, &size);
    if (!problem && size > LIMIT_FILE_BYTES) {
        problem = str_format(scratch, "it is over the limit of %d bytes", LIMIT_FILE_BYTES);
    }
    if (problem) {
        diag_add(run->job, RULE_PASSED_OVER, span_named(run->arena, file->path),
                 "this was left out: %s", problem);
    }
    return !problem;
}

Str specimen_unpack(Run *run, const StringList *paths, FileTaker *take, void *context)
{
    const Search search = {.what = "file", .kind_of = any_name, .is = any_head};
    const Inputs files = discover(run, paths, &search);
    bool goes_on = fit_the_limit(run, &files, paths->items[0]);
    json_t *listed = json_array();
    for (size_t i = 0; i < files.count && goes_on && !os_interrupted(); i++) {
        Arena *scratch = arena_new();
        Source source;
        if (read_whole(run, scratch, &files.items[i], &source)) {
            goes_on = take(context, source.bytes);
            json_array_append_new(listed,
                                  json_pack("{so si}", "path", json_text(scratch, source.path),
                                            "size", (int)source.bytes.length));
        }
        arena_free(scratch);
        if (run->progress) {
            run->progress(run->progress_context, i + 1, files.count);
        }
    }
    /* Outside the ZIP, a font finds such a file only if its own names are decoded alike. */
    const bool has_dos_names = files.count && vfs_has_dos_names(files.items[0].vfs);
    json_t *list =
        json_pack("{so ss?}", "files", listed, "encoding", has_dos_names ? "cp437" : NULL);
    return str_from(json_render(run->arena, list, JSON_COMPACT));
}
