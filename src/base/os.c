/* The part of os.h that all systems share. */
#include "base/os.h"

#include "base/system.h"

#include <errno.h>
#include <stdlib.h>

const char *os_error_text(Arena *arena, OsError error)
{
    const Str text = str_from(system_error_text(arena, error));
    return str_format(arena, "%s%.*s", str_lower(arena, str_slice(text, 0, 1)),
                      STR_ARG(str_skip(text, 1)));
}

static OsError read_open_file(Arena *arena, OsHandle file, size_t most, Excess excess, Str *bytes,
                              FileInfo *info)
{
    OsError error = system_describe(file, info);
    if (error) {
        return error;
    }
    if (info->kind != FILE_REGULAR) {
        return info->kind == FILE_FOLDER ? EISDIR : ENOTSUP;
    }
    const size_t wanted = bytes_to_read(info->size, most, excess);
    char *data = arena_alloc_raw(arena, wanted);
    for (size_t done = 0; done < wanted;) {
        size_t count = 0;
        error = system_read(file, data + done, wanted - done, &count);
        if (error || !count) {
            return error ? error : EIO;
        }
        done += count;
    }
    *bytes = (Str){data, wanted};
    return 0;
}

OsError os_read(Arena *arena, const char *path, size_t most, Excess excess, Str *bytes,
                FileInfo *info)
{
    OsHandle file = 0;
    OsError error = system_open(path, OPEN_TO_READ, &file);
    if (!error) {
        error = read_open_file(arena, file, most, excess, bytes, info);
        system_close(file);
    }
    return error;
}

/* Ctrl-C cuts short a write that waits for a pipe's reader. */
static OsError write_all(OsHandle file, Str bytes)
{
    while (bytes.length) {
        size_t count = 0;
        const OsError error = system_write(file, bytes, &count);
        if (error) {
            return error;
        }
        bytes = str_skip(bytes, count);
        if (bytes.length && os_interrupted()) {
            return EINTR;
        }
    }
    return 0;
}

static OsError write_and_close(OsHandle file, Str bytes, bool flush)
{
    OsError error = write_all(file, bytes);
    if (flush && !error) {
        error = system_flush(file);
    }
    const OsError closing = system_close(file);
    return error ? error : closing;
}

OsError os_create(const char *path, Str bytes, const char *replaces)
{
    OsHandle file = 0;
    OsError error = system_open(path, OPEN_NEW, &file);
    if (error) {
        return error;
    }
    if (replaces) {
        system_inherit(file, path, replaces);
    }
    error = write_and_close(file, bytes, replaces != NULL);
    if (error) {
        os_remove(path);
    }
    return error;
}

OsError os_write_special(const char *path, Str bytes)
{
    OsHandle file = 0;
    const OsError error = system_open(path, OPEN_DEVICE, &file);
    return error ? error : write_and_close(file, bytes, false);
}

OsError os_print(FILE *stream, Str bytes)
{
    return write_all(system_stream(stream), bytes);
}

OsError os_back_up(const char *original, const char *backup)
{
    if (system_link(original, backup)) {
        return 0;
    }
    Arena *scratch = arena_new();
    Str bytes = STR("");
    FileInfo info;
    OsError error = os_read(scratch, original, SIZE_MAX, EXCESS_READ_START, &bytes, &info);
    if (!error) {
        error = os_create(backup, bytes, original);
    }
    arena_free(scratch);
    return error;
}

FolderLock os_lock_folder(const char *path, bool wait)
{
    FolderLock lock = {0};
    OsError error = system_try_lock(path, &lock.handle);
    /* Asks again and again, since Ctrl-C would wake only one of the threads that wait. */
    while (error == EBUSY && wait && !os_interrupted()) {
        system_sleep(2);
        error = system_try_lock(path, &lock.handle);
    }
    lock.held = !error;
    return lock;
}

void os_unlock_folder(FolderLock lock)
{
    if (lock.held) {
        system_close(lock.handle);
    }
}

void os_die(const char *message)
{
    os_print(stderr, str_from(message));
    _Exit(2);
}

bool os_is_terminal(FILE *stream)
{
    const char *term = os_environment("TERM");
    const bool is_dumb = term && str_is(str_from(term), "dumb");
    return !is_dumb && system_is_terminal(stream);
}

const char *os_environment(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}
