#include "pipeline/build/cache.h"

#include "base/path.h"
#include "base/relative.h"
#include "pipeline/build/cache_json.h"

#include <inttypes.h>

/* An entry is a fingerprint in hex, a space, and an array. The fingerprint covers the array's own
 * text, so an entry that a merge has mangled counts for nothing. */
enum { FINGERPRINT_DIGITS = 16, LONGEST_ENTRY = 1 << 20, MEMORY_PER_BYTE = 100 };

uint64_t cache_entry_id(Arena *arena, const Batch *batch, size_t index)
{
    const char *name =
        path_relative(arena, batch->output->ledger->folder, batch->inputs.items[index].path);
    return hash_bytes(str_from(name), batch->building->id);
}

/* Of all that the result depends on, and of the outputs. */
static const char *fingerprint(const Reader *reader, const CachedFont *cached, const Plan *files,
                               Str json)
{
    Arena *arena = reader->job->arena;
    const BatchBuilding *building = cached->batch->building;
    const char *own = str_format(arena, "%d %s/%s", building->lints[cached->index],
                                 cached->batch->inputs.items[cached->index].folder, cached->stem);
    uint64_t hash = hash_bytes(json, hash_bytes(str_from(own), building->settings));
    for (size_t i = 0; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        hash = hash_bytes(source->bytes, source->is_private ? ~hash : hash);
    }
    for (size_t i = 0; i < reader->sought->count; i++) {
        const Sought *sought = &reader->sought->items[i];
        const Lookup lookup = vfs_find(reader->vfs, arena, sought->folder, sought->name);
        const char *answer = str_format(arena, "%d %d %s", lookup.found, lookup.kind,
                                        lookup.spelling ? lookup.spelling : "");
        hash = hash_bytes(str_from(answer), hash);
    }
    for (size_t i = 0; i < files->count; i++) {
        hash = hash_bytes(STR("output"), hash ^ files->items[i].hash);
    }
    return str_format(arena, "%016" PRIx64, hash);
}

/* An entry does not say so, and a baseline would then excuse the finding and all behind it. */
static bool lists_too_few(const CachedFont *cached, const Findings *findings)
{
    for (size_t i = 0; i < findings->count && cached->batch->building->lists_all; i++) {
        if (findings->items[i].stands_for_more) {
            return true;
        }
    }
    return false;
}

Str cache_entry_for(const Reader *reader, const CachedFont *cached, const FileSet *made,
                    const FontResult *result)
{
    Arena *arena = reader->job->arena;
    /* The folders of --font-dir are searched in depth, which an entry does not retrace. */
    CacheCoder coder = {.arena = arena,
                        .folder = path_folder(arena, result->input),
                        .is_sound = !(result->rasterised && reader->options->font_folders.count)};
    CacheFiles files = {.sought = *reader->sought};
    for (size_t i = 0; i < reader->sources.count; i++) {
        VEC_PUSH(arena, &files.reads, reader->sources.items[i]->path);
    }
    for (size_t i = 0; i < made->count; i++) {
        VEC_PUSH(arena, &files.outputs, made->items[i].name);
    }
    CacheRecord entry = {.coder = &coder, .array = json_array()};
    FontResult copy = *result;
    cache_code_files(&entry, &files);
    cache_code_result(&entry, &copy);
    const Str json = str_from(json_render(arena, entry.array, JSON_COMPACT | JSON_ENSURE_ASCII));
    if (!coder.is_sound || json.length > LONGEST_ENTRY ||
        lists_too_few(cached, &result->linted.findings)) {
        return STR("");
    }
    return str_from(str_format(cached->batch->output->run->arena, "%s %s",
                               fingerprint(reader, cached, &result->files, json), json.data));
}

static bool read_again(Reader *reader, const CacheFiles *files)
{
    for (size_t i = 0; i < files->reads.count; i++) {
        if (!reader_open(reader, reader->vfs, files->reads.items[i])) {
            return false;
        }
    }
    *reader->sought = files->sought;
    return reader->sources.count > 0;
}

static bool find_outputs(Job *job, const CachedFont *cached, const StringList *names, Plan *files)
{
    const Output *output = cached->batch->output;
    Arena *keep = output->run->arena;
    const char *folder = path_join(job->arena, output->staging.folder,
                                   cached->batch->inputs.items[cached->index].folder);
    Table seen = {.arena = job->arena};
    for (size_t i = 0; i < names->count; i++) {
        const Str name = str_from(names->items[i]);
        const char *normal = path_normal(job->arena, name);
        if (!str_is(name, normal) || !path_under("", normal) || table_add(&seen, name, i) != i) {
            return false;
        }
        const char *path = path_join(keep, folder, normal);
        VEC_PUSH(keep, files,
                 (FileChange){.path = path, .hash = hash_of_file(path), .is_current = true});
    }
    return true;
}

static bool recall(Job *job, const CachedFont *cached, Str line, json_t *parts, FontResult *result)
{
    Run *run = cached->batch->output->run;
    const Input *input = &cached->batch->inputs.items[cached->index];
    Reader reader = reader_new(job, input->vfs, &cached->batch->conversion->read);
    CacheCoder coder = {.arena = job->arena,
                        .folder = path_folder(job->arena, input->path),
                        .is_reading = true,
                        .is_sound = true};
    CacheRecord entry = {.coder = &coder, .array = parts};
    const CacheFiles files = cache_code_files(&entry, &(CacheFiles){0});
    if (!coder.is_sound || !read_again(&reader, &files) ||
        !find_outputs(job, cached, &files.outputs, &result->files)) {
        return false;
    }
    const char *now =
        fingerprint(&reader, cached, &result->files, str_skip(line, FINGERPRINT_DIGITS + 1));
    if (!str_starts_with(line, str_from(now))) {
        return false;
    }
    coder.arena = run->arena;
    cache_code_result(&entry, result);
    result->reads = run_note_sources(run, &reader);
    result->cache_entry = line;
    return coder.is_sound;
}

bool cache_recall(Job *job, const CachedFont *cached, FontResult *result)
{
    const Str line = ledger_cache_entry(cached->batch->output->ledger,
                                        cache_entry_id(job->arena, cached->batch, cached->index));
    const Str json = str_skip(line, FINGERPRINT_DIGITS + 1);
    json_t *parts = NULL;
    if (json.length && json.length <= LONGEST_ENTRY &&
        job_reserve(job, (Span){0}, json.length * MEMORY_PER_BYTE)) {
        parts = json_loadb(json.data, json.length, 0, NULL);
    }
    FontResult recalled = *result;
    const bool holds = parts && recall(job, cached, line, parts, &recalled);
    json_decref(parts);
    job_clear_diags(job);
    if (holds) {
        *result = recalled;
    }
    return holds;
}
