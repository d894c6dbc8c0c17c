/* Bounded reads of binary data. Past the end a cursor yields zeros and remembers it, so callers
 * check `overrun` once per record. */
#ifndef FNTC_BASE_CURSOR_H
#define FNTC_BASE_CURSOR_H

#include "base/str.h"

typedef struct {
    Str bytes;
    size_t at;
    bool overrun;
} Cursor;

static inline Cursor cursor_at(Str bytes, uint64_t offset)
{
    return (Cursor){bytes, (size_t)MIN(offset, bytes.length), offset > bytes.length};
}

static inline size_t cursor_left(const Cursor *in)
{
    return in->bytes.length - in->at;
}

static inline uint8_t cursor_u8(Cursor *in)
{
    if (in->at < in->bytes.length) {
        return (uint8_t)in->bytes.data[in->at++];
    }
    in->overrun = true;
    return 0;
}

/* An unsigned number of `size` bytes, least significant first. */
static inline uint32_t cursor_le(Cursor *in, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint32_t)cursor_u8(in) << 8 * i;
    }
    return value;
}

static inline uint16_t cursor_u16(Cursor *in)
{
    return (uint16_t)cursor_le(in, 2);
}

static inline int16_t cursor_i16(Cursor *in)
{
    return (int16_t)cursor_le(in, 2);
}

static inline uint32_t cursor_u32(Cursor *in)
{
    return cursor_le(in, 4);
}

static inline uint32_t cursor_be16(Cursor *in)
{
    const uint32_t high = cursor_u8(in);
    return high << 8 | cursor_u8(in);
}

static inline uint32_t cursor_be32(Cursor *in)
{
    const uint32_t high = cursor_be16(in);
    return high << 16 | cursor_be16(in);
}

/* The next `length` bytes, or as many as there are. */
static inline Str cursor_take(Cursor *in, uint64_t length)
{
    if (length > cursor_left(in)) {
        in->overrun = true;
    }
    const Str part = str_slice(in->bytes, in->at, (size_t)MIN(length, cursor_left(in)));
    in->at += part.length;
    return part;
}

#endif
