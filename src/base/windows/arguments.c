/* The command line on Windows, where the program does what elsewhere the shell does. */
#include "base/path.h"
#include "base/unicode.h"
#include "base/windows/wide.h"

#include <ctype.h>
#include <string.h>

static const char blanks[] = " \t";

/* PowerShell completes a folder as '.\My Fonts\' and passes it on as ".\My Fonts\". By the usual
 * rules that last quote is text, and the word swallows those after it. */
static bool closes_folder(Buf *word, Str after_quote)
{
    const bool ends_word = !after_quote.length || byte_in(after_quote.data[0], blanks);
    return ends_word && word->length &&
           os_info(os_typed_path(word->arena, buf_cstr(word))).kind == FILE_FOLDER;
}

/* As the C runtime splits: quotes group, `""` inside them is a quote, and backslashes escape only
 * before a quote. */
static const char *take_word(Arena *arena, Str *rest)
{
    Buf word = {.arena = arena};
    bool quoted = false;
    while (rest->length && (quoted || !byte_in(rest->data[0], blanks))) {
        const size_t slashes = rest->length - str_trim_start(*rest, "\\").length;
        if (!str_starts_with(str_skip(*rest, slashes), STR("\""))) {
            const Str plain = str_slice(*rest, 0, MAX(slashes, 1));
            buf_add(&word, plain);
            *rest = str_skip(*rest, plain.length);
            continue;
        }
        buf_repeat(&word, '\\', slashes / 2);
        *rest = str_skip(*rest, slashes + 1);
        if (slashes == 1 && quoted && closes_folder(&word, *rest)) {
            buf_byte(&word, '\\');
            quoted = false;
        } else if (slashes % 2) {
            buf_byte(&word, '"');
        } else if (quoted && str_starts_with(*rest, STR("\""))) {
            buf_byte(&word, '"');
            *rest = str_skip(*rest, 1);
        } else {
            quoted = !quoted;
        }
    }
    return buf_cstr(&word);
}

/* `argv` is in the system's code page, which lacks most characters. */
char **os_start(Arena *arena, int argc, char **argv)
{
    (void)argc;
    (void)argv;
    SetErrorMode(SEM_FAILCRITICALERRORS);
    console_start();
    Str rest = str_from(wide_to_utf8(arena, GetCommandLineW()));
    take_word(arena, &rest);
    VEC(char *) words = {0};
    for (rest = str_trim_start(rest, blanks); rest.length; rest = str_trim_start(rest, blanks)) {
        VEC_PUSH(arena, &words, str_copy(arena, str_from(take_word(arena, &rest))));
    }
    VEC_PUSH(arena, &words, NULL);
    return words.items;
}

const char *os_typed_path(Arena *arena, const char *word)
{
    const char *path = plain_path(arena, word);
    /* `D:font.def` starts from the current folder of that drive. */
    if (isalpha((uint8_t)path[0]) && path[1] == ':' && path[2] != '/') {
        const char *start = full_path(arena, str_format(arena, "%c:.", path[0]));
        return path_join(arena, start, path + 2);
    }
    return path;
}

/* In any letter case. As in other shells, a wildcard does not stand for a first dot. */
static void add_matches(Arena *arena, const char *folder, Str pattern, StringList *paths)
{
    const Str folded = str_from(utf8_fold(arena, pattern));
    FolderEntries entries = {0};
    os_list(arena, folder, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        const bool is_hidden = name[0] == '.' && pattern.data[0] != '.';
        if (!is_hidden && path_name_matches(folded, str_from(utf8_fold(arena, str_from(name))))) {
            VEC_PUSH(arena, paths, path_join(arena, folder, name));
        }
    }
}

/* What one more part of a pattern makes of the paths so far. */
static StringList go_deeper(Arena *arena, const StringList *folders, Str part)
{
    StringList paths = {0};
    for (size_t i = 0; i < folders->count; i++) {
        const char *path = path_join(arena, folders->items[i], str_copy(arena, part));
        if (str_find_any(part, "*?") < part.length) {
            add_matches(arena, folders->items[i], part, &paths);
        } else if (os_info(path).kind != FILE_ABSENT) {
            VEC_PUSH(arena, &paths, path);
        }
    }
    return paths;
}

static int order_paths(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void os_expand(Arena *arena, const char *path, StringList *paths)
{
    StringList found = {0};
    if (strpbrk(path, "*?")) {
        const size_t root = os_root_length(path);
        VEC_PUSH(arena, &found, str_copy(arena, (Str){path, root}));
        for (Str rest = str_from(path + root); rest.length;) {
            found = go_deeper(arena, &found, str_split(&rest, '/'));
        }
    }
    sort(found.items, found.count, sizeof *found.items, order_paths);
    VEC_APPEND(arena, paths, found.items, found.count);
    if (!found.count) {
        VEC_PUSH(arena, paths, path);
    }
}

/* No path holds a double quote. */
const char *os_quoted(Arena *arena, const char *word)
{
    return str_format(arena, "\"%s\"", word);
}
