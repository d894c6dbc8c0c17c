/* Files and folders in POSIX, with the few BSD calls that Linux, macOS and Cygwin share. */
#define _DEFAULT_SOURCE /* NOLINT: the C library reserves this name for us to define */

#include "base/path.h"
#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static OsError checked(int result)
{
    return result < 0 ? errno : 0;
}

const char *system_error_text(Arena *arena, OsError error)
{
    char text[128] = "unknown error";
    (void)strerror_r(error, text, sizeof text);
    return str_copy(arena, str_from(text));
}

size_t os_root_length(const char *path)
{
    return path[0] == '/' ? 1 : 0;
}

const char *os_library_path(Arena *arena, const char *path)
{
    (void)arena;
    return path;
}

static FileInfo info_from(const struct stat *status)
{
    FileInfo info = {.kind = FILE_SPECIAL,
                     .size = (uint64_t)status->st_size,
                     .id = {(uint64_t)status->st_dev, (uint64_t)status->st_ino}};
    if (S_ISREG(status->st_mode)) {
        info.kind = FILE_REGULAR;
    } else if (S_ISDIR(status->st_mode)) {
        info.kind = FILE_FOLDER;
    }
    return info;
}

FileInfo os_info(const char *path)
{
    struct stat status;
    if (lstat(path_or_dot(path), &status) != 0) {
        return (FileInfo){0};
    }
    struct stat target;
    const bool leads_on = S_ISLNK(status.st_mode) && stat(path, &target) == 0;
    return info_from(leads_on ? &target : &status);
}

const char *os_real_path(Arena *arena, const char *path)
{
    char *real = realpath(path_or_dot(path), NULL);
    const char *copy = real ? str_copy(arena, str_from(real)) : NULL;
    free(real);
    return copy;
}

static FolderEntry entry_from(Arena *arena, const char *folder, const struct dirent *found)
{
    FolderEntry entry = {.name = str_copy(arena, str_from(found->d_name))};
    if (found->d_type == DT_REG || found->d_type == DT_DIR) {
        entry.kind = found->d_type == DT_REG ? FILE_REGULAR : FILE_FOLDER;
        return entry;
    }
    const char *path = path_join(arena, folder, entry.name);
    struct stat status;
    entry.is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    entry.kind = os_info(path).kind;
    return entry;
}

OsError os_list(Arena *arena, const char *folder, FolderEntries *entries)
{
    DIR *listing = opendir(path_or_dot(folder));
    if (!listing) {
        return errno;
    }
    for (const struct dirent *found = readdir(listing); found; found = readdir(listing)) {
        if (strcmp(found->d_name, ".") != 0 && strcmp(found->d_name, "..") != 0) {
            VEC_PUSH(arena, entries, entry_from(arena, folder, found));
        }
    }
    return checked(closedir(listing));
}

OsError system_open(const char *path, OpenMode mode, OsHandle *file)
{
    static const int flags[] = {
        /* Without O_NONBLOCK, opening a named pipe would wait for ever. */
        [OPEN_TO_READ] = O_RDONLY | O_NONBLOCK,
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_DEVICE] = O_WRONLY,
    };
    *file = open(path, flags[mode], 0666);
    return checked((int)*file);
}

OsError system_describe(OsHandle file, FileInfo *info)
{
    struct stat status;
    if (fstat((int)file, &status) != 0) {
        return errno;
    }
    *info = info_from(&status);
    return 0;
}

static OsError counted(ssize_t result, size_t *count)
{
    *count = (size_t)MAX(result, 0);
    return result < 0 ? errno : 0;
}

OsError system_read(OsHandle file, char *data, size_t size, size_t *count)
{
    return counted(read((int)file, data, size), count);
}

OsError system_write(OsHandle file, Str bytes, size_t *count)
{
    return counted(write((int)file, bytes.data, bytes.length), count);
}

OsError system_flush(OsHandle file)
{
    return checked(fsync((int)file));
}

OsError system_close(OsHandle file)
{
    return checked(close((int)file));
}

OsHandle system_stream(FILE *stream)
{
    return fileno(stream);
}

/* Only root may give a file away, but a member of the old group may keep that. */
void system_inherit(OsHandle file, const char *path, const char *old_path)
{
    (void)path;
    struct stat old;
    if (stat(old_path, &old) != 0) {
        return;
    }
    mode_t mode = old.st_mode & 07777;
    if (fchown((int)file, old.st_uid, old.st_gid) != 0) {
        mode &= ~(mode_t)S_ISUID;
        if (fchown((int)file, (uid_t)-1, old.st_gid) != 0) {
            mode &= ~(mode_t)S_ISGID;
        }
    }
    (void)fchmod((int)file, mode);
}

/* FAT and many shared folders have no hard links. */
bool system_link(const char *from, const char *to)
{
    return link(from, to) == 0;
}

OsError os_rename(const char *from, const char *to)
{
    return checked(rename(from, to));
}

OsError os_remove(const char *path)
{
    return checked(remove(path));
}

OsError os_make_folder(const char *path)
{
    return checked(mkdir(path, 0777));
}

OsError os_make_unique_folder(Arena *arena, const char *prefix, const char **path)
{
    *path = mkdtemp(str_format(arena, "%sXXXXXX", prefix));
    return *path ? 0 : errno;
}

static int lock_at_once(int handle)
{
#ifdef __EMSCRIPTEN__
    /* Its flock does nothing. This call reaches the script that runs the program. */
    return fcntl(handle, F_SETLK, &(struct flock){.l_type = F_WRLCK});
#else
    return flock(handle, LOCK_EX | LOCK_NB);
#endif
}

OsError system_try_lock(const char *folder, OsHandle *lock)
{
    const int handle = open(path_or_dot(folder), O_RDONLY | O_DIRECTORY);
    if (handle < 0) {
        return errno;
    }
    const OsError error = checked(lock_at_once(handle));
    if (error) {
        close(handle);
    }
    *lock = handle;
    return error == EWOULDBLOCK ? EBUSY : error;
}
