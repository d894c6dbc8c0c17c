#include "base/reach.h"

#include "base/os.h"
#include "base/path.h"

const char *real_path_ahead(Arena *arena, const char *path)
{
    const char *existing = path;
    const char *real = os_real_path(arena, existing);
    while (!real) {
        const char *above = path_folder(arena, existing);
        if (str_is(str_from(above), existing) || os_info(existing).kind != FILE_ABSENT) {
            return NULL;
        }
        existing = above;
        real = os_real_path(arena, existing);
    }
    const Str absent = str_trim_start(str_skip(str_from(path), str_from(existing).length), "/");
    if (!absent.length) {
        return real;
    }
    /* Once its folders are made, `new/../link` leads wherever the link does. */
    const char *ahead = path_normal(arena, str_from(path_join(arena, real, absent.data)));
    return str_contains(str_from(str_format(arena, "/%s/", absent.data)), "/../") ? NULL : ahead;
}

bool lies_within(Arena *arena, const char *folder, const char *path)
{
    const char *real_folder = real_path_ahead(arena, folder);
    const char *real = real_path_ahead(arena, path);
    return real_folder && real && path_under(real_folder, real);
}
