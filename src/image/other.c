#include "image/other.h"

#include "base/cursor.h"
#include "image/gaps.h"
#include "image/jpeg.h"

#include <stdlib.h>

#include <stb/stb_image.h>

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

/* stb makes up pixels when the data runs out, so the end is watched for here. */
typedef struct {
    Cursor in;
    const char *read_ahead; /* stb's own buffer, which its first read fills */
} Stream;

static int stb_read(void *context, char *data, int size)
{
    Stream *stream = context;
    if (!stream->read_ahead) {
        stream->read_ahead = data;
    }
    /* Of what stb reads ahead it needs one byte; of any other read it needs all. */
    size_t count = (size_t)size;
    if (data == stream->read_ahead) {
        count = MIN(MAX(cursor_left(&stream->in), 1), count);
    }
    const Str part = cursor_take(&stream->in, count);
    memcpy(data, part.data, part.length);
    return (int)part.length;
}

static void stb_skip(void *context, int count)
{
    Cursor *in = &((Stream *)context)->in;
    in->at = (size_t)clamp((int64_t)in->at + count, 0, (int64_t)in->bytes.length);
}

static int stb_at_end(void *context)
{
    return cursor_left(&((Stream *)context)->in) == 0;
}

/* False for the other formats that stb knows, which it is kept away from. */
static bool tell_type(Str bytes, ImageType *type)
{
    static const struct {
        const char *signature;
        ImageType type;
    } signed_types[] = {
        {"qoif", IMAGE_QOI}, {"GIF8", IMAGE_GIF}, {"BM", IMAGE_BMP}, {"\xFF\xD8", IMAGE_JPEG}};
    for (size_t i = 0; i < COUNT_OF(signed_types); i++) {
        if (str_starts_with(bytes, str_from(signed_types[i].signature))) {
            *type = signed_types[i].type;
            return true;
        }
    }
    /* TGA has no signature. */
    *type = IMAGE_TGA;
    Cursor in = cursor_at(bytes, 1);
    return cursor_u8(&in) <= 1 && byte_in((char)cursor_u8(&in), "\1\2\3\11\12\13");
}

const char *other_image_open(ImageFile *file)
{
    static const char unknown[] = "it is not a PNG, PCX, TGA, DDS, BMP, GIF, JPEG or QOI image";
    const Str bytes = file->bytes;
    if (!tell_type(bytes, &file->type)) {
        return unknown;
    }
    if (file->type == IMAGE_QOI) {
        Cursor in = cursor_at(bytes, 4);
        file->width = cursor_be32(&in);
        file->height = cursor_be32(&in);
        return in.overrun ? IMAGE_ENDS_EARLY : NULL;
    }
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory((const stbi_uc *)bytes.data, (int)bytes.length, &width, &height,
                               NULL)) {
        return unknown;
    }
    /* A BMP that is stored top down has a negative height. */
    file->width = (uint32_t)llabs(width);
    file->height = (uint32_t)llabs(height);
    return NULL;
}

/* What a library made of a file. */
typedef struct {
    uint8_t *pixels; /* to be freed; NULL if it failed */
    int width, height, channels;
    bool ends_early;
} Loaded;

static Loaded load_with_stb(Str bytes)
{
    static const stbi_io_callbacks callbacks = {stb_read, stb_skip, stb_at_end};
    Stream stream = {.in = cursor_at(bytes, 0)};
    Loaded loaded = {0};
    loaded.pixels = stbi_load_from_callbacks(&callbacks, &stream, &loaded.width, &loaded.height,
                                             &loaded.channels, sizeof(Colour));
    loaded.ends_early = stream.in.overrun;
    return loaded;
}

static Loaded load_qoi(Str bytes)
{
    qoi_desc header = {0};
    uint8_t *pixels = qoi_decode(bytes.data, (int)bytes.length, &header, sizeof(Colour));
    return (Loaded){.pixels = pixels,
                    .width = (int)header.width,
                    .height = (int)header.height,
                    .channels = header.channels};
}

static bool jpeg_is_whole(const ImageFile *file, const Loaded *loaded)
{
    Arena *scratch = arena_new();
    const Loaded again = load_with_stb(jpeg_with_junk(scratch, file));
    const size_t size = (size_t)file->width * file->height * sizeof(Colour);
    const bool is_whole = again.pixels && again.width == loaded->width &&
                          again.height == loaded->height &&
                          memcmp(again.pixels, loaded->pixels, size) == 0;
    free(again.pixels);
    arena_free(scratch);
    return is_whole;
}

const char *other_image_decode(Arena *arena, const ImageFile *file, Picture *picture)
{
    const char *problem = image_find_gap(file);
    if (problem) {
        return problem;
    }
    const Loaded loaded =
        file->type == IMAGE_QOI ? load_qoi(file->bytes) : load_with_stb(file->bytes);
    const bool has_its_size =
        (uint32_t)loaded.width == file->width && (uint32_t)loaded.height == file->height;
    if (loaded.ends_early) {
        problem = IMAGE_ENDS_EARLY;
    } else if (!loaded.pixels || !has_its_size) {
        problem = "the image is damaged, or in a variant that is not supported";
    } else if (file->type == IMAGE_JPEG && !jpeg_is_whole(file, &loaded)) {
        problem = "a part of the JPEG's data is missing";
    } else {
        const Image image = {.width = file->width,
                             .height = file->height,
                             .stride = file->width * sizeof(Colour),
                             .pixels = loaded.pixels};
        *picture = (Picture){.image = image_copy(arena, &image),
                             .has_alpha = loaded.channels % 2 == 0,
                             .has_grey_type = loaded.channels <= 2};
    }
    free(loaded.pixels);
    return problem;
}
