/* Every call to the operating system is made behind this header: in posix/ or windows/, with what
 * both share in os.c. On every system, text is UTF-8 and paths have `/` between their parts. */
#ifndef FNTC_BASE_OS_H
#define FNTC_BASE_OS_H

#include "base/str.h"

#include <stdio.h>

/* Zero, an errno value, or a negative code of the system's own. */
typedef int OsError;
typedef intptr_t OsHandle;

typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

/* Equal for all names of one file. */
typedef struct {
    uint64_t device, inode;
} FileId;

typedef struct {
    FileKind kind;
    uint64_t size;
    FileId id;
} FileInfo;

typedef struct {
    const char *name;
    FileKind kind; /* of a link's target */
    bool is_link;  /* or a junction */
} FolderEntry;

typedef VEC(FolderEntry) FolderEntries;

const char *os_error_text(Arena *arena, OsError error);

/* The length of `/`, and on Windows also of `C:/` or `//server/share/`; 0 for a relative path. */
size_t os_root_length(const char *path);
/* The path in the form for a library that opens the file itself. */
const char *os_library_path(Arena *arena, const char *path);

/* Follows links. A link or a drive letter that leads nowhere is FILE_SPECIAL. */
FileInfo os_info(const char *path);
/* The absolute path without links, or NULL if nothing is there. */
const char *os_real_path(Arena *arena, const char *path);
OsError os_list(Arena *arena, const char *folder, FolderEntries *entries);
/* What to read of a file that is longer than wanted. */
typedef enum { EXCESS_READ_START, EXCESS_READ_NOTHING } Excess;

static inline size_t bytes_to_read(uint64_t size, size_t most, Excess excess)
{
    if (size <= most) {
        return (size_t)size;
    }
    return excess == EXCESS_READ_START ? most : 0;
}

/* Reads a regular file of up to `most` bytes, and tells how long it is. */
OsError os_read(Arena *arena, const char *path, size_t most, Excess excess, Str *bytes,
                FileInfo *info);

/* Writes a new file. If it is going to take the place of the file `replaces`, it gets that one's
 * owner and permissions and is flushed to the disk. On failure nothing is left. */
OsError os_create(const char *path, Str bytes, const char *replaces);
/* Atomic; replaces `to`. */
OsError os_rename(const char *from, const char *to);
/* Keeps a file's content under a second name, from which os_rename can bring it back. */
OsError os_back_up(const char *original, const char *backup);
/* Removes a file or an empty folder. */
OsError os_remove(const char *path);
OsError os_make_folder(const char *path);
/* Makes a new folder whose path starts with `prefix`. */
OsError os_make_unique_folder(Arena *arena, const char *prefix, const char **path);
/* Writes to a device or pipe, such as /dev/stdout. */
OsError os_write_special(const char *path, Str bytes);
/* Writes to stdout or stderr, unbuffered. Nothing else may: a Windows console needs it. */
OsError os_print(FILE *stream, Str bytes);

/* An advisory lock on a folder, which ends with the process at the latest. */
typedef struct {
    OsHandle handle;
    bool held;
} FolderLock;

/* Ctrl-C ends the wait, so ask os_interrupted() before going on. Some disks have no locks. */
FolderLock os_lock_folder(const char *path, bool wait);
void os_unlock_folder(FolderLock lock);

/* A mutex with its condition variable. */
typedef struct Monitor Monitor;
Monitor *os_monitor_new(void);
void os_monitor_free(Monitor *monitor);
void os_enter(Monitor *monitor);
void os_leave(Monitor *monitor);
void os_wait(Monitor *monitor);
void os_wake_all(Monitor *monitor);

typedef struct Thread Thread;
/* NULL if the system has no thread to give. */
Thread *os_thread_start(void *(*run)(void *), void *context);
void os_thread_join(Thread *thread);
void os_yield(void);
uint32_t os_core_count(void);

typedef void AnyFunction(void);
/* Calls a library's set-up while no other thread does. */
void os_call_alone(AnyFunction *function);

/* Says that a large block is about to be filled, so that it may be backed by large pages. */
void os_expect_use(void *memory, size_t size);
/* The same for this thread's heap. That is quicker for many fonts, but takes megabytes more. */
void os_expect_busy_heap(void);
/* Hands back to the system the memory that was freed, and that each thread keeps for itself. */
void os_return_memory(void);

/* Returns the words after the program's name, and NULL. From now on a closed pipe and an oversized
 * file are errors of the write, not the end of the process. */
char **os_start(Arena *arena, int argc, char **argv);
/* A word of the command line that is a path, in the form that the rest of the program takes. */
const char *os_typed_path(Arena *arena, const char *word);
/* Adds the paths that `*` and `?` stand for, where the shell leaves that to the program; or else
 * the path itself. */
void os_expand(Arena *arena, const char *path, StringList *paths);
/* A path in the quotes of this system's shells. */
const char *os_quoted(Arena *arena, const char *word);

/* From now on Ctrl-C and its kin only set os_interrupted(), so that the run can clean up. */
void os_defer_interrupts(void);
bool os_interrupted(void);
/* Leaves the terminal as it was. If a signal was deferred, ends the process by it. */
void os_finish(void);
_Noreturn void os_die(const char *message);

bool os_is_terminal(FILE *stream);
uint32_t os_terminal_columns(FILE *stream);
/* Whether the window will close with the program, as after a double click. */
bool os_has_own_window(void);
/* In such a window, waits for a key. */
void os_hold_window(void);

/* NULL if unset or empty. */
const char *os_environment(const char *name);
uint64_t os_milliseconds(void);

#endif
