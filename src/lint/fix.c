#include "lint/fix.h"

#include "format/format.h"

static Str kept(Arena *keep, Str bytes)
{
    return (Str){arena_copy(keep, bytes.data, bytes.length), bytes.length};
}

/* Applies the edits from diagnostic `*next` on that belong to its file. */
static void fix_file(Arena *keep, const Job *job, size_t *next, FixedFiles *files)
{
    const Source *source = job->diags.items[*next].fix.at.source;
    Buf text = {.arena = job->arena};
    size_t copied = 0;
    size_t edits = 0;
    for (; *next < job->diags.count; ++*next) {
        const Edit *edit = &job->diags.items[*next].fix;
        if (!diag_can_fix(&job->diags.items[*next])) {
            continue;
        }
        if (edit->at.source != source) {
            break;
        }
        const size_t start = span_offset(edit->at);
        if (start > copied || !edits || (start == copied && edit->at.text.length)) {
            buf_add(&text, str_slice(source->bytes, copied, start - copied));
            buf_add(&text, edit->replacement);
            copied = start + edit->at.text.length;
            edits++;
        }
    }
    buf_add(&text, str_skip(source->bytes, copied));
    const Str old_file = source->container ? source->container->bytes : source->bytes;
    const Str new_file = format_with_text(job->arena, source, buf_str(&text));
    if (!str_equal(old_file, new_file)) {
        VEC_PUSH(keep, files,
                 (FixedFile){str_copy(keep, str_from(source->path)), kept(keep, old_file),
                             kept(keep, new_file), kept(keep, source->bytes),
                             kept(keep, buf_str(&text)), edits, source->container != NULL});
    }
}

FixedFiles fix_files(Arena *keep, const Job *job)
{
    FixedFiles files = {0};
    for (size_t next = 0; next < job->diags.count;) {
        if (diag_can_fix(&job->diags.items[next])) {
            fix_file(keep, job, &next, &files);
        } else {
            next++;
        }
    }
    return files;
}
