#include "image/png.h"

#include "base/buf.h"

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

static void add_chunk(Buf *out, const char *type, Str data)
{
    const size_t start = start_chunk(out, type);
    buf_add(out, data);
    end_chunk(out, start);
}

static void add_header(Buf *out, const Image *canvas, uint32_t colours)
{
    Buf header = {.arena = out->arena};
    buf_be32(&header, canvas->width);
    buf_be32(&header, canvas->height);
    buf_byte(&header, 8);
    buf_byte(&header, canvas->palette ? TYPE_PALETTE : TYPE_RGBA);
    buf_repeat(&header, 0, 3);
    buf_text(out, PNG_SIGNATURE);
    add_chunk(out, "IHDR", buf_str(&header));
    if (canvas->palette) {
        char rgb[3 * PALETTE_SIZE];
        char alphas[PALETTE_SIZE];
        for (size_t i = 0; i < colours; i++) {
            memcpy(rgb + 3 * i, &canvas->palette->colours[i], 3);
            alphas[i] = (char)channels_of(canvas->palette->colours[i]).alpha;
        }
        add_chunk(out, "PLTE", (Str){rgb, 3 * (size_t)colours});
        add_chunk(out, "tRNS", (Str){alphas, colours});
    }
}

Str png_encode(Arena *arena, const Image *canvas, uint32_t colours)
{
    Buf out = {.arena = arena};
    add_header(&out, canvas, colours);
    const size_t start = start_chunk(&out, "IDAT");
    const Str rows = {(const char *)canvas->pixels - 1, canvas->stride * canvas->height};
    buf_deflate(&out, rows, level_for(rows));
    end_chunk(&out, start);
    add_chunk(&out, "IEND", STR(""));
    return buf_finish(&out);
}

Str png_from_image(Arena *arena, const Image *image)
{
    const Image canvas = png_canvas(arena, image->width, image->height, NULL);
    image_blit(&canvas, 0, 0, image);
    return png_encode(arena, &canvas, 0);
}
