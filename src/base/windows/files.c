/* Files and folders on Windows. */
#include "base/buf.h"
#include "base/path.h"
#include "base/table.h"
#include "base/windows/wide.h"

#include <errno.h>
#include <inttypes.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    /* One call moves less than 4 GB, and far less over some networks. */
    MOST_AT_ONCE = 16 << 20,
};

/* Only a whole path names a device, as in `-o NUL`. */
static bool is_device(const char *path)
{
    return str_is_nocase(str_from(path), "nul") || str_is_nocase(str_from(path), "con");
}

/* Explorer could neither open nor delete what has such a name. */
static OsError check_new_name(const char *path)
{
    return path_name_is_reserved(path_name(path)) ? -ERROR_INVALID_NAME : 0;
}

typedef struct {
    DWORD access, sharing, disposition, flags;
} Opening;

static OsError open_as(const char *path, Opening how, OsHandle *file)
{
    Arena *scratch = arena_new();
    const wchar_t *wide =
        is_device(path) ? wide_from(scratch, str_from(path)) : wide_path(scratch, path);
    HANDLE handle = CreateFileW(wide, how.access, how.sharing, NULL, how.disposition,
                                how.flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const OsError error = checked(handle != INVALID_HANDLE_VALUE);
    *file = (OsHandle)handle;
    arena_free(scratch);
    return error;
}

/* This works whoever else has the file open. */
static OsError open_to_look(const char *path, DWORD flags, OsHandle *file)
{
    const Opening how = {.sharing = SHARE_ALL, .disposition = OPEN_EXISTING, .flags = flags};
    return open_as(path, how, file);
}

OsError system_open(const char *path, OpenMode mode, OsHandle *file)
{
    Opening how = {.access = GENERIC_WRITE, .sharing = SHARE_ALL, .disposition = OPEN_EXISTING};
    if (mode == OPEN_TO_READ) {
        how.access = GENERIC_READ;
    } else if (mode == OPEN_NEW) {
        how.disposition = CREATE_NEW;
    }
    const OsError error = mode == OPEN_NEW ? check_new_name(path) : 0;
    return error ? error : open_as(path, how, file);
}

/* Without links, and in the letter case that the disk has. */
static const char *final_path(Arena *arena, OsHandle file)
{
    const DWORD size = GetFinalPathNameByHandleW(handle_of(file), NULL, 0, 0);
    wchar_t *path = NEW_ARRAY(arena, wchar_t, size + 1);
    if (!GetFinalPathNameByHandleW(handle_of(file), path, size + 1, 0)) {
        return NULL;
    }
    return path_normal(arena, str_from(plain_path(arena, wide_to_utf8(arena, path))));
}

/* Some shared folders and cloud drives give all files the number 0. */
static uint64_t number_from_path(OsHandle file)
{
    Arena *scratch = arena_new();
    const char *path = final_path(scratch, file);
    const uint64_t number = path ? hash_bytes(str_from(path), 0) : 0;
    arena_free(scratch);
    return number;
}

static FileKind kind_from(DWORD attributes)
{
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

OsError system_describe(OsHandle file, FileInfo *info)
{
    *info = (FileInfo){.kind = FILE_SPECIAL};
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) {
        return 0;
    }
    BY_HANDLE_FILE_INFORMATION about;
    const OsError error = checked(GetFileInformationByHandle(handle_of(file), &about));
    if (error) {
        return error;
    }
    const uint64_t number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow;
    *info = (FileInfo){
        .kind = kind_from(about.dwFileAttributes),
        .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
        .id = {about.dwVolumeSerialNumber, number ? number : number_from_path(file)},
    };
    return 0;
}

OsError system_read(OsHandle file, char *data, size_t size, size_t *count)
{
    DWORD done = 0;
    const BOOL read = ReadFile(handle_of(file), data, (DWORD)MIN(size, MOST_AT_ONCE), &done, NULL);
    *count = done;
    return checked(read);
}

OsError system_write(OsHandle file, Str bytes, size_t *count)
{
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) {
        return device_write(handle_of(file), bytes, count);
    }
    DWORD done = 0;
    const BOOL written =
        WriteFile(handle_of(file), bytes.data, (DWORD)MIN(bytes.length, MOST_AT_ONCE), &done, NULL);
    *count = done;
    return checked(written);
}

OsError system_flush(OsHandle file)
{
    return checked(FlushFileBuffers(handle_of(file)));
}

OsError system_close(OsHandle file)
{
    return checked(CloseHandle(handle_of(file)));
}

FileInfo os_info(const char *path)
{
    FileInfo info = {.kind = FILE_SPECIAL};
    OsHandle file = 0;
    if (is_device(path)) {
        return info;
    }
    if (!open_to_look(path, 0, &file)) {
        system_describe(file, &info);
        system_close(file);
    } else if (!open_to_look(path, FILE_FLAG_OPEN_REPARSE_POINT, &file)) {
        system_close(file);
    } else if (!path[0] || path[os_root_length(path)]) {
        info.kind = FILE_ABSENT;
    }
    return info;
}

/* Windows knows no final path on some RAM disks, nor wine if it is long. It is then that of a
 * folder above, provided that no link lies between. */
const char *os_real_path(Arena *arena, const char *path)
{
    const char *below = "";
    OsHandle file = 0;
    while (!open_to_look(path, 0, &file)) {
        const char *real = final_path(arena, file);
        system_close(file);
        if (real) {
            return path_join(arena, real, below);
        }
        if (GetFileAttributesW(wide_path(arena, path)) & FILE_ATTRIBUTE_REPARSE_POINT) {
            return NULL;
        }
        path = plain_path(arena, os_library_path(arena, path));
        if (!path_name(path)[0]) {
            return path_join(arena, path, below);
        }
        below = path_join(arena, path_name(path), below);
        path = path_folder(arena, path);
    }
    return NULL;
}

static FolderEntry entry_from(Arena *arena, const char *folder, const WIN32_FIND_DATAW *found)
{
    FolderEntry entry = {.name = wide_to_utf8(arena, found->cFileName),
                         .kind = kind_from(found->dwFileAttributes)};
    /* OneDrive's files are reparse points too, but stand for no other name. wine has no tags. */
    const DWORD tag = found->dwReserved0;
    if (found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        (!tag || IsReparseTagNameSurrogate(tag))) {
        entry.is_link = true;
        entry.kind = os_info(path_join(arena, folder, entry.name)).kind;
    }
    return entry;
}

OsError os_list(Arena *arena, const char *folder, FolderEntries *entries)
{
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileExW(wide_path(arena, path_join(arena, folder, "*")),
                                      FindExInfoBasic, &found, FindExSearchNameMatch, NULL, 0);
    if (listing == INVALID_HANDLE_VALUE) {
        /* An empty drive does not even have `.`. */
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : checked(FALSE);
    }
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0) {
            VEC_PUSH(arena, entries, entry_from(arena, folder, &found));
        }
    } while (FindNextFileW(listing, &found));
    const OsError error = checked(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(listing);
    return error;
}

enum {
    OWNER_AND_RIGHTS =
        OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION
};

/* Empty on a disk that has no owners. */
static Buf security_of(Arena *arena, const wchar_t *path)
{
    Buf descriptor = {.arena = arena};
    DWORD size = 0;
    GetFileSecurityW(path, OWNER_AND_RIGHTS, NULL, 0, &size);
    if (size &&
        !GetFileSecurityW(path, OWNER_AND_RIGHTS, buf_extend(&descriptor, size), size, &size)) {
        descriptor.length = 0;
    }
    return descriptor;
}

/* Only an administrator may give a file away, but its owner may set who else can use it. */
static void copy_security(Arena *arena, const wchar_t *from, const wchar_t *to)
{
    const Buf wanted = security_of(arena, from);
    const Buf inherited = security_of(arena, to);
    const bool differs = wanted.length && !str_equal(buf_str(&wanted), buf_str(&inherited));
    if (differs && !SetFileSecurityW(to, OWNER_AND_RIGHTS, wanted.data)) {
        SetFileSecurityW(to, DACL_SECURITY_INFORMATION, wanted.data);
    }
}

void system_inherit(OsHandle file, const char *path, const char *old_path)
{
    (void)file;
    Arena *scratch = arena_new();
    const wchar_t *old = wide_path(scratch, old_path);
    const DWORD attributes = GetFileAttributesW(old);
    /* A read-only file is not replaced, and a read-only copy could not be cleared away. */
    if (!(attributes & FILE_ATTRIBUTE_READONLY)) {
        const wchar_t *own = wide_path(scratch, path);
        SetFileAttributesW(own, FILE_ATTRIBUTE_ARCHIVE | (attributes & FILE_ATTRIBUTE_HIDDEN));
        copy_security(scratch, old, own);
    }
    arena_free(scratch);
}

/* While a game holds a file open, a second name for it could not be removed. */
bool system_link(const char *from, const char *to)
{
    (void)from;
    (void)to;
    return false;
}

/* Windows says "access denied" for more than a lack of rights. */
static OsError cause_of_denial(Arena *arena, const char *path)
{
    const DWORD attributes = GetFileAttributesW(wide_path(arena, path));
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return EACCES;
    }
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return EISDIR;
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        return -ERROR_FILE_READ_ONLY;
    }
    OsHandle file = 0;
    const Opening alone = {.access = GENERIC_READ, .disposition = OPEN_EXISTING};
    const OsError error = open_as(path, alone, &file);
    if (!error) {
        system_close(file);
    }
    return error == EBUSY ? EBUSY : EACCES;
}

static OsError try_rename(const char *from, const char *to)
{
    Arena *scratch = arena_new();
    OsError error = checked(
        MoveFileExW(wide_path(scratch, from), wide_path(scratch, to), MOVEFILE_REPLACE_EXISTING));
    if (error == EACCES) {
        error = cause_of_denial(scratch, to);
    }
    arena_free(scratch);
    return error;
}

/* Virus scanners and the search index hold each new file for a moment. */
static bool wait_for_release(OsError error, uint32_t *waited)
{
    enum { STEP_MILLISECONDS = 20, MOST_MILLISECONDS = 500 };
    if ((error != EBUSY && error != EACCES) || *waited >= MOST_MILLISECONDS) {
        return false;
    }
    system_sleep(STEP_MILLISECONDS);
    *waited += STEP_MILLISECONDS;
    return true;
}

OsError os_rename(const char *from, const char *to)
{
    OsError error = check_new_name(to);
    if (error) {
        return error;
    }
    uint32_t waited = 0;
    do {
        error = try_rename(from, to);
    } while (wait_for_release(error, &waited));
    return error;
}

OsError os_remove(const char *path)
{
    Arena *scratch = arena_new();
    const wchar_t *wide = wide_path(scratch, path);
    const bool is_folder = kind_from(GetFileAttributesW(wide)) == FILE_FOLDER;
    OsError error = 0;
    uint32_t waited = 0;
    do {
        error = checked(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    } while (wait_for_release(error, &waited));
    arena_free(scratch);
    return error;
}

OsError os_make_folder(const char *path)
{
    Arena *scratch = arena_new();
    OsError error = check_new_name(path_normal(scratch, str_from(path)));
    if (!error) {
        error = checked(CreateDirectoryW(wide_path(scratch, path), NULL));
    }
    arena_free(scratch);
    return error;
}

OsError os_make_unique_folder(Arena *arena, const char *prefix, const char **path)
{
    OsError error = EEXIST;
    for (uint32_t tries = 0; error == EEXIST; tries++) {
        *path = str_format(arena, "%s%lu-%" PRIu32, prefix, GetCurrentProcessId(), tries);
        error = os_make_folder(*path);
    }
    if (error) {
        *path = NULL;
    }
    return error;
}

/* A folder cannot be locked. Its lock is an event that is named after it, and that exists as long
 * as its maker holds it. */
OsError system_try_lock(const char *folder, OsHandle *lock)
{
    const FileInfo info = os_info(folder);
    if (info.kind != FILE_FOLDER) {
        return ENOTDIR;
    }
    char name[64];
    (void)snprintf(name, sizeof name, "Global\\fntc-%" PRIx64 "-%" PRIx64, info.id.device,
                   info.id.inode);
    SetLastError(0);
    HANDLE event = CreateEventA(NULL, TRUE, FALSE, name);
    const OsError error = checked(event && GetLastError() != ERROR_ALREADY_EXISTS);
    if (event && error) {
        CloseHandle(event);
    }
    *lock = (OsHandle)event;
    /* Another user's event cannot even be opened. */
    return error == EEXIST || error == EACCES ? EBUSY : error;
}
