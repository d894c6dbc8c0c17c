#include "vfs/exclude.h"

#include "base/path.h"
#include "vfs/names.h"

/* Only the last `**` is ever gone back to, so no pattern takes long. */
static bool start_matches(Str pattern, Str path)
{
    Str after_stars = {0};
    Str left_by_stars = {0};
    while (pattern.length) {
        const Str part = str_take_word(&pattern, "/");
        if (str_is(part, "**") && pattern.length) {
            after_stars = pattern;
            left_by_stars = path;
            continue;
        }
        const Str name = str_take_word(&path, "/");
        if (name.length && path_name_matches(part, name)) {
            continue;
        }
        if (!str_take_word(&left_by_stars, "/").length) {
            return false;
        }
        pattern = after_stars;
        path = left_by_stars;
    }
    return true;
}

static bool pattern_matches(Arena *arena, const char *given, Str below, Str whole)
{
    const Str text = str_trim_end(str_from(given), "/\\");
    const Str pattern = name_fold(arena, str_from(path_normal(arena, text)));
    if (!pattern.length) {
        return false;
    }
    if (str_find_any(text, "/\\") == text.length) {
        return start_matches(str_from(str_format(arena, "**/%.*s", STR_ARG(pattern))), below);
    }
    return start_matches(pattern, below) || start_matches(pattern, whole);
}

bool path_is_excluded(const StringList *patterns, const char *searched_folder, const char *path)
{
    if (!patterns || !patterns->count) {
        return false;
    }
    Arena *scratch = arena_new();
    const char *under = path_under(searched_folder, path);
    const Str below = name_fold(scratch, str_from(under ? under : ""));
    const Str whole = name_fold(scratch, str_from(path));
    bool is_excluded = false;
    for (size_t i = 0; i < patterns->count && !is_excluded; i++) {
        is_excluded = pattern_matches(scratch, patterns->items[i], below, whole);
    }
    arena_free(scratch);
    return is_excluded;
}
