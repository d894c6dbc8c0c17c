/* Between the program's UTF-8 and errno values, and the UTF-16 and error codes of Windows. */
#ifndef FNTC_BASE_WINDOWS_WIDE_H
#define FNTC_BASE_WINDOWS_WIDE_H

#include "base/system.h"

#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

const wchar_t *wide_from(Arena *arena, Str text);
const char *wide_to_utf8(Arena *arena, const wchar_t *text);

/* Absolute and with the prefix `\\?\`, so that it may be long, and no name in it is a device. */
const wchar_t *wide_path(Arena *arena, const char *path);
/* With `/`, and without that prefix. */
const char *plain_path(Arena *arena, const char *path);
/* What Windows makes of a path such as `.` or `D:font.def`. */
const char *full_path(Arena *arena, const char *path);

/* Zero if a call succeeded, or else why it failed. */
OsError checked(BOOL succeeded);

static inline HANDLE handle_of(OsHandle handle)
{
    return (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr): a handle is no address. */
}

/* system_write for a console, a pipe or NUL. */
OsError device_write(HANDLE device, Str bytes, size_t *count);
/* The first thread calls this, before any other runs. */
void console_start(void);

#endif
