#include "image/other.h"

#include "base/cursor.h"

#include <stdlib.h>

#include <stb_image.h>

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

/* Both libraries make up pixels when the data runs out, so the end is watched for here. */
static const char cut_short[] = "the image ends early";

static int stb_read(void *context, char *data, int size)
{
    Cursor *in = context;
    /* stb asks for 128 bytes ahead of its needs; any other short read is for bytes that it uses. */
    const size_t count = size == 128 ? MIN(MAX(cursor_left(in), 1), 128) : (size_t)size;
    const Str part = cursor_take(in, count);
    memcpy(data, part.data, part.length);
    return (int)part.length;
}

static void stb_skip(void *context, int count)
{
    Cursor *in = context;
    *in = (Cursor){in->bytes, (size_t)clamp((int64_t)in->at + count, 0, (int64_t)in->bytes.length),
                   in->overrun};
}

static int stb_at_end(void *context)
{
    return cursor_left(context) == 0;
}

static bool has_signature(Str bytes)
{
    return str_starts_with(bytes, STR("GIF8")) || str_starts_with(bytes, STR("BM")) ||
           str_starts_with(bytes, STR("\xFF\xD8"));
}

/* TGA has no signature. This also keeps stb away from the other formats that it knows. */
static bool looks_like_tga(Str bytes)
{
    Cursor in = cursor_at(bytes, 1);
    return cursor_u8(&in) <= 1 && byte_in((char)cursor_u8(&in), "\1\2\3\11\12\13");
}

const char *other_image_open(ImageFile *file)
{
    const Str bytes = file->bytes;
    if (str_starts_with(bytes, STR("qoif"))) {
        Cursor in = cursor_at(bytes, 4);
        file->type = IMAGE_QOI;
        file->width = cursor_be32(&in);
        file->height = cursor_be32(&in);
        return in.overrun ? cut_short : NULL;
    }
    int width = 0;
    int height = 0;
    if (!(has_signature(bytes) || looks_like_tga(bytes)) ||
        !stbi_info_from_memory((const stbi_uc *)bytes.data, (int)bytes.length, &width, &height,
                               NULL)) {
        return "it is not a PNG, PCX, TGA, BMP, GIF, JPEG or QOI image";
    }
    /* A BMP that is stored top down has a negative height. */
    *file = (ImageFile){bytes, has_signature(bytes) ? IMAGE_OTHER : IMAGE_TGA,
                        (uint32_t)llabs(width), (uint32_t)llabs(height)};
    return NULL;
}

const char *other_image_decode(Arena *arena, const ImageFile *file, Picture *picture)
{
    static const stbi_io_callbacks callbacks = {stb_read, stb_skip, stb_at_end};
    Cursor in = cursor_at(file->bytes, 0);
    int width = 0;
    int height = 0;
    int channels = 0;
    uint8_t *pixels = NULL;
    if (file->type == IMAGE_QOI) {
        qoi_desc header = {0};
        pixels = qoi_decode(in.bytes.data, (int)in.bytes.length, &header, 4);
        width = (int)header.width;
        height = (int)header.height;
        channels = header.channels;
        in.overrun = !str_equal(str_skip(in.bytes, in.bytes.length - 8), STR("\0\0\0\0\0\0\0\1"));
    } else {
        pixels = stbi_load_from_callbacks(&callbacks, &in, &width, &height, &channels, 4);
    }
    const bool sound = pixels && (uint32_t)width == file->width && (uint32_t)height == file->height;
    if (sound && !in.overrun) {
        const Image loaded = {file->width, file->height, file->width * sizeof(Colour), pixels,
                              NULL};
        *picture = (Picture){image_copy(arena, &loaded), .has_alpha = channels % 2 == 0};
    }
    free(pixels);
    if (in.overrun) {
        return cut_short;
    }
    return sound ? NULL : "the image is damaged, or in a variant that is not supported";
}
