#include "base/windows/wide.h"

#include "base/path.h"

#include <errno.h>
#include <string.h>

const wchar_t *wide_from(Arena *arena, Str text)
{
    /* No character takes more units than bytes. */
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, text.length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text.data, (int)text.length, wide, (int)text.length);
    return wide;
}

const char *wide_to_utf8(Arena *arena, const wchar_t *text)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = NEW_ARRAY(arena, char, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

size_t os_root_length(const char *path)
{
    if (path[0] != '/') {
        return path_is_absolute(path) ? strlen("C:/") : 0;
    }
    if (path[1] != '/' || !path[2] || path[2] == '/') {
        return 1;
    }
    Str rest = str_from(path + 2);
    str_split(&rest, '/'); /* the server */
    str_split(&rest, '/'); /* its share */
    return strlen(path) - rest.length;
}

const char *plain_path(Arena *arena, const char *path)
{
    const Str text = str_from(path_with_slashes(arena, str_from(path)));
    const Str network = STR("//?/UNC/");
    if (str_starts_with(text, network)) {
        return str_format(arena, "//%s", text.data + network.length);
    }
    const Str local = str_without_prefix(text, STR("//?/"));
    return path_is_absolute(local.data) ? local.data : text.data;
}

const char *full_path(Arena *arena, const char *path)
{
    const wchar_t *wide = wide_from(arena, str_from(path));
    const DWORD size = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = NEW_ARRAY(arena, wchar_t, size + 1);
    GetFullPathNameW(wide, size, full, NULL);
    return plain_path(arena, wide_to_utf8(arena, full));
}

const char *os_library_path(Arena *arena, const char *path)
{
    /* Windows is asked only for the start, as it would drop a last dot and make `aux` a device. */
    const size_t root = os_root_length(path);
    if (root <= 1) {
        path = str_format(arena, "%s/%s", full_path(arena, root ? "/" : "."), path);
    }
    path = path_normal(arena, str_from(path));
    char *native = path[0] == '/' ? str_format(arena, "//?/UNC%s", path + 1)
                                  : str_format(arena, "//?/%s", path);
    for (char *slash = strchr(native, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\';
    }
    /* After a colon would come the name of a hidden stream. No name may hold `|`. */
    for (char *colon = strchr(native + strlen("//?/C:"), ':'); colon; colon = strchr(colon, ':')) {
        *colon = '|';
    }
    return native;
}

const wchar_t *wide_path(Arena *arena, const char *path)
{
    return wide_from(arena, str_from(os_library_path(arena, path)));
}

OsError checked(BOOL succeeded)
{
    static const struct {
        DWORD code;
        OsError error;
    } known[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},    {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_DISK_FULL, ENOSPC},         {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_BROKEN_PIPE, EPIPE},        {ERROR_NO_DATA, EPIPE},
        {ERROR_PIPE_NOT_CONNECTED, EPIPE}, {ERROR_OPERATION_ABORTED, EINTR},
        {ERROR_SHARING_VIOLATION, EBUSY},  {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},
    };
    if (succeeded) {
        return 0;
    }
    const DWORD code = GetLastError();
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].code == code) {
            return known[i].error;
        }
    }
    return code ? -(OsError)LOWORD(code) : EIO;
}

const char *system_error_text(Arena *arena, OsError error)
{
    switch (error) {
    case EBUSY:
        return "another program has it open; close the game or editor that uses it, and try again";
    case ENOTSUP:
        return "operation not supported";
    case -ERROR_FILE_READ_ONLY:
        return "it is marked read-only; clear that in its properties";
    case -ERROR_INVALID_NAME:
        return "it has a name that Windows does not allow";
    default:
        break;
    }
    if (error > 0) {
        return strerror(error); /* NOLINT(concurrency-mt-unsafe): each thread has its own here. */
    }
    wchar_t text[512] = L"unknown error";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, (DWORD)-error, 0, text, COUNT_OF(text), NULL);
    return str_copy(arena, str_trim_end(str_from(wide_to_utf8(arena, text)), ". \r\n"));
}
