/* Nearly all pixels in fonts come as 8-bit palette or RGBA PNGs that are not interlaced. libdeflate
 * inflates those several times as fast as libpng can with zlib. */
#include "base/buf.h"
#include "base/cursor.h"
#include "image/png.h"

#include <libdeflate.h>
#include <stdlib.h>

typedef enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH } Filter;

/* The data of all IDAT chunks; empty if one is cut short or damaged. */
static Str gather_data(Arena *arena, Str file)
{
    Cursor in = cursor_at(file, sizeof PNG_SIGNATURE - 1);
    Str first = {0};
    Buf joined = {.arena = arena};
    while (cursor_left(&in)) {
        const Str chunk = cursor_take(&in, (uint64_t)cursor_be32(&in) + 4);
        const uint32_t crc = cursor_be32(&in);
        if (!str_starts_with(chunk, STR("IDAT"))) {
            if (first.data) {
                break;
            }
        } else if (in.overrun || crc != libdeflate_crc32(0, chunk.data, chunk.length)) {
            return STR("");
        } else if (!first.data) {
            first = str_skip(chunk, 4);
        } else {
            if (!joined.length) {
                buf_add(&joined, first);
            }
            buf_add(&joined, str_skip(chunk, 4));
        }
    }
    return joined.length || !first.data ? buf_str(&joined) : first;
}

static inline uint8_t paeth(int16_t left, int16_t above, int16_t corner)
{
    const int16_t to_left = (int16_t)abs(above - corner);
    const int16_t to_above = (int16_t)abs(left - corner);
    const int16_t to_corner = (int16_t)abs(left + above - 2 * corner);
    const int16_t nearer = (int16_t)(to_above < to_left ? above : left);
    return (uint8_t)(to_corner < MIN(to_left, to_above) ? corner : nearer);
}

/* Inlined for each pixel size, so that a pixel's channels are worked on together. */
static inline void predict_row(Filter filter, uint8_t *restrict row, const uint8_t *restrict above,
                               size_t length, const size_t size)
{
    uint8_t left[sizeof(Colour)] = {0};
    uint8_t corner[sizeof(Colour)] = {0};
    for (size_t at = 0; at < length; at += size) {
        if (filter == FILTER_SUB) {
            for (size_t c = 0; c < size; c++) {
                left[c] = (uint8_t)(row[at + c] + left[c]);
            }
        } else if (filter == FILTER_AVERAGE) {
            for (size_t c = 0; c < size; c++) {
                left[c] = (uint8_t)(row[at + c] + (left[c] + above[at + c]) / 2);
            }
        } else {
            for (size_t c = 0; c < size; c++) {
                left[c] = (uint8_t)(row[at + c] + paeth(left[c], above[at + c], corner[c]));
            }
            memcpy(corner, above + at, size);
        }
        memcpy(row + at, left, size);
    }
}

static bool unfilter(Arena *arena, const Image *image)
{
    const size_t length = image->stride - 1;
    const uint8_t *above = arena_alloc(arena, length);
    for (uint32_t y = 0; y < image->height; y++) {
        uint8_t *restrict row = image_row(image, y);
        const Filter filter = row[-1];
        if (filter > FILTER_PAETH) {
            return false;
        }
        if (filter == FILTER_UP) {
            for (size_t at = 0; at < length; at++) {
                row[at] = (uint8_t)(row[at] + above[at]);
            }
        } else if (filter != FILTER_NONE && image->palette) {
            predict_row(filter, row, above, length, 1);
        } else if (filter != FILTER_NONE) {
            predict_row(filter, row, above, length, sizeof(Colour));
        }
        above = row;
    }
    return true;
}

bool png_inflate_plain(Arena *arena, Str file, Image *image)
{
    image->stride = 1 + image->width * image_pixel_size(image);
    const size_t size = image->stride * image->height;
    image->pixels = (uint8_t *)arena_alloc_raw(arena, size) + 1;
    Arena *scratch = arena_new();
    const Str data = gather_data(scratch, file);
    struct libdeflate_decompressor *inflater = allocated(libdeflate_alloc_decompressor());
    const bool sound =
        libdeflate_zlib_decompress(inflater, data.data, data.length, image->pixels - 1, size,
                                   NULL) == LIBDEFLATE_SUCCESS &&
        unfilter(scratch, image);
    libdeflate_free_decompressor(inflater);
    arena_free(scratch);
    return sound;
}
