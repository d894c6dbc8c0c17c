#include "image/gaps.h"

#include "base/cursor.h"
#include "image/png.h"

static const char outside_palette[] = "a pixel names a colour that its palette lacks";

static uint64_t area_of(const ImageFile *file)
{
    return (uint64_t)file->width * file->height;
}

static const char *qoi_gap(const ImageFile *file)
{
    enum { HEADER_BYTES = 14, LUMA = 0x80, RUN = 0xC0, RGB = 0xFE };
    Cursor in = cursor_at(file->bytes, HEADER_BYTES);
    for (uint64_t pixels = 0; pixels < area_of(file) && !in.overrun; pixels++) {
        const uint8_t operation = cursor_u8(&in);
        if (operation >= RGB) {
            cursor_take(&in, operation == RGB ? 3 : 4);
        } else if (operation >= RUN) {
            pixels += operation - (uint32_t)RUN;
        } else if (operation >= LUMA) {
            cursor_u8(&in);
        }
    }
    const Str end_mark = STR("\0\0\0\0\0\0\0\1");
    return str_equal(cursor_take(&in, end_mark.length), end_mark) ? NULL : IMAGE_ENDS_EARLY;
}

static const char *tga_gap(const ImageFile *file)
{
    enum { HEADER_BYTES = 18, PACKED = 8, REPEATED = 0x80 };
    Cursor in = cursor_at(file->bytes, 0);
    const uint32_t id_bytes = cursor_u8(&in);
    if (!cursor_u8(&in)) {
        return NULL; /* no palette */
    }
    const bool is_packed = cursor_u8(&in) & PACKED;
    const uint32_t skipped = cursor_u16(&in);
    const uint32_t colours = cursor_u16(&in);
    const uint64_t palette_bytes = colours * divide_up(cursor_u8(&in), 8);
    in = cursor_at(file->bytes, HEADER_BYTES - 2);
    const size_t index_bytes = cursor_u8(&in) > 8 ? 2 : 1;
    in = cursor_at(file->bytes, HEADER_BYTES + id_bytes + skipped + palette_bytes);
    for (uint64_t pixels = 0; pixels < area_of(file) && !in.overrun;) {
        const uint32_t packet = is_packed ? cursor_u8(&in) : 0;
        const uint32_t length = packet % REPEATED + 1;
        const uint32_t stored = packet & REPEATED ? 1 : length;
        for (uint32_t i = 0; i < stored && pixels + i < area_of(file); i++) {
            if (cursor_le(&in, index_bytes) >= colours) {
                return outside_palette;
            }
        }
        pixels += length;
    }
    return NULL;
}

static const char *bmp_gap(const ImageFile *file)
{
    enum { PIXELS_AT = 10, FILE_HEADER_BYTES = 14, OLD_HEADER_BYTES = 12 };
    Cursor in = cursor_at(file->bytes, PIXELS_AT);
    const uint64_t start = cursor_u32(&in);
    const uint64_t header_bytes = cursor_u32(&in);
    const bool is_old = header_bytes == OLD_HEADER_BYTES;
    cursor_take(&in, is_old ? 6 : 10);
    const uint32_t bits = cursor_u16(&in);
    const bool is_packed = !is_old && cursor_u32(&in) != 0;
    if (is_packed || (bits != 1 && bits != 4 && bits != 8)) {
        return NULL;
    }
    /* Of an old header's palette, stb leaves the last four colours unread. */
    const uint64_t palette_at = FILE_HEADER_BYTES + (is_old ? 2 * header_bytes : header_bytes);
    const uint64_t colours = (start - MIN(start, palette_at)) / (is_old ? 3 : 4);
    const uint64_t pitch = divide_up((uint64_t)file->width * bits, 32) * 4;
    for (uint32_t y = 0; y < file->height && colours < 1U << bits; y++) {
        in = cursor_at(file->bytes, start + y * pitch);
        uint32_t byte = 0;
        for (uint32_t at = 0; at < file->width * bits; at += bits) {
            if (at % 8 == 0) {
                byte = cursor_u8(&in);
            }
            if ((byte >> (8 - bits - at % 8)) % (1U << bits) >= colours) {
                return outside_palette;
            }
        }
    }
    return NULL;
}

/* The LZW codes of a GIF, which lie in blocks that each start with their length. */
typedef struct {
    Cursor in;
    uint32_t left_in_block, bits, bit_count;
} Codes;

static bool take_code(Codes *codes, uint32_t width, uint32_t *code)
{
    while (codes->bit_count < width) {
        if (!codes->left_in_block) {
            codes->left_in_block = cursor_u8(&codes->in);
        }
        if (!codes->left_in_block || !cursor_left(&codes->in)) {
            return false;
        }
        codes->bits |= (uint32_t)cursor_u8(&codes->in) << codes->bit_count;
        codes->bit_count += 8;
        codes->left_in_block--;
    }
    *code = codes->bits % (1U << width);
    codes->bits >>= width;
    codes->bit_count -= width;
    return true;
}

/* Counting pixels takes only the length of each string in the dictionary. */
static const char *lzw_gap(Cursor in, uint64_t wanted, uint32_t colours)
{
    enum { WIDEST_CODE = 12 };
    static const char damaged[] = "the GIF's pixels are damaged";
    const uint32_t root_bits = cursor_u8(&in);
    if (root_bits >= WIDEST_CODE) {
        return damaged;
    }
    const uint32_t clear = 1U << root_bits;
    uint16_t lengths[1 << WIDEST_CODE];
    uint32_t known = clear + 2;
    uint32_t width = root_bits + 1;
    uint32_t previous = 0; /* the length of the last string; 0 after a clear code */
    Codes codes = {.in = in};
    for (uint64_t pixels = 0; pixels < wanted; pixels += previous) {
        uint32_t code = 0;
        if (!take_code(&codes, width, &code) || code == clear + 1) {
            return IMAGE_ENDS_EARLY;
        }
        if (code == clear) {
            known = clear + 2;
            width = root_bits + 1;
            previous = 0;
            continue;
        }
        if (previous && known < COUNT_OF(lengths)) {
            lengths[known++] = (uint16_t)(previous + 1);
        }
        if (code >= known) {
            return damaged;
        }
        if (code < clear && code >= colours) {
            return outside_palette;
        }
        previous = code < clear ? 1 : lengths[code];
        if (known == 1U << width && width < WIDEST_CODE) {
            width++;
        }
    }
    return NULL;
}

/* Returns the number of its colours. */
static uint32_t skip_gif_palette(Cursor *in, uint8_t flags)
{
    const bool has_palette = flags & 0x80;
    const uint32_t colours = has_palette ? 2U << flags % 8 : 0;
    cursor_take(in, UINT64_C(3) * colours);
    return colours;
}

static const char *gif_gap(const ImageFile *file)
{
    enum { FLAGS_AT = 10, EXTENSION = '!', FRAME = ',' };
    Cursor in = cursor_at(file->bytes, FLAGS_AT);
    const uint8_t flags = cursor_u8(&in);
    cursor_take(&in, 2);
    const uint32_t shared_colours = skip_gif_palette(&in, flags);
    uint8_t kind = cursor_u8(&in);
    for (; kind == EXTENSION; kind = cursor_u8(&in)) {
        cursor_u8(&in);
        for (uint8_t length = cursor_u8(&in); length; length = cursor_u8(&in)) {
            cursor_take(&in, length);
        }
    }
    if (kind != FRAME) {
        return IMAGE_ENDS_EARLY;
    }
    cursor_take(&in, 4);
    const uint64_t width = cursor_u16(&in);
    const uint64_t height = cursor_u16(&in);
    const uint32_t own_colours = skip_gif_palette(&in, cursor_u8(&in));
    return lzw_gap(in, width * height, own_colours ? own_colours : shared_colours);
}

/* The first chunk with that name, or else the one in which the file stops. It starts with its name,
 * and `in` is left after it. */
static Str take_chunk(Cursor *in, Str name)
{
    Str chunk = STR("");
    while (!in->overrun && !str_starts_with(chunk, name)) {
        chunk = cursor_take(in, (uint64_t)cursor_be32(in) + 4);
        cursor_be32(in);
    }
    return chunk;
}

const char *png_find_gap(const ImageFile *file, const Image *image)
{
    Cursor in = cursor_at(file->bytes, sizeof PNG_SIGNATURE - 1);
    const size_t colours =
        image->palette ? str_skip(take_chunk(&in, STR("PLTE")), 4).length / 3 : PALETTE_SIZE;
    uint8_t highest = 0;
    for (uint32_t y = 0; y < image->height && colours < PALETTE_SIZE; y++) {
        const uint8_t *row = image_row(image, y);
        const size_t width = image->width;
        for (size_t x = 0; x < width; x++) {
            highest = MAX(highest, row[x]);
        }
    }
    return highest < colours ? NULL : outside_palette;
}

bool png_lacks_end(const ImageFile *file)
{
    Cursor in = cursor_at(file->bytes, sizeof PNG_SIGNATURE - 1);
    take_chunk(&in, STR("IDAT"));
    if (in.overrun) {
        return false;
    }
    const Str last = take_chunk(&in, STR("IEND"));
    return in.overrun && !str_starts_with(last, STR("IDAT"));
}

const char *image_find_gap(const ImageFile *file)
{
    switch (file->type) {
    case IMAGE_QOI:
        return qoi_gap(file);
    case IMAGE_TGA:
        return tga_gap(file);
    case IMAGE_BMP:
        return bmp_gap(file);
    case IMAGE_GIF:
        return gif_gap(file);
    default:
        return NULL;
    }
}
