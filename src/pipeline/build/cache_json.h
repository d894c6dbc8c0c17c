/* What a font's conversion read and said, to JSON and back. Paths are kept relative to the font's
 * folder. The JSON may be a stranger's. */
#ifndef FNTC_PIPELINE_BUILD_CACHE_JSON_H
#define FNTC_PIPELINE_BUILD_CACHE_JSON_H

#include "pipeline/convert/batch.h"
#include "syntax/json.h"

typedef struct {
    Arena *arena;
    const char *folder;
    bool is_reading;
    bool is_sound; /* cleared by what would not come back as it is */
} CacheCoder;

/* An array that is being written or read, item by item. */
typedef struct {
    CacheCoder *coder;
    json_t *array;
    size_t next;
} CacheRecord;

typedef struct {
    StringList reads;
    SoughtList sought;
    StringList outputs; /* their names */
} CacheFiles;

/* These serve both ways: they write what they are given, or else read it and are given zeros. */
CacheFiles cache_code_files(CacheRecord *entry, const CacheFiles *given);
/* `result` has its input and its files in any case. */
void cache_code_result(CacheRecord *entry, FontResult *result);

#endif
