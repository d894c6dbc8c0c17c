#include "pipeline/convert/stems.h"

#include "base/path.h"

#include "format/format.h"

#include <string.h>

/* Equal for two stems that would give one file. */
static Str clash_key(Arena *arena, const Input *input, const char *stem)
{
    return str_from(
        utf8_fold(arena, str_from(path_join(arena, input->folder, writer_safe_stem(arena, stem)))));
}

static bool claim_stem(Table *taken, const Input *input, const char *stem)
{
    return table_mark(taken, clash_key(taken->arena, input, stem));
}

static const char *with_extension(Arena *arena, const Input *input)
{
    /* Short enough that no disk's limit cuts off the number that may follow. */
    enum { STEM_BYTES = 160, EXTENSION_BYTES = 16 };
    const char *dot = strrchr(path_name(input->path), '.');
    Str stem = str_slice(str_from(path_portable_stem(arena, format_stem(arena, input->path))), 0,
                         STEM_BYTES);
    stem.length = utf8_valid_length(stem);
    const Str extension = dot ? str_slice(str_from(dot + 1), 0, EXTENSION_BYTES) : STR("font");
    return str_format(arena, "%.*s-%s", STR_ARG(stem), str_lower(arena, extension));
}

const char **stems_plan(Arena *arena, const Inputs *inputs)
{
    const char **stems = NEW_ARRAY(arena, const char *, inputs->count);
    Arena *scratch = arena_new();
    Table taken = {.arena = scratch};
    Table tries = {.arena = scratch};
    for (size_t i = 0; i < inputs->count; i++) {
        const char *stem = format_stem(arena, inputs->items[i].path);
        stems[i] = claim_stem(&taken, &inputs->items[i], stem) ? stem : NULL;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->items[i];
        while (!stems[i]) {
            const char *base = with_extension(arena, input);
            const Str key = clash_key(scratch, input, base);
            const size_t number = table_tally(&tries, key, 1) + 1;
            const char *stem = number > 1 ? str_format(arena, "%s-%zu", base, number) : base;
            stems[i] = claim_stem(&taken, input, stem) ? stem : NULL;
        }
    }
    arena_free(scratch);
    return stems;
}

static Str stem_key(Arena *arena, const Input *input, Str stem)
{
    return str_from(str_format(arena, "%s/%.*s", input->folder, STR_ARG(stem)));
}

/* An output may add a size, a bank or a number to the stem of its source. */
static bool has_source(Arena *arena, const Table *sources, const Input *input)
{
    Str stem = str_from(format_stem(arena, input->path));
    while (!table_has(sources, stem_key(arena, input, stem))) {
        size_t dash = stem.length;
        while (dash && stem.data[dash - 1] != '-') {
            dash--;
        }
        const Str part = str_without_prefix(str_skip(stem, dash), STR("bank"));
        if (!dash || !part.length || str_trim(part, "0123456789").length) {
            return false;
        }
        stem.length = dash - 1;
    }
    return true;
}

static bool is_own_output(Arena *arena, const Input *input, const Target *target,
                          const char *folder)
{
    if (input->was_named || !str_ends_with_nocase(str_from(input->path), target->extension)) {
        return false;
    }
    const char *output =
        path_join(arena, path_join(arena, folder, input->folder), path_name(input->path));
    const FileInfo there = os_info(output);
    const FileInfo here = there.kind == FILE_REGULAR ? os_info(input->path) : (FileInfo){0};
    return here.kind == FILE_REGULAR && str_equal(KEY_OF(here.id), KEY_OF(there.id));
}

typedef struct {
    const Inputs *inputs;
    const Target *target;
    const char *folder;
    bool *is_in_place; /* it has the target's format, and is its own output */
} OverlapCheck;

static void look_at_input(void *context, Job *job, size_t index)
{
    const OverlapCheck *overlap = context;
    const Input *input = &overlap->inputs->items[index];
    if (is_own_output(job->arena, input, overlap->target, overlap->folder)) {
        const ReadOptions options = {.rasterising = {.sample = true}, .anywhere = input->vfs};
        Reader reader = reader_new(job, input->vfs, &options);
        const Font *font = font_read(&reader, input->path);
        overlap->is_in_place[index] =
            font && str_starts_with(str_from(overlap->target->name), str_from(font->format));
    }
}

static Table stems_of_sources(Arena *arena, const OverlapCheck *overlap)
{
    Table stems = {.arena = arena};
    for (size_t i = 0; i < overlap->inputs->count; i++) {
        const Input *input = &overlap->inputs->items[i];
        if (!overlap->is_in_place[i]) {
            table_add(&stems, stem_key(arena, input, str_from(format_stem(arena, input->path))), i);
            table_add(&stems, stem_key(arena, input, str_from(with_extension(arena, input))), i);
        }
    }
    return stems;
}

Inputs without_earlier_outputs(Run *run, const Inputs *inputs, const Target *target,
                               const char *folder)
{
    Arena *scratch = arena_new();
    OverlapCheck overlap = {.inputs = inputs,
                            .target = target,
                            .folder = folder,
                            .is_in_place = NEW_ARRAY(scratch, bool, inputs->count)};
    bool may_overlap = false;
    for (size_t i = 0; i < inputs->count && !may_overlap; i++) {
        may_overlap = is_own_output(scratch, &inputs->items[i], target, folder);
    }
    Inputs kept = *inputs;
    if (may_overlap) {
        run_each(run, inputs->count, look_at_input, &overlap);
        const Table sources = stems_of_sources(scratch, &overlap);
        kept = (Inputs){0};
        for (size_t i = 0; i < inputs->count; i++) {
            if (!overlap.is_in_place[i] || !has_source(scratch, &sources, &inputs->items[i])) {
                VEC_PUSH(run->arena, &kept, inputs->items[i]);
            }
        }
    }
    arena_free(scratch);
    return kept;
}
