#include "image/pcx.h"

#include "base/buf.h"
#include "base/cursor.h"

enum {
    MANUFACTURER = 10,
    HEADER_BYTES = 128,
    PLANES_AT = 65,
    RUN_MARK = 0xC0,
    LONGEST_RUN = 0xFF - RUN_MARK,
    PALETTE_MARK = 12,
};

typedef struct {
    bool packed;
    uint8_t bits, planes;
    int32_t width, height;
    uint16_t pitch;
} Header;

static Header read_header(Str bytes)
{
    Cursor in = cursor_at(bytes, 2);
    Header header = {.packed = cursor_u8(&in) == 1};
    header.bits = cursor_u8(&in);
    const int32_t left = cursor_u16(&in);
    const int32_t top = cursor_u16(&in);
    header.width = cursor_u16(&in) - left + 1;
    header.height = cursor_u16(&in) - top + 1;
    in = cursor_at(bytes, PLANES_AT);
    /* Ikemen GO never looks at the planes, so any other count is one. */
    const uint8_t planes = cursor_u8(&in);
    header.planes = planes == 3 || planes == 4 ? planes : 1;
    header.pitch = cursor_u16(&in);
    return header;
}

bool pcx_has_signature(Str bytes)
{
    Cursor in = cursor_at(bytes, 0);
    const uint8_t manufacturer = cursor_u8(&in);
    const uint8_t version = cursor_u8(&in);
    const uint8_t encoding = cursor_u8(&in);
    return manufacturer == MANUFACTURER && version <= 5 && encoding <= 1;
}

const char *pcx_open(ImageFile *file)
{
    const Header header = read_header(file->bytes);
    if (file->bytes.length < HEADER_BYTES) {
        return "the PCX ends inside its header";
    }
    if (header.bits != 8) {
        return "the PCX does not have 8, 24 or 32 bits per pixel";
    }
    if (header.pitch < header.width) {
        return "the PCX header gives fewer bytes for a row than it has pixels";
    }
    if (header.width < 1 || header.height < 1) {
        return "the PCX header gives an impossible size";
    }
    file->type = IMAGE_PCX;
    file->width = (uint32_t)header.width;
    file->height = (uint32_t)header.height;
    return NULL;
}

bool pcx_lacks_last_byte(Str bytes)
{
    if (bytes.length <= HEADER_BYTES + PCX_PALETTE_BYTES || read_header(bytes).planes > 1) {
        return false;
    }
    const char *palette = bytes.data + bytes.length - PCX_PALETTE_BYTES;
    return palette[-1] != PALETTE_MARK && palette[0] == PALETTE_MARK;
}

/* `line` has room for a run past its end, which is cut off: runs never carry into the next row. */
static bool unpack_line(Str *rest, bool packed, uint8_t *restrict line, size_t length)
{
    const uint8_t *in = (const uint8_t *)rest->data;
    const uint8_t *const end = in + rest->length;
    size_t x = 0;
    while (x < length && in < end) {
        const uint8_t byte = *in++;
        if (byte < RUN_MARK || !packed) {
            line[x++] = byte;
        } else if (in < end) {
            memset(line + x, *in++, LONGEST_RUN + 1);
            x += byte - (size_t)RUN_MARK;
        }
    }
    *rest = (Str){(const char *)in, (size_t)(end - in)};
    return x >= length;
}

static void interleave(const Image *image, uint32_t y, const uint8_t *line, const Header *header)
{
    const size_t pitch = header->pitch;
    for (uint32_t x = 0; x < image->width; x++) {
        const uint8_t alpha = header->planes == 4 ? line[3 * pitch + x] : OPAQUE;
        image_set_pixel(image, x, y, RGBA(line[x], line[pitch + x], line[2 * pitch + x], alpha));
    }
}

const char *pcx_decode(Arena *arena, const ImageFile *file, const Palette *palette,
                       Picture *picture)
{
    const Header header = read_header(file->bytes);
    Str rest = str_skip(file->bytes, HEADER_BYTES);
    if (header.planes > 1) {
        palette = NULL;
    } else if (!palette) {
        if (rest.length < PCX_PALETTE_BYTES) {
            return "the PCX has no palette at its end";
        }
        rest.length -= PCX_PALETTE_BYTES;
        palette = palette_from_rgb(arena, rest.data + rest.length, PALETTE_SIZE, 3);
    }
    const Image image = image_new_raw(arena, file->width, file->height, palette);
    const size_t length = (size_t)header.pitch * header.planes;
    uint8_t *line = arena_alloc(arena, length + LONGEST_RUN + 1);
    for (uint32_t y = 0; y < image.height; y++) {
        if (!unpack_line(&rest, header.packed, line, length)) {
            return "the PCX's pixels end early";
        }
        if (palette) {
            memcpy(image_row(&image, y), line, image.width);
        } else {
            interleave(&image, y, line, &header);
        }
    }
    *picture = (Picture){image, .has_alpha = header.planes == 4};
    return NULL;
}

static void add_header(Buf *out, const Image *image, uint32_t pitch)
{
    buf_add(out, STR("\x0A\x05\x01\x08\0\0\0\0"));
    buf_le(out, image->width - 1, 2);
    buf_le(out, image->height - 1, 2);
    buf_le(out, 72, 2); /* dots per inch */
    buf_le(out, 72, 2);
    buf_repeat(out, 0, PLANES_AT - out->length);
    buf_byte(out, 1);
    buf_le(out, pitch, 2);
    buf_le(out, 1, 2); /* the palette is colour, not grey */
    buf_repeat(out, 0, HEADER_BYTES - out->length);
}

Str pcx_encode(Arena *arena, const Image *image)
{
    Buf out = {.arena = arena};
    const size_t width = image->width;
    add_header(&out, image, image->width + image->width % 2);
    for (uint32_t y = 0; y < image->height; y++) {
        const uint8_t *row = image_row(image, y);
        uint8_t *to = buf_extend(&out, 2 * width);
        for (size_t x = 0, run = 1; x < width; x += run) {
            for (run = 1; run < LONGEST_RUN && x + run < width && row[x + run] == row[x];) {
                run++;
            }
            if (run > 1 || row[x] >= RUN_MARK) {
                *to++ = (uint8_t)(RUN_MARK + run);
            }
            *to++ = row[x];
        }
        out.length = (size_t)((char *)to - out.data);
        if (width % 2) {
            buf_byte(&out, 0);
        }
    }
    buf_byte(&out, PALETTE_MARK);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        memcpy(buf_extend(&out, 3), &image->palette->colours[i], 3);
    }
    return buf_str(&out);
}
