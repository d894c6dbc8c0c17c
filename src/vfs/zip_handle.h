/* One opening of a ZIP by libzip, for one thread at a time. It holds the whole directory in memory,
 * and the file itself only while it is awake, so that a run may have thousands. */
#ifndef FNTC_VFS_ZIP_HANDLE_H
#define FNTC_VFS_ZIP_HANDLE_H

#include "base/os.h"

#include <zip.h>

/* libzip takes several times as much memory, before it can be asked how many entries there are. */
enum { LIMIT_ZIP_DIRECTORY_BYTES = 32 << 20 };

typedef struct {
    zip_t *zip; /* NULL until it first wakes */
    zip_source_t *file;
    uint64_t directory_bytes; /* past the limit if that is why it did not wake */
} ZipHandle;

/* Start with all zeros, at an address that lasts. Returns NULL, or what went wrong. */
const char *zip_handle_wake(ZipHandle *handle, Arena *arena, const char *path);
void zip_handle_rest(ZipHandle *handle);
void zip_handle_free(ZipHandle *handle);

const char *zip_problem(Arena *arena, zip_error_t *error);

#endif
