/* The IDAT chunks are: zlib's header; a part of the deflate stream for each strip; the stream's end
 * and its checksum. A strip's first row has no filter, so that it does not need the one above. */
#include "layout/png_strips.h"

#include "base/cursor.h"
#include "image/png.h"
#include "image/png_filter.h"
#include "image/png_write.h"
#include "layout/deflate_parts.h"

#include <libdeflate.h>

#define ZLIB_HEADER "\x78\x01"

enum { STRIP_BYTES = 64 << 10, LEAST_ROWS = 16, STRIPS_PER_THREAD = 4 };

typedef struct {
    Str part;
    uint32_t adler;
    bool is_accepted;
} PngStrip;

static uint64_t row_bytes(const Image *shape)
{
    return 1 + (uint64_t)shape->width * image_pixel_size(shape);
}

static uint32_t rows_per_strip(const Image *shape)
{
    return (uint32_t)MAX(STRIP_BYTES / row_bytes(shape), LEAST_ROWS);
}

static size_t strip_count(const Image *shape)
{
    return (size_t)divide_up(shape->height, rows_per_strip(shape));
}

static uint32_t strip_top(const Image *shape, size_t index)
{
    return (uint32_t)index * rows_per_strip(shape);
}

static uint32_t strip_height(const Image *shape, size_t index)
{
    return MIN(rows_per_strip(shape), shape->height - strip_top(shape, index));
}

static uint32_t adler_of(Str bytes)
{
    return libdeflate_adler32(1, bytes.data, bytes.length);
}

/* The data of the last IDAT chunk. Adler-32 is a sum of the bytes and a sum of those sums, so the
 * strips' own add up. */
static Str stream_end(Arena *arena, const Image *shape, const PngStrip *strips)
{
    enum { MODULUS = 65521 };
    uint64_t sum = 1, sum_of_sums = 0;
    for (size_t i = 0; i < strip_count(shape); i++) {
        const uint64_t length = row_bytes(shape) * strip_height(shape, i);
        const uint64_t before = sum + MODULUS - 1;
        sum_of_sums = (sum_of_sums + (strips[i].adler >> 16) + length * before) % MODULUS;
        sum = (before + (strips[i].adler & UINT16_MAX)) % MODULUS;
    }
    Buf end = {.arena = arena};
    buf_add(&end, STR(DEFLATE_END));
    buf_be32(&end, (uint32_t)(sum_of_sums << 16 | sum));
    return buf_str(&end);
}

typedef struct {
    const Image *shape;
    StripPainter *paint;
    const void *context;
    PngStrip *strips;
    size_t first; /* of the strips that are being made together */
    Arena *parts; /* holds theirs */
} StripWriter;

static void write_strip(void *context, size_t offset)
{
    const StripWriter *writer = context;
    const size_t index = writer->first + offset;
    Arena *scratch = arena_new();
    const Image *shape = writer->shape;
    const Image strip =
        png_canvas(scratch, shape->width, strip_height(shape, index), shape->palette);
    writer->paint(writer->context, &strip, strip_top(shape, index));
    png_filter_rows(&strip);
    const Str part = deflate_part(scratch, png_rows(&strip));
    writer->strips[index] =
        (PngStrip){.part = {arena_copy(writer->parts, part.data, part.length), part.length},
                   .adler = adler_of(png_rows(&strip))};
    arena_free(scratch);
}

Str png_encode_strips(const Job *job, const Image *shape, StripPainter *paint, const void *context)
{
    const size_t count = strip_count(shape);
    const size_t together = (size_t)pool_threads(job->pool) * STRIPS_PER_THREAD;
    Arena *scratch = arena_new();
    StripWriter writer = {.shape = shape,
                          .paint = paint,
                          .context = context,
                          .strips = NEW_ARRAY(scratch, PngStrip, count)};
    Buf out = {.arena = job->arena};
    buf_reserve(&out, (size_t)(row_bytes(shape) * shape->height / 2));
    png_add_header(&out, shape, PALETTE_SIZE);
    png_add_chunk(&out, "IDAT", STR(ZLIB_HEADER));
    for (; writer.first < count; writer.first += together) {
        const size_t end = MIN(writer.first + together, count);
        writer.parts = arena_new();
        pool_for(job->pool, end - writer.first, write_strip, &writer);
        for (size_t i = writer.first; i < end; i++) {
            png_add_chunk(&out, "IDAT", writer.strips[i].part);
        }
        arena_free(writer.parts);
    }
    png_add_chunk(&out, "IDAT", stream_end(scratch, shape, writer.strips));
    png_add_chunk(&out, "IEND", STR(""));
    arena_free(scratch);
    return buf_finish(&out);
}

typedef struct {
    Cursor in;
    Image shape;
    StripJudge *judge;
    const void *context;
    PngStrip *strips;
} StripReader;

/* The data of the next chunk. If that is damaged or of another type, the cursor is overrun. */
static Str take_chunk(Cursor *in, const char *type)
{
    const Str chunk = cursor_take(in, (uint64_t)cursor_be32(in) + 4);
    const uint32_t crc = cursor_be32(in);
    if (!str_starts_with(chunk, str_from(type)) ||
        crc != libdeflate_crc32(0, chunk.data, chunk.length)) {
        in->overrun = true;
    }
    return str_skip(chunk, 4);
}

static bool read_palette(Arena *arena, StripReader *reader)
{
    const Str rgb = take_chunk(&reader->in, "PLTE");
    const Str alphas = take_chunk(&reader->in, "tRNS");
    if (alphas.length != PALETTE_SIZE || rgb.length != 3 * alphas.length) {
        return false;
    }
    Palette *palette = NEW(arena, Palette);
    for (size_t i = 0; i < alphas.length; i++) {
        const char *colour = rgb.data + 3 * i;
        palette->colours[i] = RGBA(colour[0], colour[1], colour[2], alphas.data[i]);
    }
    reader->shape.palette = palette;
    return true;
}

static bool read_header(Arena *arena, StripReader *reader)
{
    if (!str_equal(cursor_take(&reader->in, sizeof PNG_SIGNATURE - 1), STR(PNG_SIGNATURE))) {
        return false;
    }
    Cursor header = cursor_at(take_chunk(&reader->in, "IHDR"), 0);
    reader->shape.width = cursor_be32(&header);
    reader->shape.height = cursor_be32(&header);
    /* Eight bits, the type, and no interlacing. */
    const Str kind = cursor_take(&header, cursor_left(&header));
    const bool is_indexed = str_equal(kind, STR("\x08\3\0\0\0"));
    const bool is_known =
        is_indexed ? read_palette(arena, reader) : str_equal(kind, STR("\x08\6\0\0\0"));
    return is_known && str_equal(take_chunk(&reader->in, "IDAT"), STR(ZLIB_HEADER));
}

static void judge_strip(void *context, size_t index)
{
    const StripReader *reader = context;
    const Image *shape = &reader->shape;
    PngStrip *stored = &reader->strips[index];
    Arena *scratch = arena_new();
    const Image strip =
        png_canvas(scratch, shape->width, strip_height(shape, index), shape->palette);
    const Str rows = png_rows(&strip);
    uint8_t *first_filter = strip.pixels - 1;
    if (inflate_part(scratch, stored->part, first_filter, rows.length) && !*first_filter) {
        stored->adler = adler_of(rows);
        stored->is_accepted = png_unfilter(scratch, &strip) &&
                              reader->judge(reader->context, &strip, strip_top(shape, index));
    }
    arena_free(scratch);
}

static bool judge_strips(const Job *job, Arena *scratch, StripReader *reader)
{
    Cursor *in = &reader->in;
    if (!read_header(scratch, reader)) {
        return false;
    }
    const size_t count = strip_count(&reader->shape);
    reader->strips = NEW_ARRAY(scratch, PngStrip, count);
    for (size_t i = 0; i < count; i++) {
        reader->strips[i].part = take_chunk(in, "IDAT");
    }
    const Str end = take_chunk(in, "IDAT");
    if (take_chunk(in, "IEND").length || in->overrun) {
        return false;
    }
    pool_for(job->pool, count, judge_strip, reader);
    for (size_t i = 0; i < count; i++) {
        if (!reader->strips[i].is_accepted) {
            return false;
        }
    }
    return str_equal(end, stream_end(scratch, &reader->shape, reader->strips));
}

bool png_judge_strips(const Job *job, Str file, StripJudge *judge, const void *context)
{
    Arena *scratch = arena_new();
    StripReader reader = {.in = cursor_at(file, 0), .judge = judge, .context = context};
    const bool is_accepted = judge_strips(job, scratch, &reader);
    arena_free(scratch);
    return is_accepted;
}
