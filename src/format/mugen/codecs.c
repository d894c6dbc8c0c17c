/* The ways in which an SFF stores pixels. */
#include "base/cursor.h"
#include "format/mugen/sprites.h"
#include "image/pcx.h"
#include "image/png.h"

/* The pixels still to be made. What a stream gives beyond them is dropped. */
typedef struct {
    uint8_t *start, *at, *end;
} PixelSink;

static inline void emit(PixelSink *out, uint8_t colour, size_t count)
{
    enum { SHORT_RUN = 16 };
    const size_t room = (size_t)(out->end - out->at);
    count = MIN(count, room);
    /* A fixed length needs no call, and later pixels overwrite the excess. */
    if (count <= SHORT_RUN && room >= SHORT_RUN) {
        memset(out->at, colour, SHORT_RUN);
    } else {
        memset(out->at, colour, count);
    }
    out->at += count;
}

static bool wants_more(const PixelSink *out, const Cursor *in)
{
    return out->at < out->end && !in->overrun;
}

static void expand_rle8(Cursor *in, PixelSink *out)
{
    while (wants_more(out, in)) {
        const uint8_t byte = cursor_u8(in);
        if (byte >> 6 == 1) {
            emit(out, cursor_u8(in), byte & 0x3F);
        } else {
            *out->at++ = byte;
        }
    }
}

static void expand_rle5(Cursor *in, PixelSink *out)
{
    while (wants_more(out, in)) {
        const size_t length = cursor_u8(in) + 1U;
        const uint8_t flags = cursor_u8(in);
        emit(out, flags & 0x80 ? cursor_u8(in) : 0, length);
        for (size_t runs = flags & 0x7F; runs && wants_more(out, in); runs--) {
            const uint8_t run = cursor_u8(in);
            emit(out, run & 0x1F, (run >> 5) + 1U);
        }
    }
}

/* Every short copy leaves two bits over, and the fourth is paid for with those. */
typedef struct {
    uint32_t bits, count;
} Spare;

static bool lz5_copy(Cursor *in, PixelSink *out, Spare *spare)
{
    const uint8_t head = cursor_u8(in);
    size_t distance = 0;
    size_t length = (head & 0x3FU) + 1;
    if (length == 1) {
        distance = (size_t)(head >> 6) * 256 + cursor_u8(in) + 1;
        length = cursor_u8(in) + 3U;
    } else {
        spare->bits = spare->bits << 2 | head >> 6;
        distance = (++spare->count % 4 ? cursor_u8(in) : spare->bits & 0xFF) + 1U;
    }
    if (distance > (size_t)(out->at - out->start)) {
        return in->overrun;
    }
    for (; length && out->at < out->end; length--, out->at++) {
        *out->at = *(out->at - distance);
    }
    return true;
}

static bool expand_lz5(Cursor *in, PixelSink *out)
{
    Spare spare = {0};
    while (wants_more(out, in)) {
        const uint8_t copies = cursor_u8(in);
        for (uint32_t bit = 0; bit < 8 && wants_more(out, in); bit++) {
            if (!(copies >> bit & 1)) {
                const uint8_t run = cursor_u8(in);
                emit(out, run & 0x1F, run >> 5 ? run >> 5 : cursor_u8(in) + 8U);
            } else if (!lz5_copy(in, out, &spare)) {
                return false;
            }
        }
    }
    return true;
}

/* Indexes mean nothing until the sprite or its bank supplies the colours. */
static const Palette no_colours;

static const char *decode_runs(Arena *arena, Bitmap *bitmap)
{
    /* The size in front of the stream is wrong in real files. */
    Cursor in = cursor_at(bitmap->data.text, 4);
    bitmap->image = image_new_raw(arena, bitmap->width, bitmap->height, &no_colours);
    uint8_t *pixels = bitmap->image.pixels;
    PixelSink out = {pixels, pixels, pixels + image_area(&bitmap->image)};
    if (bitmap->codec == CODEC_RLE8) {
        expand_rle8(&in, &out);
    } else if (bitmap->codec == CODEC_RLE5) {
        expand_rle5(&in, &out);
    } else if (!expand_lz5(&in, &out)) {
        return "an LZ5 copy reaches before its first pixel";
    }
    return in.overrun && out.end > out.start ? "its pixels end early" : NULL;
}

static const char *decode_raw(Arena *arena, Bitmap *bitmap)
{
    const size_t size = bitmap->depth <= 8 ? 1 : bitmap->depth / 8;
    if (bitmap->depth > 8 && bitmap->depth != 24 && bitmap->depth != 32) {
        return "its colour depth is unknown";
    }
    const Str data = bitmap->data.text;
    const size_t count = (size_t)bitmap->width * bitmap->height;
    if (data.length < count * size) {
        return "its pixels end early";
    }
    bitmap->image =
        image_new_raw(arena, bitmap->width, bitmap->height, size == 1 ? &no_colours : NULL);
    if (size != 3) {
        memcpy(bitmap->image.pixels, data.data, count * size);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(bitmap->image.pixels + 4 * i, data.data + 3 * i, 3);
        bitmap->image.pixels[4 * i + 3] = OPAQUE;
    }
    return NULL;
}

static const char *decode_pcx(Arena *arena, Bitmap *bitmap)
{
    const ImageFile file = {bitmap->data.text, IMAGE_PCX, bitmap->width, bitmap->height};
    Picture picture = {0};
    const char *problem = pcx_decode(arena, &file, &no_colours, &picture);
    bitmap->image = picture.image;
    return problem;
}

static const char *decode_png(Arena *arena, Arena *scratch, Bitmap *bitmap)
{
    ImageFile file;
    if (image_open(str_skip(bitmap->data.text, 4), &file) || file.type != IMAGE_PNG) {
        return "its data is not a PNG";
    }
    if (file.width != bitmap->width || file.height != bitmap->height) {
        return "its PNG has another size than the sprite table says";
    }
    const bool indexed = bitmap->codec == CODEC_PNG8;
    /* Only the indexes count, so they may lie past the PNG's own palette. */
    Picture picture = {0};
    const char *problem = png_decode(indexed ? arena : scratch, &file, GAMMA_IGNORED, &picture);
    if (problem) {
        return str_copy(arena, str_from(problem));
    }
    if (indexed) {
        bitmap->image = picture.image;
        return picture.image.palette ? NULL : "it is marked as indexed, but its PNG is not";
    }
    /* The largest sprites are true colour and mostly empty, so only their ink is kept. */
    Rect box = image_ink_box(&picture.image);
    const Image ink = image_crop(&picture.image, &box);
    bitmap->image = image_new_raw(arena, ink.width, ink.height, NULL);
    image_blit(&bitmap->image, 0, 0, &ink);
    bitmap->x = box.x;
    bitmap->y = box.y;
    return NULL;
}

static const char *decode(Arena *arena, Arena *scratch, Bitmap *bitmap)
{
    switch (bitmap->codec) {
    case CODEC_RAW:
        return decode_raw(arena, bitmap);
    case CODEC_RLE8:
    case CODEC_RLE5:
    case CODEC_LZ5:
        return decode_runs(arena, bitmap);
    case CODEC_PNG8:
    case CODEC_PNG24:
    case CODEC_PNG32:
        return decode_png(arena, scratch, bitmap);
    case CODEC_PCX:
        return decode_pcx(arena, bitmap);
    case CODEC_DECODED:
        return NULL;
    }
    return str_format(arena, "its format, %u, is unknown", (uint32_t)bitmap->codec);
}

void bitmap_decode(Arena *arena, Bitmap *bitmap)
{
    if (!bitmap->problem) {
        Arena *scratch = arena_new();
        bitmap->problem = decode(arena, scratch, bitmap);
        arena_free(scratch);
    }
    if (bitmap->problem || image_is_empty(&bitmap->image)) {
        bitmap->image = (Image){0};
    }
    image_clear_hidden(&bitmap->image);
}
