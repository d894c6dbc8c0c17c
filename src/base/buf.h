/* Bytes that grow at the end. Start with `Buf out = {.arena = arena}`. */
#ifndef FNTC_BASE_BUF_H
#define FNTC_BASE_BUF_H

#include "base/str.h"

typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Buf;

/* Makes room for `count` more bytes. Growing in steps would leave the smaller blocks behind. */
void buf_reserve(Buf *buf, size_t count);

/* Adds `count` bytes for the caller to fill. One more always stays free for buf_cstr. */
static inline uint8_t *buf_extend(Buf *buf, size_t count)
{
    if (buf->length + count >= buf->capacity) {
        buf_reserve(buf, count);
    }
    buf->length += count;
    return (uint8_t *)buf->data + buf->length - count;
}

static inline void buf_byte(Buf *buf, uint32_t byte)
{
    *buf_extend(buf, 1) = (uint8_t)byte;
}

void buf_add(Buf *buf, Str bytes);
void buf_text(Buf *buf, const char *text);
void buf_repeat(Buf *buf, uint32_t byte, size_t count);
void buf_decimal(Buf *buf, int64_t value);
void buf_printf(Buf *buf, const char *format, ...) PRINTF_LIKE(2, 3);
/* The low `size` bytes of `value`, least significant first. */
void buf_le(Buf *buf, uint32_t value, size_t size);
void buf_be32(Buf *buf, uint32_t value);
/* Adds `bytes` as a zlib stream. They must lie outside the buffer. */
void buf_deflate(Buf *buf, Str bytes, int level);

/* Gives back the room that is not used. The buffer must not be touched again. */
Str buf_finish(Buf *buf);
/* These stay valid until the buffer grows. */
Str buf_str(const Buf *buf);
const char *buf_cstr(Buf *buf);

#endif
