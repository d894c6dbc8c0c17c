#include "report/conversion.h"

typedef struct {
    Buf out;
    Table seen;
    StringList names;
    const char *unfit;
} Depfile;

/* make and ninja agree on how to escape only these. Others would be taken as syntax by one. */
static const char *spelt(Depfile *depfile, const char *path)
{
    Arena *arena = depfile->out.arena;
    const Str text = str_from(path);
    if (str_find_any(text, ";=|%*?\\<>^`\"'&") < text.length || path[0] == '~' ||
        text.data[text.length - 1] == ')' || strcmp(utf8_printable(arena, text), path) != 0) {
        depfile->unfit = path;
    }
    Buf out = {.arena = arena};
    for (; *path; path++) {
        buf_repeat(&out, '\\', byte_in(*path, " #:"));
        buf_repeat(&out, (uint8_t)*path, *path == '$' ? 2 : 1);
    }
    return buf_cstr(&out);
}

static void add_reads(Depfile *depfile, const StringList *reads)
{
    for (size_t i = 0; i < reads->count; i++) {
        if (table_set(&depfile->seen, str_from(reads->items[i]), 0) == TABLE_NONE) {
            const char *name = spelt(depfile, reads->items[i]);
            buf_printf(&depfile->out, " \\\n  %s", name);
            VEC_PUSH(depfile->out.arena, &depfile->names, name);
        }
    }
}

const char *conversion_depfile(Arena *arena, const FontResult *results, size_t count,
                               const StringList *shared_reads, const char **unfit)
{
    Depfile depfile = {{.arena = arena}, .seen = {.arena = arena}};
    for (size_t i = 0; i < count; i++) {
        for (size_t p = 0; p < results[i].product_count; p++) {
            buf_text(&depfile.out, depfile.out.length ? " " : "");
            buf_text(
                &depfile.out,
                spelt(&depfile, results[i].files.items[results[i].products[p].descriptor].path));
        }
    }
    buf_byte(&depfile.out, ':');
    for (size_t i = 0; i < count; i++) {
        add_reads(&depfile, &results[i].reads);
    }
    add_reads(&depfile, shared_reads);
    buf_byte(&depfile.out, '\n');
    /* An empty rule for each lets make go on when one is deleted. */
    for (size_t i = 0; i < depfile.names.count; i++) {
        buf_printf(&depfile.out, "%s:\n", depfile.names.items[i]);
    }
    *unfit = depfile.unfit;
    return depfile.unfit ? NULL : buf_cstr(&depfile.out);
}
