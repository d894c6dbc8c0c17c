#include "lint/fix.h"

#include "diag/edits.h"
#include "format/format.h"

static Str kept(Arena *keep, Str bytes)
{
    return (Str){arena_copy(keep, bytes.data, bytes.length), bytes.length};
}

static void fix_file(Arena *keep, Arena *scratch, const Edit *edits, size_t count,
                     FixedFiles *files)
{
    const Source *source = edits[0].at.source;
    Buf text = {.arena = scratch};
    const size_t made = edits_apply(&text, edits, count);
    const Str old_file = source->container ? source->container->bytes : source->bytes;
    const Str new_file = format_with_text(scratch, source, buf_str(&text));
    /* An edit of a binary header has no lines to show. */
    const bool has_text = source->container || !source->binary;
    if (!str_equal(old_file, new_file)) {
        VEC_PUSH(keep, files,
                 (FixedFile){.path = str_copy(keep, str_from(source->path)),
                             .old_file = kept(keep, old_file),
                             .new_file = kept(keep, new_file),
                             .old_text = has_text ? kept(keep, source->bytes) : STR(""),
                             .new_text = has_text ? kept(keep, buf_str(&text)) : STR(""),
                             .edits = made,
                             .is_binary = source->container || source->binary});
    }
}

FixedFiles fix_apply(Arena *keep, Arena *scratch, const EditList *edits)
{
    FixedFiles files = {0};
    for (size_t first = 0, end = 0; first < edits->count; first = end) {
        while (end < edits->count && edits->items[end].at.source == edits->items[first].at.source) {
            end++;
        }
        fix_file(keep, scratch, &edits->items[first], end - first, &files);
    }
    return files;
}

FixedFiles fix_files(Arena *keep, const Job *job)
{
    EditList edits = {0};
    for (size_t i = 0; i < job->diags.count; i++) {
        if (diag_can_fix(&job->diags.items[i])) {
            VEC_PUSH(job->arena, &edits, job->diags.items[i].fix);
        }
    }
    return fix_apply(keep, job->arena, &edits);
}
