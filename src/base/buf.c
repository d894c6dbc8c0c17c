#include "base/buf.h"

#include <libdeflate.h>
#include <string.h>

void buf_reserve(Buf *buf, size_t count)
{
    if (buf->length + count >= buf->capacity) {
        const size_t capacity = MAX(buf->capacity * 2, buf->length + count + 64);
        buf->data = arena_resize(buf->arena, buf->data, buf->capacity, capacity);
        buf->capacity = capacity;
    }
}

void buf_add(Buf *buf, Str bytes)
{
    if (bytes.length) {
        memcpy(buf_extend(buf, bytes.length), bytes.data, bytes.length);
    }
}

void buf_text(Buf *buf, const char *text)
{
    buf_add(buf, str_from(text));
}

void buf_repeat(Buf *buf, uint32_t byte, size_t count)
{
    memset(buf_extend(buf, count), (uint8_t)byte, count);
}

void buf_decimal(Buf *buf, int64_t value)
{
    if (value < 0) {
        buf_byte(buf, '-');
    }
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t count = 1;
    for (uint64_t power = 10; power <= size; power *= 10) {
        count++;
    }
    uint8_t *digits = buf_extend(buf, count);
    for (; count; size /= 10) {
        digits[--count] = (uint8_t)('0' + size % 10);
    }
}

void buf_printf(Buf *buf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_text(buf, str_vformat(buf->arena, format, arguments));
    va_end(arguments);
}

void buf_le(Buf *buf, uint32_t value, size_t size)
{
    uint8_t *bytes = buf_extend(buf, size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

void buf_be32(Buf *buf, uint32_t value)
{
    for (int32_t shift = 24; shift >= 0; shift -= 8) {
        buf_byte(buf, value >> shift);
    }
}

void buf_deflate(Buf *buf, Str bytes, int level)
{
    struct libdeflate_compressor *compressor = allocated(libdeflate_alloc_compressor(level));
    const size_t room = libdeflate_zlib_compress_bound(compressor, bytes.length);
    uint8_t *packed = buf_extend(buf, room);
    buf->length -=
        room - libdeflate_zlib_compress(compressor, bytes.data, bytes.length, packed, room);
    libdeflate_free_compressor(compressor);
}

Str buf_finish(Buf *buf)
{
    return (Str){arena_resize(buf->arena, buf->data, buf->capacity, buf->length), buf->length};
}

Str buf_str(const Buf *buf)
{
    return buf->data ? (Str){buf->data, buf->length} : STR("");
}

const char *buf_cstr(Buf *buf)
{
    *buf_extend(buf, 0) = '\0';
    return buf->data;
}
