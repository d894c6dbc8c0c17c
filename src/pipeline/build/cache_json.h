/* What a font's conversion said, to JSON and back. Paths are kept relative to the font's folder.
 * The JSON may be a stranger's. */
#ifndef FNTC_PIPELINE_BUILD_CACHE_JSON_H
#define FNTC_PIPELINE_BUILD_CACHE_JSON_H

#include "pipeline/convert/batch.h"
#include "syntax/json.h"

typedef struct {
    Arena *arena;
    const char *folder;
    bool is_sound; /* cleared by what would not come back as it is */
} CacheCoder;

json_t *cache_encode_path(CacheCoder *coder, const char *path);
json_t *cache_encode_result(CacheCoder *coder, const FontResult *result);

const char *cache_decode_text(CacheCoder *coder, const json_t *value);
const char *cache_decode_path(CacheCoder *coder, const json_t *value);
/* `result` has its files. */
void cache_decode_result(CacheCoder *coder, const json_t *value, FontResult *result);

#endif
