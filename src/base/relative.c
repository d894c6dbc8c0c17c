#include "base/relative.h"

#include "base/buf.h"
#include "base/path.h"

const char *path_relative(Arena *arena, const char *folder, const char *path)
{
    Str from = str_from(path_normal(arena, str_from(folder)));
    Str to = str_from(path_normal(arena, str_from(path)));
    if (path_is_absolute(from.data) != path_is_absolute(to.data)) {
        return to.data;
    }
    while (from.length && to.length) {
        Str rests[] = {from, to};
        if (!str_equal(str_split(&rests[0], '/'), str_split(&rests[1], '/'))) {
            break;
        }
        from = rests[0];
        to = rests[1];
    }
    Buf out = {.arena = arena};
    for (; from.length; str_split(&from, '/')) {
        buf_text(&out, "../");
    }
    buf_add(&out, to);
    return buf_cstr(&out);
}

const char *path_resolved(Arena *arena, const char *folder, const char *relative)
{
    return path_normal(
        arena,
        str_from(path_is_absolute(relative) ? relative : path_join(arena, folder, relative)));
}
