/* libdeflate writes only whole streams. But one that has a single block can be made to go on: its
 * first bit marks that block as the last, and an empty stored block leads on to a whole byte. */
#include "layout/deflate_parts.h"

#include "base/buf.h"

#include <libdeflate.h>

/* At its fastest level, libdeflate makes one block of so much. */
enum { LEVEL = 1, BLOCK_BYTES = 32 << 10 };
/* A stored block starts with three clear bits, and its lengths follow at the next whole byte. */
enum { LAST_BLOCK = 0x01, TOP_THREE_BITS = 0xE0 };
#define EMPTY_LENGTHS "\0\0\xFF\xFF"

typedef struct {
    struct libdeflate_compressor *compressor;
    uint8_t *trial; /* room for a block's bytes */
    Buf out;
} PartWriter;

static bool inflates_exactly(Str stream, void *bytes, size_t size)
{
    struct libdeflate_decompressor *inflater = allocated(libdeflate_alloc_decompressor());
    size_t taken = 0;
    const enum libdeflate_result result = libdeflate_deflate_decompress_ex(
        inflater, stream.data, stream.length, bytes, size, &taken, NULL);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS && taken == stream.length;
}

/* Clear bits at the end of the block from `start` on may be unused, or be part of its last code.
 * Only reading it tells. */
static bool has_three_unused_bits(PartWriter *writer, size_t start, size_t size)
{
    Buf *out = &writer->out;
    const size_t end = out->length;
    if ((uint8_t)out->data[end - 1] & TOP_THREE_BITS) {
        return false;
    }
    buf_add(out, STR(EMPTY_LENGTHS DEFLATE_END));
    const bool fits = inflates_exactly(str_skip(buf_str(out), start), writer->trial, size);
    out->length = end;
    return fits;
}

/* False, with nothing added, if libdeflate makes several blocks of the bytes. */
static bool add_block(PartWriter *writer, Str bytes)
{
    Buf *out = &writer->out;
    const size_t start = out->length;
    const size_t room = libdeflate_deflate_compress_bound(writer->compressor, bytes.length);
    uint8_t *block = buf_extend(out, room);
    const size_t length =
        libdeflate_deflate_compress(writer->compressor, bytes.data, bytes.length, block, room);
    if (!(block[0] & LAST_BLOCK)) {
        out->length = start;
        return false;
    }
    out->length = start + length;
    block[0] ^= LAST_BLOCK;
    if (!has_three_unused_bits(writer, start, bytes.length)) {
        buf_byte(out, 0);
    }
    buf_add(out, STR(EMPTY_LENGTHS));
    return true;
}

Str deflate_part(Arena *scratch, Str bytes)
{
    PartWriter writer = {.compressor = allocated(libdeflate_alloc_compressor(LEVEL)),
                         .trial = arena_alloc_raw(scratch, BLOCK_BYTES),
                         .out = {.arena = scratch}};
    buf_reserve(&writer.out, bytes.length + BLOCK_BYTES);
    for (size_t most = BLOCK_BYTES; bytes.length;) {
        const Str block = str_slice(bytes, 0, most);
        if (add_block(&writer, block)) {
            bytes = str_skip(bytes, block.length);
        } else {
            most = (size_t)divide_up(block.length, 2);
        }
    }
    libdeflate_free_compressor(writer.compressor);
    return buf_str(&writer.out);
}

bool inflate_part(Arena *scratch, Str part, void *bytes, size_t size)
{
    Buf stream = {.arena = scratch};
    buf_add(&stream, part);
    buf_add(&stream, STR(DEFLATE_END));
    return inflates_exactly(buf_str(&stream), bytes, size);
}
