/* X11 fonts as they are shipped and saved, made fit for FreeType. */
#include "truetype/face.h"

#include "base/bounds.h"
#include "base/cursor.h"
#include "vfs/foreign.h"

#include <libdeflate.h>

/* FreeType takes a BDF neither with a byte order mark nor without its last line feed. */
static Str tidy_bdf(Arena *arena, Str bytes)
{
    const Str text = str_without_prefix(bytes, STR(UTF8_BOM));
    if (text.data[text.length - 1] == '\n') {
        return text;
    }
    Buf ended = {.arena = arena};
    buf_add(&ended, text);
    buf_byte(&ended, '\n');
    return buf_finish(&ended);
}

static bool refuse_gzip(Job *job, const Source *source)
{
    diag_help(diag_add(job, RULE_DAMAGED_FILE, span_file(source),
                       "this gzip file is cut short, damaged or too large"),
              "restore it from its source");
    return false;
}

/* FreeType would inflate the file from its start again for each glyph that lies before the last. */
static bool unpack_gzip(Job *job, const Source *source, Str *bytes)
{
    const Str packed = source->bytes;
    Cursor trailer = cursor_at(packed, packed.length - MIN(packed.length, sizeof(uint32_t)));
    const uint32_t size = cursor_u32(&trailer);
    if (size / DENSEST_DEFLATE > packed.length || size > LIMIT_FILE_BYTES) {
        return refuse_gzip(job, source);
    }
    if (!job_reserve(job, span_file(source), size)) {
        return false;
    }
    char *data = arena_alloc_raw(job->arena, size);
    struct libdeflate_decompressor *inflater = allocated(libdeflate_alloc_decompressor());
    const enum libdeflate_result result =
        libdeflate_gzip_decompress(inflater, packed.data, packed.length, data, size, NULL);
    libdeflate_free_decompressor(inflater);
    *bytes = (Str){data, size};
    return result == LIBDEFLATE_SUCCESS || refuse_gzip(job, source);
}

bool unwrap_font(Job *job, const Source *source, Str *bytes)
{
    if (str_starts_with(source->bytes, STR(GZIP_SIGNATURE))) {
        return unpack_gzip(job, source, bytes);
    }
    *bytes = is_bdf(source->bytes) ? tidy_bdf(job->arena, source->bytes) : source->bytes;
    return true;
}
