#include "vfs/zip_handle.h"

const char *zip_problem(Arena *arena, zip_error_t *error)
{
    if (zip_error_code_zip(error) == ZIP_ER_COMPNOTSUPP) {
        return "the ZIP archive packs it by a method that fntc lacks";
    }
    return str_format(arena, "the ZIP archive cannot be read (%s)", zip_error_strerror(error));
}

static zip_int64_t read_file(ZipHandle *handle, void *data, zip_uint64_t length)
{
    if (!handle->zip) {
        handle->directory_bytes += length;
    }
    if (handle->directory_bytes > LIMIT_ZIP_DIRECTORY_BYTES) {
        return -1;
    }
    return zip_source_read(handle->file, data, length);
}

/* Hands libzip's requests on to the file, which is opened and closed without its knowing. */
static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    ZipHandle *handle = context;
    const zip_source_args_seek_t *seek = data;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return read_file(handle, data, length);
    case ZIP_SOURCE_SEEK:
        return zip_source_seek(handle->file, seek->offset, seek->whence);
    case ZIP_SOURCE_TELL:
        return zip_source_tell(handle->file);
    case ZIP_SOURCE_STAT:
        return zip_source_stat(handle->file, data);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(zip_source_error(handle->file), data, length);
    default:
        return 0;
    }
}

static const char *read_directory(ZipHandle *handle, Arena *arena)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = allocated(zip_source_function_create(serve, handle, &error));
    handle->directory_bytes = 0;
    handle->zip = zip_open_from_source(source, ZIP_RDONLY, &error);
    const char *problem = NULL;
    if (!handle->zip) {
        problem = zip_problem(arena, &error);
        zip_source_free(source);
        zip_handle_rest(handle);
    }
    zip_error_fini(&error);
    return problem;
}

static const char *name_file(ZipHandle *handle, Arena *arena, const char *path)
{
    zip_error_t error;
    zip_error_init(&error);
    handle->file = zip_source_file_create(os_library_path(arena, path), 0, -1, &error);
    const char *problem = handle->file ? NULL : zip_problem(arena, &error);
    zip_error_fini(&error);
    return problem;
}

const char *zip_handle_wake(ZipHandle *handle, Arena *arena, const char *path)
{
    const char *problem = handle->file ? NULL : name_file(handle, arena, path);
    if (problem) {
        return problem;
    }
    if (zip_source_open(handle->file) != 0) {
        return zip_problem(arena, zip_source_error(handle->file));
    }
    return handle->zip ? NULL : read_directory(handle, arena);
}

void zip_handle_rest(ZipHandle *handle)
{
    zip_source_close(handle->file);
}

void zip_handle_free(ZipHandle *handle)
{
    zip_discard(handle->zip);
    zip_source_free(handle->file);
}
