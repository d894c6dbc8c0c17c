#include "base/path.h"

#include "base/os.h"
#include "base/unicode.h"

#include <ctype.h>
#include <string.h>

/* Most disks allow 255 bytes, and outputs add an ending to the name. */
enum { LONGEST_NAME = 240, SHORTENED_NAME = 200 };

const char *path_name(const char *path)
{
    path += os_root_length(path);
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path)
{
    const size_t length = (size_t)(path_name(path) - path);
    return str_copy(arena, (Str){path, length > os_root_length(path) ? length - 1 : length});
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
    if (!folder[0] || os_root_length(name)) {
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

char *path_with_slashes(Arena *arena, Str path)
{
    char *copy = str_copy(arena, path);
    for (size_t i = 0; i < path.length; i++) {
        if (copy[i] == '\\') {
            copy[i] = '/';
        }
    }
    return copy;
}

static void add_part(Buf *path, Str part)
{
    if (path->length && path->data[path->length - 1] != '/') {
        buf_byte(path, '/');
    }
    buf_add(path, part);
}

static void drop_part(Buf *path, size_t root)
{
    do {
        path->length--;
    } while (path->length > root && path->data[path->length] != '/');
}

const char *path_normal(Arena *arena, Str path)
{
    path.data = path_with_slashes(arena, path);
    const size_t root = os_root_length(path.data);
    Buf out = {.arena = arena};
    buf_add(&out, str_slice(path, 0, root));
    add_part(&out, STR(""));
    size_t names = 0; /* trailing parts that a `..` can cancel */
    for (Str rest = str_skip(path, root); rest.length;) {
        const Str part = str_split(&rest, '/');
        if (!part.length || str_is(part, ".")) {
            continue;
        }
        if (!str_is(part, "..")) {
            add_part(&out, part);
            names++;
        } else if (names) {
            drop_part(&out, root);
            names--;
        } else if (!root) {
            add_part(&out, part);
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
    const bool is_rooted = !length && path_is_absolute(rest);
    return climbs || is_rooted ? NULL : rest;
}

const char *path_or_dot(const char *path)
{
    return path[0] ? path : ".";
}

/* Windows takes these for devices, whatever follows a dot. */
static bool names_device(Str before_dot)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    const Str word = str_trim_end(before_dot, " ");
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (str_is_nocase(word, devices[i])) {
            return true;
        }
    }
    const Str port = str_slice(word, 0, 3);
    const Str number = str_skip(word, 3);
    const bool is_digit = number.length == 1 && isdigit((uint8_t)number.data[0]);
    const bool is_raised_digit = str_is(number, "¹") || str_is(number, "²") || str_is(number, "³");
    return (str_is_nocase(port, "com") || str_is_nocase(port, "lpt")) &&
           (is_digit || is_raised_digit);
}

bool path_name_is_reserved(const char *name)
{
    Str rest = str_from(name);
    const bool ends_badly = str_trim_end(rest, ". ").length < rest.length;
    return ends_badly || names_device(str_split(&rest, '.'));
}

const char *path_portable_stem(Arena *arena, const char *stem)
{
    Str safe = str_from(utf8_without(arena, stem, "<>:\"/\\|?*"));
    if (safe.length > LONGEST_NAME) {
        safe.length = utf8_valid_length(str_slice(safe, 0, SHORTENED_NAME));
    }
    const Str before_dot = str_slice(safe, 0, str_find_byte(safe, '.'));
    return str_format(arena, "%.*s%s%.*s", STR_ARG(before_dot), names_device(before_dot) ? "_" : "",
                      STR_ARG(str_skip(safe, before_dot.length)));
}

const char *path_portable(Arena *arena, const char *path)
{
    Buf out = {.arena = arena};
    for (Str rest = str_from(path); rest.length;) {
        const Str name =
            str_from(path_portable_stem(arena, str_copy(arena, str_split(&rest, '/'))));
        const Str kept = str_trim_end(name, ". ");
        if (name.length) {
            add_part(&out, kept);
            buf_repeat(&out, '_', name.length - kept.length);
        }
    }
    return buf_cstr(&out);
}

/* Only the last star is ever gone back to, so no pattern takes long. */
bool path_name_matches(Str pattern, Str name)
{
    Str after_star = {0};
    Str left_by_star = {0};
    while (name.length) {
        if (str_starts_with(pattern, STR("*"))) {
            after_star = pattern = str_skip(pattern, 1);
            left_by_star = name;
        } else if (str_starts_with(pattern, STR("?"))) {
            pattern = str_skip(pattern, 1);
            utf8_take_any(&name);
        } else if (pattern.length && pattern.data[0] == name.data[0]) {
            pattern = str_skip(pattern, 1);
            name = str_skip(name, 1);
        } else if (left_by_star.length) {
            utf8_take_any(&left_by_star);
            pattern = after_star;
            name = left_by_star;
        } else {
            return false;
        }
    }
    return !str_trim_start(pattern, "*").length;
}
