/* make and ninja agree on how to escape only a few characters. Any other that one of them would
 * take as syntax is written as a wildcard. make finds the file by that. To ninja it is a file that
 * is missing, so it converts again each time, and never misses a change. */
#include "base/path.h"
#include "report/conversion.h"
#include "syntax/words.h"

#include <string.h>

#define ANY_CHARACTER "[!_]"

typedef struct {
    Arena *arena;
    Vfs *disk;
    Table seen;
    StringList reads;
} Depfile;

/* Whether make, which takes brackets as a wildcard, might find another file by this name. */
static bool has_rival(const Depfile *depfile, const char *path)
{
    const Str name = str_from(path_name(path));
    const Str before = str_slice(name, 0, str_find_byte(name, '['));
    const char *bracket = strrchr(name.data, ']');
    if (!bracket || before.length == name.length) {
        return false;
    }
    const Listing *beside = vfs_list(depfile->disk, path_folder(depfile->arena, path));
    for (size_t i = 0; i < beside->entries.count; i++) {
        const Str other = str_from(beside->entries.items[i].name);
        if (other.length + 2 <= name.length && other.length > before.length + strlen(bracket + 1) &&
            str_starts_with(other, before) && str_ends_with_nocase(other, bracket + 1)) {
            return true;
        }
    }
    return false;
}

static bool is_control(char byte)
{
    return (uint8_t)byte < ' ' || byte == '\x7F';
}

static bool needs_wildcard(const char *path, size_t at)
{
    const char byte = path[at];
    const bool is_first = at == 0 || path[at - 1] == '/';
    const bool is_last = path[at + 1] == '\0';
    if (is_control(byte) || byte_in(byte, "=;|*?\\<>^`") || (at == 0 && byte == '~')) {
        return true;
    }
    /* Before version 1.12 ninja ends a name at these, and what is left must not be a file's. */
    if (byte_in(byte, "\"'&")) {
        return is_first || is_last;
    }
    return is_last && byte_in(byte, " :)");
}

static bool brackets_are_safe(const Depfile *depfile, const char *path)
{
    for (size_t at = 0; path[at]; at++) {
        if (needs_wildcard(path, at)) {
            return false;
        }
    }
    for (; strchr(path, '['); path = path_folder(depfile->arena, path)) {
        if (has_rival(depfile, path)) {
            return false;
        }
    }
    return true;
}

static const char *spelt(const Depfile *depfile, const char *path, bool is_target)
{
    const bool keeps_brackets = brackets_are_safe(depfile, path);
    Buf out = {.arena = depfile->arena};
    const bool is_keyword =
        word_is_among(str_from(path), "define export override private undefine unexport");
    buf_text(&out, is_keyword ? "./" : "");
    for (size_t at = 0; path[at]; at++) {
        if (needs_wildcard(path, at) || (path[at] == '[' && !keeps_brackets)) {
            buf_text(&out, ANY_CHARACTER);
            continue;
        }
        if (byte_in(path[at], is_target ? " #:%" : " #:")) {
            buf_byte(&out, '\\');
        } else if (path[at] == '$') {
            buf_byte(&out, '$');
        }
        buf_byte(&out, (uint8_t)path[at]);
    }
    return buf_cstr(&out);
}

static void add_reads(Depfile *depfile, const StringList *reads)
{
    for (size_t i = 0; i < reads->count; i++) {
        if (table_mark(&depfile->seen, str_from(reads->items[i]))) {
            VEC_PUSH(depfile->arena, &depfile->reads, spelt(depfile, reads->items[i], false));
        }
    }
}

/* It lets make go on when the file is deleted. */
static void add_empty_rule(Buf *out, const char *name)
{
    /* As a target, `.IGNORE` would be an order to make, and `%.png` a rule for other files. */
    const bool is_special = name[0] == '.' && !strchr(name, '/');
    if (is_special || path_name(name)[0] == '%') {
        return;
    }
    buf_text(out, name);
    /* A rule with `%` is a pattern, which counts only with a recipe. */
    buf_text(out, strchr(name, '%') ? ": ;\n" : ":\n");
}

const char *conversion_depfile(Arena *arena, const FontResult *results, size_t count,
                               const StringList *shared_reads)
{
    Depfile depfile = {.arena = arena, .disk = vfs_on_disk(arena, NULL), .seen = {.arena = arena}};
    Buf out = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        for (size_t p = 0; p < results[i].product_count; p++) {
            const char *path = results[i].files.items[results[i].products[p].descriptor].path;
            buf_text(&out, out.length ? " " : "");
            buf_text(&out, spelt(&depfile, path, true));
        }
        add_reads(&depfile, &results[i].reads);
    }
    add_reads(&depfile, shared_reads);
    buf_byte(&out, ':');
    for (size_t i = 0; i < depfile.reads.count; i++) {
        buf_text(&out, " \\\n  ");
        buf_text(&out, depfile.reads.items[i]);
    }
    buf_byte(&out, '\n');
    for (size_t i = 0; i < depfile.reads.count; i++) {
        add_empty_rule(&out, depfile.reads.items[i]);
    }
    vfs_close(depfile.disk);

    return buf_cstr(&out);
}
