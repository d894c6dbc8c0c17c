#include "image/png_write.h"

#include "base/cursor.h"
#include "image/png.h"

#include <libdeflate.h>

enum { TYPE_PALETTE = 3, TYPE_RGBA = 6 };

/* On a large page, higher levels take half as long again to save about 6%. */
static int level_for(Str rows)
{
    return rows.length < 16 << 10 ? 4 : 1;
}

/* Each row starts with its filter byte. That stays 0, none, which suits glyphs best. */
Image png_canvas(Arena *arena, uint32_t width, uint32_t height, const Palette *palette)
{
    Image canvas = {.width = width, .height = height, .palette = palette};
    canvas.stride = 1 + width * image_pixel_size(&canvas);
    canvas.pixels = (uint8_t *)arena_alloc(arena, canvas.stride * height) + 1;
    return canvas;
}

static void subtract_row(uint8_t *restrict row, const uint8_t *restrict above, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        row[at] = (uint8_t)(row[at] - above[at]);
    }
}

void png_filter_rows(const Image *canvas)
{
    enum { FILTER_UP = 2 };
    for (uint32_t y = canvas->height - 1; y > 0; y--) {
        uint8_t *row = image_row(canvas, y);
        row[-1] = FILTER_UP;
        subtract_row(row, image_row(canvas, y - 1), canvas->stride - 1);
    }
}

Str png_rows(const Image *canvas)
{
    return (Str){(const char *)canvas->pixels - 1, canvas->stride * canvas->height};
}

/* Completes the chunk that starts at `start`, with room for its length, and ends with the buffer.
 */
static void end_chunk(Buf *out, size_t start)
{
    const size_t end = out->length;
    out->length = start;
    buf_be32(out, (uint32_t)(end - start - 8));
    out->length = end;
    buf_be32(out, libdeflate_crc32(0, out->data + start + 4, end - start - 4));
}

static size_t start_chunk(Buf *out, const char *type)
{
    buf_be32(out, 0);
    buf_text(out, type);
    return out->length - 8;
}

void png_add_chunk(Buf *out, const char *type, Str data)
{
    const size_t start = start_chunk(out, type);
    buf_add(out, data);
    end_chunk(out, start);
}

void png_add_header(Buf *out, const Image *shape, uint32_t colours)
{
    Buf header = {.arena = out->arena};
    buf_be32(&header, shape->width);
    buf_be32(&header, shape->height);
    buf_byte(&header, 8);
    buf_byte(&header, shape->palette ? TYPE_PALETTE : TYPE_RGBA);
    buf_repeat(&header, 0, 3);
    buf_text(out, PNG_SIGNATURE);
    png_add_chunk(out, "IHDR", buf_str(&header));
    if (shape->palette) {
        char rgb[3 * PALETTE_SIZE];
        char alphas[PALETTE_SIZE];
        for (size_t i = 0; i < colours; i++) {
            memcpy(rgb + 3 * i, &shape->palette->colours[i], 3);
            alphas[i] = (char)channels_of(shape->palette->colours[i]).alpha;
        }
        png_add_chunk(out, "PLTE", (Str){rgb, 3 * (size_t)colours});
        png_add_chunk(out, "tRNS", (Str){alphas, colours});
    }
}

Str png_encode(Arena *arena, const Image *canvas, uint32_t colours)
{
    Buf out = {.arena = arena};
    png_add_header(&out, canvas, colours);
    const size_t start = start_chunk(&out, "IDAT");
    const Str rows = png_rows(canvas);
    buf_deflate(&out, rows, level_for(rows));
    end_chunk(&out, start);
    png_add_chunk(&out, "IEND", STR(""));
    return buf_finish(&out);
}

bool png_is_as_encoded(Str file)
{
    enum { AFTER_HEADER = 33, CRC_BYTES = 4, FIRST_DEFAULT_LEVEL = 0x7880 };
    Cursor in = cursor_at(file, AFTER_HEADER);
    if (str_equal(cursor_take(&in, 8), STR("\0\0\3\0PLTE"))) {
        cursor_take(&in, 3 * PALETTE_SIZE + CRC_BYTES);
        if (!str_equal(cursor_take(&in, 8), STR("\0\0\1\0tRNS"))) {
            return false;
        }
        cursor_take(&in, PALETTE_SIZE + CRC_BYTES + 4);
    } else {
        in = cursor_at(file, AFTER_HEADER + 4);
    }
    /* The zlib header tells our fast levels from those that other programs use. */
    const bool has_pixels_next = str_is(cursor_take(&in, 4), "IDAT");
    const uint32_t zlib_header = cursor_be16(&in);
    return has_pixels_next && zlib_header >> 8 == 0x78 && zlib_header < FIRST_DEFAULT_LEVEL;
}

Str png_from_image(Arena *arena, const Image *image)
{
    const Image canvas = png_canvas(arena, image->width, image->height, NULL);
    image_blit(&canvas, 0, 0, image);
    return png_encode(arena, &canvas, 0);
}
