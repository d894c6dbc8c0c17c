/* Nearly all pixels in fonts come as 8-bit palette or RGBA PNGs that are not interlaced. libdeflate
 * inflates those several times as fast as libpng can with zlib. */
#include "base/buf.h"
#include "base/cursor.h"
#include "image/png.h"
#include "image/png_filter.h"

#include <libdeflate.h>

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
        png_unfilter(scratch, image);
    libdeflate_free_decompressor(inflater);
    arena_free(scratch);
    return sound;
}
