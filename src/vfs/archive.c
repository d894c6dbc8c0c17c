#include "vfs/archive.h"

#include "base/bounds.h"
#include "base/lazy.h"

#include <zip.h>

#define LIBZIP(name) (LAZY(ZIP_SONAME, name))

/* A libzip handle serves one thread at a time, and opening one reads the whole directory, so
 * handles are kept for the next reader. */
struct Archive {
    Arena *arena;
    const char *path;
    Monitor *monitor;
    VEC(zip_t *) idle;
};

bool archive_has_signature(Str head)
{
    return str_starts_with(head, STR("PK\3\4")) || str_starts_with(head, STR("PK\5\6"));
}

static const char *describe(Arena *arena, zip_error_t *error)
{
    return str_format(arena, "the ZIP archive cannot be read (%s)",
                      LIBZIP(zip_error_strerror)(error));
}

static const char *borrow(Archive *archive, Arena *arena, zip_t **zip)
{
    os_enter(archive->monitor);
    int code = 0;
    *zip = archive->idle.count ? archive->idle.items[--archive->idle.count]
                               : LIBZIP(zip_open)(archive->path, ZIP_RDONLY, &code);
    os_leave(archive->monitor);
    if (*zip) {
        return NULL;
    }
    zip_error_t error;
    LIBZIP(zip_error_init_with_code)(&error, code);
    const char *problem = describe(arena, &error);
    LIBZIP(zip_error_fini)(&error);
    return problem;
}

static void give_back(Archive *archive, zip_t *zip)
{
    os_enter(archive->monitor);
    VEC_PUSH(archive->arena, &archive->idle, zip);
    os_leave(archive->monitor);
}

bool archive_open(Job *job, const char *path, Archive **archive, StringList *names)
{
    Arena *arena = job->arena;
    const Span at = span_named(arena, path);
    *archive = NEW(arena, Archive);
    **archive = (Archive){.arena = arena, .path = path, .monitor = os_monitor_new()};
    zip_t *zip = NULL;
    const char *problem = borrow(*archive, arena, &zip);
    if (problem) {
        diag_add(job, RULE_DAMAGED_FILE, at, "%s", problem);
        return false;
    }
    const zip_uint64_t count = (zip_uint64_t)LIBZIP(zip_get_num_entries)(zip, 0);
    bool sound = within_limit(job, at, count, LIMIT_ZIP_ENTRIES, "ZIP entries");
    for (zip_uint64_t i = 0; i < count && sound; i++) {
        const char *stored = LIBZIP(zip_get_name)(zip, i, ZIP_FL_ENC_GUESS);
        const Str name = str_from(stored ? stored : "");
        VEC_PUSH(arena, names, str_copy(arena, name));
        sound = within_limit(job, at, str_count_byte(name, '/') + str_count_byte(name, '\\'),
                             LIMIT_NESTING, "levels of folders");
    }
    give_back(*archive, zip);
    return sound;
}

static const char *inflate_entry(Arena *arena, zip_file_t *file, size_t wanted, uint64_t size,
                                 Str *bytes)
{

    char *data = arena_alloc_raw(arena, wanted);
    size_t done = 0;
    zip_int64_t count = 1;
    for (; done < wanted && count > 0; done += (size_t)MAX(count, 0)) {
        count = LIBZIP(zip_fread)(file, data + done, wanted - done);
    }
    /* libzip inflates past the declared size, and checks the CRC only on reaching the end. */
    char extra = 0;
    const zip_int64_t beyond =
        count >= 0 && wanted == size ? LIBZIP(zip_fread)(file, &extra, 1) : 0;
    if (count < 0 || beyond < 0) {
        return describe(arena, LIBZIP(zip_file_get_error)(file));
    }
    *bytes = (Str){data, wanted};
    return beyond || done != wanted ? "its size is not what the ZIP archive declares" : NULL;
}

const char *archive_read(Archive *archive, Arena *arena, size_t index, size_t most, Excess excess,
                         Str *bytes, uint64_t *size)
{
    zip_t *zip = NULL;
    const char *problem = borrow(archive, arena, &zip);
    if (problem) {
        return problem;
    }
    zip_stat_t status;
    zip_file_t *file = LIBZIP(zip_stat_index)(zip, index, 0, &status) == 0
                           ? LIBZIP(zip_fopen_index)(zip, index, 0)
                           : NULL;
    if (file) {
        *size = status.size;
        problem = inflate_entry(arena, file, bytes_to_read(status.size, most, excess), status.size,
                                bytes);
        LIBZIP(zip_fclose)(file);
    } else {
        problem = describe(arena, LIBZIP(zip_get_error)(zip));
    }
    give_back(archive, zip);
    return problem;
}

void archive_close(Archive *archive)
{
    for (size_t i = 0; i < archive->idle.count; i++) {
        LIBZIP(zip_discard)(archive->idle.items[i]);
    }
    os_monitor_free(archive->monitor);
}
