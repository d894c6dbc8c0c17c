#include "image/dds.h"

#include "base/cursor.h"

enum {
    FLAGS_AT = 8,
    SIZE_AT = 12,
    PITCH_AT = 20,
    PIXEL_FORMAT_AT = 80,
    HEADER_BYTES = 128,
    DX10_HEADER_BYTES = 20,
    BLOCK_SIDE = 4,
    BLOCK_PIXELS = BLOCK_SIDE * BLOCK_SIDE,
};

enum { HAS_PITCH = 0x8 };
enum { HAS_ALPHA = 0x1, ONLY_ALPHA = 0x2, HAS_CODE = 0x4, IS_RGB = 0x40, IS_GREY = 0x20000 };

typedef enum { UNKNOWN, MASKED, DXT1, DXT3, DXT5 } Packing;

typedef struct {
    Packing packing;
    uint32_t bits;     /* of a pixel */
    uint32_t masks[4]; /* of red, green, blue and alpha; a channel without one is full */
} DdsLayout;

/* The formats that are told by a code, or by a DXGI number in a further header. */
static const struct {
    const char *code;
    uint32_t numbers[2]; /* plain and sRGB */
    DdsLayout layout;
} named_layouts[] = {
    {"DXT1", {71, 72}, {.packing = DXT1}},
    {"DXT3", {74, 75}, {.packing = DXT3}},
    {"DXT5", {77, 78}, {.packing = DXT5}},
    {"DX10", {28, 29}, {MASKED, 32, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}},
    {"DX10", {87, 91}, {MASKED, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {"DX10", {88, 93}, {MASKED, 32, {0xFF0000, 0xFF00, 0xFF, 0}}},
    {"DX10", {61, 61}, {MASKED, 8, {0xFF, 0xFF, 0xFF, 0}}},
    {"DX10", {65, 65}, {MASKED, 8, {0, 0, 0, 0xFF}}},
};

static DdsLayout named_layout(Str code, Cursor *data)
{
    const bool is_numbered = str_is(code, "DX10");
    uint32_t number = 0;
    if (is_numbered) {
        number = cursor_u32(data);
        cursor_take(data, DX10_HEADER_BYTES - sizeof number);
    }
    for (size_t i = 0; i < COUNT_OF(named_layouts); i++) {
        const uint32_t *numbers = named_layouts[i].numbers;
        if (is_numbered ? number == numbers[0] || number == numbers[1]
                        : str_is(code, named_layouts[i].code)) {
            return named_layouts[i].layout;
        }
    }
    return (DdsLayout){.packing = UNKNOWN};
}

/* Leaves `*data` at the pixels. */
static DdsLayout read_layout(Str bytes, Cursor *data)
{
    Cursor in = cursor_at(bytes, PIXEL_FORMAT_AT);
    const uint32_t flags = cursor_u32(&in);
    const Str code = cursor_take(&in, 4);
    *data = cursor_at(bytes, HEADER_BYTES);
    if (flags & HAS_CODE) {
        return named_layout(code, data);
    }
    DdsLayout layout = {.packing = MASKED, .bits = cursor_u32(&in)};
    uint32_t *masks = layout.masks;
    for (size_t i = 0; i < COUNT_OF(layout.masks); i++) {
        masks[i] = cursor_u32(&in);
    }
    if (!(flags & (HAS_ALPHA | ONLY_ALPHA))) {
        masks[3] = 0;
    }
    if (flags & IS_GREY) {
        masks[1] = masks[2] = masks[0];
    } else if (!(flags & IS_RGB)) {
        masks[0] = masks[1] = masks[2] = 0;
    }
    const bool has_whole_bytes = layout.bits && layout.bits <= 32 && layout.bits % 8 == 0;
    const uint64_t used = masks[0] | masks[1] | masks[2] | masks[3];
    if (!has_whole_bytes || !used || used >> layout.bits) {
        layout.packing = UNKNOWN;
    }
    return layout;
}

const char *dds_open(ImageFile *file)
{
    Cursor in = cursor_at(file->bytes, SIZE_AT);
    file->type = IMAGE_DDS;
    file->height = cursor_u32(&in);
    file->width = cursor_u32(&in);
    const DdsLayout layout = read_layout(file->bytes, &in);
    if (in.overrun) {
        return IMAGE_ENDS_EARLY;
    }
    if (!file->width || !file->height) {
        return "the DDS header gives an impossible size";
    }
    return layout.packing == UNKNOWN ? "the DDS is neither uncompressed nor DXT1, DXT3 or DXT5"
                                     : NULL;
}

static uint32_t masked_channel(uint32_t pixel, uint32_t mask)
{
    return mask ? (uint32_t)(((uint64_t)(pixel & mask) * OPAQUE + mask / 2) / mask) : OPAQUE;
}

/* Writers disagree on what the stated pitch means, so it counts only as a row's alignment. */
static uint64_t row_bytes(const ImageFile *file, const DdsLayout *layout)
{
    const uint64_t tight = (uint64_t)file->width * layout->bits / 8;
    Cursor flags = cursor_at(file->bytes, FLAGS_AT);
    Cursor pitch = cursor_at(file->bytes, PITCH_AT);
    const uint64_t aligned = divide_up(tight, 4) * 4;
    return cursor_u32(&flags) & HAS_PITCH && cursor_u32(&pitch) == aligned ? aligned : tight;
}

static void unpack_masked(const Image *image, const DdsLayout *layout, Str data, uint64_t pitch)
{
    const uint32_t *masks = layout->masks;
    for (uint32_t y = 0; y < image->height; y++) {
        Cursor in = cursor_at(data, y * pitch);
        for (uint32_t x = 0; x < image->width; x++) {
            const uint32_t pixel = cursor_le(&in, layout->bits / 8);
            image_set_pixel(image, x, y,
                            RGBA(masked_channel(pixel, masks[0]), masked_channel(pixel, masks[1]),
                                 masked_channel(pixel, masks[2]), masked_channel(pixel, masks[3])));
        }
    }
}

static Channels from_565(uint32_t packed)
{
    const uint32_t red = packed >> 11;
    const uint32_t green = packed >> 5 & 63;
    const uint32_t blue = packed & 31;
    return channels_of(
        RGBA(red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, OPAQUE));
}

/* The value `step` of `steps` along the way. */
static uint8_t between(uint32_t from, uint32_t to, uint32_t step, uint32_t steps)
{
    return (uint8_t)((from * (steps - step) + to * step) / steps);
}

static Channels colour_between(Channels from, Channels to, uint32_t step, uint32_t steps)
{
    return channels_of(RGBA(between(from.red, to.red, step, steps),
                            between(from.green, to.green, step, steps),
                            between(from.blue, to.blue, step, steps), OPAQUE));
}

static void take_colours(Cursor *in, Packing packing, Channels pixels[BLOCK_PIXELS])
{
    const uint32_t first = cursor_u16(in);
    const uint32_t second = cursor_u16(in);
    Channels choices[4] = {from_565(first), from_565(second)};
    if (packing == DXT1 && first <= second) {
        choices[2] = colour_between(choices[0], choices[1], 1, 2); /* the last is transparent */
    } else {
        choices[2] = colour_between(choices[0], choices[1], 1, 3);
        choices[3] = colour_between(choices[0], choices[1], 2, 3);
    }
    const uint32_t picks = cursor_u32(in);
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) {
        pixels[i] = choices[picks >> 2 * i & 3];
    }
}

static void set_dxt3_alphas(uint64_t alphas, Channels pixels[BLOCK_PIXELS])
{
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) {
        pixels[i].alpha = (uint8_t)((alphas >> 4 * i & 15) * 17);
    }
}

static void set_dxt5_alphas(uint64_t alphas, Channels pixels[BLOCK_PIXELS])
{
    uint8_t choices[8] = {(uint8_t)alphas, (uint8_t)(alphas >> 8), [7] = OPAQUE};
    const uint32_t steps = choices[0] > choices[1] ? 7 : 5;
    for (uint32_t step = 1; step < steps; step++) {
        choices[1 + step] = between(choices[0], choices[1], step, steps);
    }
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) {
        pixels[i].alpha = choices[alphas >> (16 + 3 * i) & 7];
    }
}

static void take_block(Cursor *in, Packing packing, Channels pixels[BLOCK_PIXELS])
{
    uint64_t alphas = 0;
    if (packing != DXT1) {
        alphas = cursor_u32(in);
        alphas |= (uint64_t)cursor_u32(in) << 32;
    }
    take_colours(in, packing, pixels);
    if (packing == DXT3) {
        set_dxt3_alphas(alphas, pixels);
    } else if (packing == DXT5) {
        set_dxt5_alphas(alphas, pixels);
    }
}

static void unpack_blocks(const Image *image, Packing packing, Cursor *in)
{
    for (uint32_t top = 0; top < image->height; top += BLOCK_SIDE) {
        for (uint32_t left = 0; left < image->width; left += BLOCK_SIDE) {
            Channels pixels[BLOCK_PIXELS];
            take_block(in, packing, pixels);
            const Image block = {.width = MIN(image->width - left, (uint32_t)BLOCK_SIDE),
                                 .height = MIN(image->height - top, (uint32_t)BLOCK_SIDE),
                                 .stride = BLOCK_SIDE * sizeof(Channels),
                                 .pixels = (uint8_t *)pixels};
            image_blit(image, left, top, &block);
        }
    }
}

const char *dds_decode(Arena *arena, const ImageFile *file, Picture *picture)
{
    Cursor in;
    const DdsLayout layout = read_layout(file->bytes, &in);
    const uint64_t pitch = row_bytes(file, &layout);
    const uint64_t blocks =
        divide_up(file->width, BLOCK_SIDE) * divide_up(file->height, BLOCK_SIDE);
    const uint64_t block_bytes = layout.packing == DXT1 ? 8 : 16;
    if (cursor_left(&in) <
        (layout.packing == MASKED ? pitch * file->height : blocks * block_bytes)) {
        return IMAGE_ENDS_EARLY;
    }
    picture->image = image_new_raw(arena, file->width, file->height, NULL);
    if (layout.packing == MASKED) {
        unpack_masked(&picture->image, &layout, str_skip(file->bytes, in.at), pitch);
        picture->has_alpha = layout.masks[3] != 0;
    } else {
        unpack_blocks(&picture->image, layout.packing, &in);
        picture->has_alpha = layout.packing != DXT1 || !image_is_opaque(&picture->image);
    }
    return NULL;
}
