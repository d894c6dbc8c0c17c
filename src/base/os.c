/* POSIX, with the few BSD calls that Linux, macOS and Cygwin share. */
#define _DEFAULT_SOURCE /* NOLINT: the C library reserves this name for us to define */

#include "base/os.h"

#include "base/path.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

struct Thread {
    pthread_t handle;
};

/* A signal handler has nowhere else to write. */
static atomic_int deferred_signal;

static OsError checked(int result)
{
    return result < 0 ? errno : 0;
}

const char *os_error_text(Arena *arena, OsError error)
{
    char text[128] = "unknown error";
    (void)strerror_r(error, text, sizeof text);
    return str_format(arena, "%s%s", str_lower(arena, (Str){text, 1}), text + 1);
}

static FileInfo info_from(const struct stat *status)
{
    FileInfo info = {FILE_SPECIAL,
                     (uint64_t)status->st_size,
                     {(uint64_t)status->st_dev, (uint64_t)status->st_ino}};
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
    const bool exists = stat(path_or_dot(path), &status) == 0 || lstat(path, &status) == 0;
    return exists ? info_from(&status) : (FileInfo){0};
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

static OsError read_open_file(Arena *arena, int file, size_t most, Excess excess, Str *bytes,
                              FileInfo *info)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        return errno;
    }
    *info = info_from(&status);
    if (info->kind != FILE_REGULAR) {
        return info->kind == FILE_FOLDER ? EISDIR : ENOTSUP;
    }
    const size_t wanted = bytes_to_read(info->size, most, excess);
    char *data = arena_alloc_raw(arena, wanted);
    for (size_t done = 0; done < wanted;) {
        const ssize_t count = read(file, data + done, wanted - done);
        if (count <= 0) {
            return count ? errno : EIO;
        }
        done += (size_t)count;
    }
    *bytes = (Str){data, wanted};
    return 0;
}

OsError os_read(Arena *arena, const char *path, size_t most, Excess excess, Str *bytes,
                FileInfo *info)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0) {
        return errno;
    }
    const OsError error = read_open_file(arena, file, most, excess, bytes, info);
    close(file);
    return error;
}

/* Ctrl-C cuts short a write that waits for a pipe's reader. */
static OsError write_all(int file, Str bytes)
{
    while (bytes.length) {
        const ssize_t count = write(file, bytes.data, bytes.length);
        if (count < 0) {
            return errno;
        }
        bytes = str_skip(bytes, (size_t)count);
        if (bytes.length && os_interrupted()) {
            return EINTR;
        }
    }
    return 0;
}

OsError os_print(FILE *stream, Str bytes)
{
    return write_all(fileno(stream), bytes);
}

static OsError write_and_close(int file, Str bytes, bool flush)
{
    OsError error = write_all(file, bytes);
    if (flush && !error) {
        error = checked(fsync(file));
    }
    const OsError closing = checked(close(file));
    return error ? error : closing;
}

/* Only root may give a file away, but a member of the old group may keep that. */
static void take_owner_and_mode(int file, const struct stat *old)
{
    mode_t mode = old->st_mode & 07777;
    if (fchown(file, old->st_uid, old->st_gid) != 0) {
        mode &= ~(mode_t)S_ISUID;
        if (fchown(file, (uid_t)-1, old->st_gid) != 0) {
            mode &= ~(mode_t)S_ISGID;
        }
    }
    (void)fchmod(file, mode);
}

OsError os_create(const char *path, Str bytes, const char *replaces)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        return errno;
    }
    struct stat old;
    if (replaces && stat(replaces, &old) == 0) {
        take_owner_and_mode(file, &old);
    }
    const OsError error = write_and_close(file, bytes, replaces != NULL);
    if (error) {
        unlink(path);
    }
    return error;
}

OsError os_write_special(const char *path, Str bytes)
{
    const int file = open(path, O_WRONLY);
    return file < 0 ? errno : write_and_close(file, bytes, false);
}

OsError os_rename(const char *from, const char *to)
{
    return checked(rename(from, to));
}

OsError os_link(const char *from, const char *to)
{
    return checked(link(from, to));
}

OsError os_back_up(const char *path, const char *backup)
{
    if (link(path, backup) == 0) {
        return 0;
    }
    /* FAT and many shared folders have no hard links. */
    Arena *scratch = arena_new();
    Str bytes = STR("");
    FileInfo info;
    OsError error = os_read(scratch, path, SIZE_MAX, EXCESS_READ_START, &bytes, &info);
    if (!error) {
        error = os_create(backup, bytes, path);
    }
    arena_free(scratch);
    return error;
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

const char *os_temporary_folder(void)
{
    const char *chosen = os_environment("TMPDIR");
    return chosen ? chosen : "/tmp";
}

FolderLock os_lock_folder(const char *path, bool wait)
{
    const int handle = open(path_or_dot(path), O_RDONLY | O_DIRECTORY);
    if (handle < 0) {
        return (FolderLock){handle, false};
    }
    /* Asks again and again, since a signal would wake only one of the threads that wait. */
    while (flock(handle, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || !wait || os_interrupted()) {
            return (FolderLock){handle, false};
        }
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    return (FolderLock){handle, true};
}

void os_unlock_folder(FolderLock lock)
{
    if (lock.handle >= 0) {
        close(lock.handle);
    }
}

Monitor *os_monitor_new(void)
{
    Monitor *monitor = allocated(malloc(sizeof *monitor));
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void os_monitor_free(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void os_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void os_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

void os_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

Thread *os_thread_start(void *(*run)(void *), void *context)
{
    /* The default stack is as small as 128 KiB on some systems, too little for FreeType. */
    enum { STACK_BYTES = 2 << 20 };
    Thread *thread = allocated(malloc(sizeof *thread));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread->handle, &attributes, run, context) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void os_thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void os_yield(void)
{
    sched_yield();
}

uint32_t os_core_count(void)
{
    return (uint32_t)clamp(sysconf(_SC_NPROCESSORS_ONLN), 1, INT32_MAX);
}

AnyFunction *os_library_function(const char *soname, const char *name)
{
    void *library = dlopen(soname, RTLD_LAZY);
    const union {
        void *object;
        AnyFunction *function;
    } address = {library ? dlsym(library, name) : NULL};
    if (!address.object) {
        (void)fprintf(stderr, "fntc: error: %s", dlerror());
        os_die("\n");
    }
    return address.function;
}

void os_call_alone(AnyFunction *function)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    function();
    pthread_mutex_unlock(&turn);
}

void os_expect_use(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    const size_t lead = (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE) % HUGE_PAGE;
    if (size >= lead + HUGE_PAGE) {
        (void)madvise((char *)memory + lead, (size - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)size;
#endif
}

void os_start(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

static void defer_signal(int number)
{
    atomic_store(&deferred_signal, number);
}

void os_defer_interrupts(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    /* Without SA_RESTART, so that a wait for a pipe ends. */
    struct sigaction defer = {.sa_flags = 0};
    defer.sa_handler = defer_signal;
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old;
        /* What nohup or a shell set to be ignored stays ignored. */
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(signals[i], &defer, NULL);
        }
    }
}

bool os_interrupted(void)
{
    return atomic_load(&deferred_signal) != 0;
}

void os_obey_interrupt(void)
{
    const int number = atomic_load(&deferred_signal);
    if (number) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

void os_die(const char *message)
{
    (void)fputs(message, stderr);
    _Exit(2);
}

bool os_is_terminal(FILE *stream)
{
    const char *term = os_environment("TERM");
    return isatty(fileno(stream)) && !(term && strcmp(term, "dumb") == 0);
}

uint32_t os_terminal_columns(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

const char *os_environment(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

uint64_t os_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}
