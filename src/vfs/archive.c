#include "vfs/archive.h"

#include "base/bounds.h"
#include "vfs/zip_handle.h"

enum {
    /* Threads share handles once all their copies of the directory come to this. */
    SPARE_DIRECTORY_BYTES = 4 << 20,
};

struct Archive {
    Arena *arena;
    const char *path;
    uint64_t directory_bytes;
    uint64_t dense_bytes; /* in the entries that are packed more densely than deflate can */
    Monitor *monitor;     /* guards what follows */
    VEC(ZipHandle *) idle;
    uint64_t handles_to_spare;
};

bool archive_has_signature(Str head)
{
    return str_starts_with(head, STR("PK\3\4")) || str_starts_with(head, STR("PK\5\6"));
}

static ZipHandle *borrow(Archive *archive)
{
    os_enter(archive->monitor);
    while (!archive->idle.count && !archive->handles_to_spare) {
        os_wait(archive->monitor);
    }
    ZipHandle *handle = NULL;
    if (archive->idle.count) {
        handle = archive->idle.items[--archive->idle.count];
    } else {
        handle = NEW(archive->arena, ZipHandle);
        archive->handles_to_spare--;
    }
    os_leave(archive->monitor);
    return handle;
}

static void give_back(Archive *archive, ZipHandle *handle)
{
    os_enter(archive->monitor);
    VEC_PUSH(archive->arena, &archive->idle, handle);
    os_wake_all(archive->monitor);
    os_leave(archive->monitor);
}

static bool is_dense(const zip_stat_t *status)
{
    return status->size / DENSEST_DEFLATE > status->comp_size;
}

static ArchiveName name_of(zip_t *zip, zip_uint64_t index, Arena *arena)
{
    const char *raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    /* This decodes as CP437 whatever is not marked. */
    const char *strict = zip_get_name(zip, index, ZIP_FL_ENC_STRICT);
    const Str bytes = str_from(str_copy(arena, str_from(raw ? raw : "")));
    return (ArchiveName){bytes, strict && str_is(bytes, strict)};
}

static bool list_entries(Job *job, Archive *archive, zip_t *zip, Arena *scratch,
                         ArchiveNames *names)
{
    const Span at = span_named(job->arena, archive->path);
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    if (!within_limit(job, at, count, LIMIT_ZIP_ENTRIES, "ZIP entries")) {
        return false;
    }
    uint64_t room = os_info(archive->path).size;
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t status = {0};
        zip_stat_index(zip, i, ZIP_FL_ENC_RAW, &status);
        if (status.comp_size > room) {
            diag_help(diag_add(job, RULE_DAMAGED_FILE, at,
                               "the entries of this ZIP archive overlap, or reach past its end"),
                      "ask for it to be packed again");
            return false;
        }
        room -= status.comp_size;
        if (is_dense(&status)) {
            archive->dense_bytes += MIN(status.size, LIMIT_FILE_BYTES);
        }
        VEC_PUSH(scratch, names, name_of(zip, i, scratch));
    }
    return true;
}

bool archive_open(Job *job, const char *path, Archive **archive, Arena *scratch,
                  ArchiveNames *names)
{
    Arena *arena = job->arena;
    *archive = NEW(arena, Archive);
    **archive =
        (Archive){.arena = arena, .path = path, .monitor = os_monitor_new(), .handles_to_spare = 1};
    ZipHandle *handle = borrow(*archive);
    const char *problem = zip_handle_wake(handle, arena, path);
    bool sound = false;
    if (!problem) {
        sound = list_entries(job, *archive, handle->zip, scratch, names);
        (*archive)->directory_bytes = handle->directory_bytes;
        (*archive)->handles_to_spare = SPARE_DIRECTORY_BYTES / MAX(handle->directory_bytes, 1);
        zip_handle_rest(handle);
    } else if (handle->directory_bytes > LIMIT_ZIP_DIRECTORY_BYTES) {
        diag_help(diag_add(job, RULE_LIMIT_EXCEEDED, span_named(arena, path),
                           "the list of this ZIP's entries is longer than the limit of %d bytes",
                           LIMIT_ZIP_DIRECTORY_BYTES),
                  "unpack it, and name the folder");
    } else {
        diag_add(job, RULE_DAMAGED_FILE, span_named(arena, path), "%s", problem);
    }
    give_back(*archive, handle);
    return sound;
}

static const char *inflate_entry(Arena *arena, zip_file_t *file, size_t wanted, uint64_t size,
                                 Str *bytes)
{
    char *data = arena_alloc_raw(arena, wanted);
    size_t done = 0;
    zip_int64_t count = 1;
    for (; done < wanted && count > 0; done += (size_t)MAX(count, 0)) {
        count = zip_fread(file, data + done, wanted - done);
    }
    /* libzip inflates past the declared size, and checks the CRC only on reaching the end. */
    char extra = 0;
    const zip_int64_t beyond = count >= 0 && wanted == size ? zip_fread(file, &extra, 1) : 0;
    if (count < 0 || beyond < 0) {
        return zip_problem(arena, zip_file_get_error(file));
    }
    *bytes = (Str){data, wanted};
    return beyond || done != wanted ? "its size is not what the ZIP archive declares" : NULL;
}

static const char *read_entry(const Archive *archive, zip_t *zip, Arena *arena,
                              const zip_stat_t *status, size_t wanted, Str *bytes)
{
    if (wanted && is_dense(status) && archive->dense_bytes > LIMIT_FONT_BYTES) {
        return str_format(arena,
                          "the ZIP archive packs more than the limit of %d bytes at over %d to 1",
                          LIMIT_FONT_BYTES, DENSEST_DEFLATE);
    }
    zip_file_t *file = zip_fopen_index(zip, status->index, 0);
    if (!file) {
        return zip_problem(arena, zip_get_error(zip));
    }
    const char *problem = inflate_entry(arena, file, wanted, status->size, bytes);
    zip_fclose(file);
    return problem;
}

const char *archive_read(Archive *archive, Arena *arena, size_t index, size_t most, Excess excess,
                         Str *bytes, uint64_t *size)
{
    ZipHandle *handle = borrow(archive);
    const char *problem = zip_handle_wake(handle, arena, archive->path);
    if (!problem) {
        zip_stat_t status;
        if (zip_stat_index(handle->zip, index, ZIP_FL_ENC_RAW, &status) == 0) {
            *size = status.size;
            problem = read_entry(archive, handle->zip, arena, &status,
                                 bytes_to_read(status.size, most, excess), bytes);
        } else {
            problem = zip_problem(arena, zip_get_error(handle->zip));
        }
        zip_handle_rest(handle);
    }
    give_back(archive, handle);
    return problem;
}

uint64_t archive_bytes(const Archive *archive)
{
    /* To find the directory, libzip reads up to this much that it does not keep. */
    enum { TAIL_BYTES = 64 << 10, PER_BYTE = 6 };
    return PER_BYTE * (archive->directory_bytes - MIN(archive->directory_bytes, TAIL_BYTES));
}

void archive_close(Archive *archive)
{
    for (size_t i = 0; i < archive->idle.count; i++) {
        zip_handle_free(archive->idle.items[i]);
    }
    os_monitor_free(archive->monitor);
}

static bool unpack_parts(Job *job, const Source *document, zip_t *zip, bool (*is_wanted)(Str name),
                         ArchiveParts *parts)
{
    Arena *arena = job->arena;
    uint64_t total = 0;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)zip_get_num_entries(zip, 0); i++) {
        zip_stat_t status;
        if (zip_stat_index(zip, i, 0, &status) != 0 || !is_wanted(str_from(status.name))) {
            continue;
        }
        total += MIN(status.size, UINT32_MAX);
        if (!within_limit(job, span_file(document), total, LIMIT_TEXT_BYTES, "bytes of text")) {
            return false;
        }
        Source *part = NEW(arena, Source);
        *part = (Source){.path = str_format(arena, "%s/%s", document->path, status.name),
                         .is_private = document->is_private};
        const char *problem =
            read_entry(&(Archive){0}, zip, arena, &status, (size_t)status.size, &part->bytes);
        if (problem) {
            diag_add(job, RULE_DAMAGED_FILE, span_file(document), "%s", problem);
            return false;
        }
        VEC_PUSH(arena, parts, part);
    }
    return true;
}

bool archive_unpack(Job *job, const Source *document, bool (*is_wanted)(Str name),
                    ArchiveParts *parts)
{
    /* Its directory can be no longer than that. */
    if (!within_limit(job, span_file(document), document->bytes.length, LIMIT_ZIP_DIRECTORY_BYTES,
                      "bytes in a document")) {
        return false;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *bytes = allocated(
        zip_source_buffer_create(document->bytes.data, document->bytes.length, 0, &error));
    zip_t *zip = zip_open_from_source(bytes, ZIP_RDONLY, &error);
    const bool is_sound = zip && unpack_parts(job, document, zip, is_wanted, parts);
    if (zip) {
        zip_discard(zip);
    } else {
        diag_add(job, RULE_DAMAGED_FILE, span_file(document), "%s",
                 zip_problem(job->arena, &error));
        zip_source_free(bytes);
    }
    zip_error_fini(&error);
    return is_sound;
}
