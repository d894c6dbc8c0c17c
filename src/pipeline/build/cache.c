#include "pipeline/build/cache.h"

#include "base/path.h"
#include "base/relative.h"
#include "pipeline/build/cache_json.h"
#include "pipeline/output/guard.h"

#include <inttypes.h>

/* A memo is a fingerprint in hex, a space, and this array. The fingerprint covers the array's own
 * text, so a memo that a merge has mangled counts for nothing. */
enum { PART_READS, PART_SOUGHT, PART_FILES, PART_RESULT };
enum { FINGERPRINT_DIGITS = 16, LONGEST_MEMO = 1 << 20, MEMORY_PER_BYTE = 100 };

uint64_t memo_id(Arena *arena, const Batch *batch, size_t index)
{
    const char *name =
        path_relative(arena, batch->output->ledger->folder, batch->inputs.items[index].path);
    return hash_bytes(str_from(name), batch->building->id);
}

/* Of all that the result depends on, and of the outputs. */
static const char *fingerprint(const Reader *reader, const MemoPlace *place,
                               const OutputFiles *files, Str json)
{
    Arena *arena = reader->job->arena;
    const BatchBuilding *building = place->batch->building;
    const char *own = str_format(arena, "%d %s/%s", building->lints[place->index],
                                 place->batch->inputs.items[place->index].folder, place->stem);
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

static json_t *encode_name(MemoCoder *coder, Str name)
{
    json_t *value =
        str_find_byte(name, '\0') == name.length ? json_stringn(name.data, name.length) : NULL;
    if (!value) {
        coder->is_sound = false;
    }
    return value;
}

Str memo_write(const Reader *reader, const MemoPlace *place, const FileSet *made,
               const FontResult *result)
{
    Arena *arena = reader->job->arena;
    /* The folders of --font-dir are searched in depth, which a memo does not retrace. */
    MemoCoder coder = {arena, path_folder(arena, result->input),
                       !(result->rasterised && reader->options->font_folders.count)};
    json_t *reads = json_array();
    for (size_t i = 0; i < reader->sources.count; i++) {
        json_array_append_new(reads, memo_encode_path(&coder, reader->sources.items[i]->path));
    }
    json_t *sought = json_array();
    for (size_t i = 0; i < reader->sought->count; i++) {
        json_array_append_new(sought, memo_encode_path(&coder, reader->sought->items[i].folder));
        json_array_append_new(sought, encode_name(&coder, reader->sought->items[i].name));
    }
    json_t *files = json_array();
    for (size_t i = 0; i < made->count; i++) {
        json_array_append_new(files, encode_name(&coder, str_from(made->items[i].name)));
    }
    const Str json = str_from(json_render(
        arena, json_pack("[o o o o]", reads, sought, files, memo_encode_result(&coder, result)),
        JSON_COMPACT | JSON_ENSURE_ASCII));
    if (!coder.is_sound || json.length > LONGEST_MEMO) {
        return STR("");
    }
    return str_from(str_format(place->batch->output->run->arena, "%s %s",
                               fingerprint(reader, place, &result->files, json), json.data));
}

static bool read_again(Reader *reader, MemoCoder *coder, const json_t *memo)
{
    const json_t *reads = json_array_get(memo, PART_READS);
    for (size_t i = 0; i < json_array_size(reads); i++) {
        const char *path = memo_decode_path(coder, json_array_get(reads, i));
        if (!coder->is_sound || !reader_open(reader, reader->vfs, path)) {
            return false;
        }
    }
    const json_t *sought = json_array_get(memo, PART_SOUGHT);
    for (size_t i = 0; i + 1 < json_array_size(sought); i += 2) {
        const Sought one = {memo_decode_path(coder, json_array_get(sought, i)),
                            json_str(json_array_get(sought, i + 1))};
        VEC_PUSH(reader->job->arena, reader->sought, one);
    }
    return coder->is_sound && reader->sources.count > 0;
}

static bool find_outputs(Job *job, const MemoPlace *place, const json_t *names, OutputFiles *files)
{
    const Output *output = place->batch->output;
    Arena *keep = output->run->arena;
    const char *folder =
        path_join(job->arena, output->folder, place->batch->inputs.items[place->index].folder);
    Table seen = {.arena = job->arena};
    for (size_t i = 0; i < json_array_size(names); i++) {
        const Str name = json_str(json_array_get(names, i));
        const char *normal = path_normal(job->arena, name);
        if (!str_is(name, normal) || !path_under("", normal) || table_add(&seen, name, i) != i) {
            return false;
        }
        const char *path = path_join(keep, folder, normal);
        VEC_PUSH(keep, files,
                 (OutputFile){.path = path, .hash = hash_of_file(path), .is_current = true});
    }
    return true;
}

static bool recall(Job *job, const MemoPlace *place, Str line, const json_t *memo,
                   FontResult *result)
{
    Run *run = place->batch->output->run;
    const Input *input = &place->batch->inputs.items[place->index];
    Reader reader = reader_new(job, input->vfs, &place->batch->conversion->read);
    MemoCoder coder = {job->arena, path_folder(job->arena, input->path), true};
    if (!read_again(&reader, &coder, memo) ||
        !find_outputs(job, place, json_array_get(memo, PART_FILES), &result->files)) {
        return false;
    }
    const char *now =
        fingerprint(&reader, place, &result->files, str_skip(line, FINGERPRINT_DIGITS + 1));
    if (!str_starts_with(line, str_from(now))) {
        return false;
    }
    coder.arena = run->arena;
    memo_decode_result(&coder, json_array_get(memo, PART_RESULT), result);
    result->reads = run_note_reads(run, &reader);
    result->memo = line;
    return coder.is_sound;
}

bool memo_recall(Job *job, const MemoPlace *place, FontResult *result)
{
    const Str line =
        ledger_memo(place->batch->output->ledger, memo_id(job->arena, place->batch, place->index));
    const Str json = str_skip(line, FINGERPRINT_DIGITS + 1);
    json_t *memo = NULL;
    if (json.length && json.length <= LONGEST_MEMO &&
        job_reserve(job, (Span){0}, json.length * MEMORY_PER_BYTE)) {
        memo = json_loadb(json.data, json.length, 0, NULL);
    }
    FontResult recalled = *result;
    const bool holds = memo && recall(job, place, line, memo, &recalled);
    json_decref(memo);
    job_clear_diags(job);
    if (holds) {
        *result = recalled;
    }
    return holds;
}
