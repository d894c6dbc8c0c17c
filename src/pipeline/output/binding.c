#include "pipeline/output/binding.h"

#include "base/path.h"
#include "base/reach.h"

static bool refuse(Job *job, const char *path, const char *message, const char *help)
{
    diag_help(diag_add(job, RULE_BAD_CALL, span_named(job->arena, path), "%s", message), help);
    return false;
}

/* An absent file is an empty one. */
static Source *open_file(Reader *reader, const char *folder, const char *path)
{
    Arena *arena = reader->job->arena;
    if (os_info(path).kind == FILE_ABSENT) {
        return arena_copy(arena, &(Source){.path = path, .bytes = STR("")}, sizeof(Source));
    }
    if (!lies_within(arena, folder, path)) {
        refuse(reader->job, path, "this link leads out of the output folder",
               "replace it with the file itself");
        return NULL;
    }
    const Source *read = reader_open(reader, reader->vfs, path);
    return read ? arena_copy(arena, read, sizeof *read) : NULL;
}

static bool bind_all(const Batch *batch, Reader *reader, Source *file, FontResult *result)
{
    Arena *keep = batch->output->run->arena;
    const Conversion *conversion = batch->conversion;
    for (size_t i = 0; i < conversion->slots.count; i++) {
        Binding binding = {.slot = conversion->slots.items[i], .name = result->products[0].name};
        if (!conversion->target->slots->bind(reader, file, &binding)) {
            return false;
        }
        binding.before = binding.before ? str_copy(keep, str_from(binding.before)) : NULL;
        VEC_PUSH(keep, &result->bindings, binding);
    }
    return true;
}

bool binding_stage(const Batch *batch, Job *job, const Input *input, FontResult *result)
{
    static const ReadOptions plain;
    Output *output = batch->output;
    const char *name = batch->conversion->target->slots->file;
    if (result->product_count > 1) {
        return refuse(job, input->path, "a slot takes one font, and this gives several",
                      "pick one bank and one size");
    }
    if (input->folder[0]) {
        return refuse(job, input->path,
                      "this font would lie in a subfolder, where the game does not look",
                      "name the font's own file as the input");
    }
    Reader reader = reader_new(job, output->run->anywhere, &plain);
    const char *path = path_join(output->run->arena, output->staging.folder, name);
    Source *file = open_file(&reader, output->staging.folder, path);
    if (!file) {
        return false;
    }
    const Str old_bytes = file->bytes;
    return bind_all(batch, &reader, file, result) &&
           output_add(output, job, file_change_edit(path, old_bytes, file->bytes), &result->files);
}
