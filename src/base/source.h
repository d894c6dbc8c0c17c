/* A file's bytes, and places in them. */
#ifndef FNTC_BASE_SOURCE_H
#define FNTC_BASE_SOURCE_H

#include "base/os.h"

typedef struct Source {
    const char *path;
    Str bytes;
    bool binary;
    const char *archive;        /* the ZIP that holds it, or NULL */
    struct CachedFile *shelved; /* NULL, or where it waits for other fonts */
    bool is_repeat;             /* an earlier font named it too */
    bool is_private; /* it lies outside the project that led to it, so its text is not shown or
                        fixed */
    FileId id;       /* on disk, of the file or its archive */
    /* The file that holds this one, as a FNT holds its text. Lines count from the part's start. */
    const struct Source *container;
} Source;

/* The file on disk that holds it. */
static inline const char *source_file(const Source *source)
{
    return source->archive ? source->archive : source->path;
}

/* A part of a source. With `text.data` NULL it is the source as a whole; all zeros is nowhere. */
typedef struct {
    const Source *source;
    Str text;
} Span;

static inline Span span_file(const Source *source)
{
    return (Span){source, {NULL, 0}};
}

static inline Span span_at(const Source *source, uint64_t offset)
{
    return (Span){source, str_slice(source->bytes, (size_t)MIN(offset, SIZE_MAX), 0)};
}

static inline size_t span_offset(Span span)
{
    return span.text.data ? (size_t)(span.text.data - span.source->bytes.data) : 0;
}

/* For messages about a path that was not read. */
static inline Span span_named(Arena *arena, const char *path)
{
    Source *source = NEW(arena, Source);
    *source = (Source){.path = path, .bytes = STR(""), .binary = true};
    return span_file(source);
}

#endif
