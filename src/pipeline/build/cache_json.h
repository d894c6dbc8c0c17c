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
} MemoCoder;

json_t *memo_encode_path(MemoCoder *coder, const char *path);
json_t *memo_encode_result(MemoCoder *coder, const FontResult *result);

const char *memo_decode_text(MemoCoder *coder, const json_t *value);
const char *memo_decode_path(MemoCoder *coder, const json_t *value);
/* `result` has its files. */
void memo_decode_result(MemoCoder *coder, const json_t *value, FontResult *result);

#endif
