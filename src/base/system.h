/* What os.c, which all systems share, needs from the folders posix/ and windows/. Nothing else
 * includes this. */
#ifndef FNTC_BASE_SYSTEM_H
#define FNTC_BASE_SYSTEM_H

#include "base/os.h"

typedef enum { OPEN_TO_READ, OPEN_NEW, OPEN_DEVICE } OpenMode;

OsError system_open(const char *path, OpenMode mode, OsHandle *file);
OsError system_describe(OsHandle file, FileInfo *info);
/* These two may move fewer bytes than asked for. */
OsError system_read(OsHandle file, char *data, size_t size, size_t *count);
OsError system_write(OsHandle file, Str bytes, size_t *count);
OsError system_flush(OsHandle file);
OsError system_close(OsHandle file);
/* The handle of stdout or stderr. */
OsHandle system_stream(FILE *stream);
bool system_is_terminal(FILE *stream);

/* Gives the new `file` at `path` the owner and permissions of an old one, as far as the user may.
 */
void system_inherit(OsHandle file, const char *path, const char *old_path);
/* Gives a file a second name, where that can stand for a copy. */
bool system_link(const char *from, const char *to);
/* EBUSY if another holds the lock. Closing the handle ends it. */
OsError system_try_lock(const char *folder, OsHandle *lock);

/* In any letter case, and without a full stop. */
const char *system_error_text(Arena *arena, OsError error);
void system_sleep(uint32_t milliseconds);

#endif
