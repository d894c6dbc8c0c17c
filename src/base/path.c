#include "base/path.h"

#include "base/buf.h"

#include <ctype.h>
#include <string.h>

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);
    return str_copy(arena, (Str){path, length > 1 ? length - 1 : length});
}

const char *path_stem(Arena *arena, const char *path)
{
    const Str name = str_from(path_name(path));
    const char *dot = strrchr(name.data, '.');
    const size_t length = dot ? (size_t)(dot - name.data) : name.length;
    return length ? str_copy(arena, str_slice(name, 0, length)) : "font";
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/' || (isalpha((uint8_t)path[0]) && path[1] == ':' && path[2] == '/');
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (!folder[0] || name[0] == '/') {
        return str_copy(arena, str_from(name));
    }
    Buf out = {.arena = arena};
    buf_text(&out, folder);
    if (name[0] && out.data[out.length - 1] != '/') {
        buf_byte(&out, '/');
    }
    buf_text(&out, name);
    return buf_cstr(&out);
}

const char *path_normal(Arena *arena, Str path)
{
    Buf out = {.arena = arena};
    const bool absolute = path.length && byte_in(path.data[0], "/\\");
    buf_text(&out, absolute ? "/" : "");
    size_t names = 0; /* trailing parts that a `..` can cancel */
    while (path.length) {
        const Str part = str_slice(path, 0, str_find_any(path, "/\\"));
        path = str_skip(path, part.length + 1);
        const bool up = str_is(part, "..");
        if (up && names) {
            const char *kept = buf_cstr(&out);
            out.length = strlen(path_folder(arena, kept));
            names--;
        } else if (part.length && !str_is(part, ".") && !(up && absolute)) {
            buf_text(&out, out.length > absolute ? "/" : "");
            buf_add(&out, part);
            names += !up;
        }
    }
    return buf_cstr(&out);
}

const char *path_under(const char *folder, const char *path)
{
    const size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0) {
        return NULL;
    }
    const char *rest = path + length;
    if (length && folder[length - 1] != '/' && rest[0] && *rest++ != '/') {
        return NULL;
    }
    const bool climbs = strcmp(rest, "..") == 0 || strncmp(rest, "../", 3) == 0;
    return climbs || path_is_absolute(rest) ? NULL : rest;
}

const char *path_or_dot(const char *path)
{
    return path[0] ? path : ".";
}
