#include "report/preview.h"

#define UPPER_HALF "\xE2\x96\x80"
#define LOWER_HALF "\xE2\x96\x84"
#define FULL_BLOCK "\xE2\x96\x88"

static Channels pixel_at(const Image *image, uint32_t x, uint32_t y)
{
    return channels_of(y < image->height ? image_pixel(image, x, y) : 0);
}

static uint32_t brightness(Channels c)
{
    return (2U * c.red + 5U * c.green + c.blue) / 8;
}

/* A terminal cannot blend, so soft pixels are shown as on black. */
static void add_colour(Buf *out, const char *layer, Channels c)
{
    const uint8_t parts[] = {c.red, c.green, c.blue};
    buf_text(out, layer);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buf_byte(out, ';');
        buf_decimal(out, parts[i] * c.alpha / OPAQUE);
    }
}

static void add_coloured_cell(Buf *out, Channels upper, Channels lower)
{
    buf_text(out, "\033[0");
    if (upper.alpha || lower.alpha) {
        add_colour(out, ";38;2", upper.alpha ? upper : lower);
    }
    if (upper.alpha && lower.alpha) {
        add_colour(out, ";48;2", lower);
    }
    buf_text(out, upper.alpha ? "m" UPPER_HALF : "m");
    if (!upper.alpha) {
        buf_text(out, lower.alpha ? LOWER_HALF : " ");
    }
}

static uint32_t least_shown_brightness(const Image *image)
{
    uint32_t brightest = 0;
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels c = pixel_at(image, x, y);
            if (c.alpha > OPAQUE / 2) {
                brightest = MAX(brightest, brightness(c));
            }
        }
    }
    return brightest / 4;
}

static bool is_shown(Channels c, uint32_t least)
{
    return c.alpha > OPAQUE / 3 && brightness(c) >= least;
}

static void add_row(Text *out, const Image *band, uint32_t y, uint32_t least)
{
    static const char *const blocks[2][2] = {{" ", LOWER_HALF}, {UPPER_HALF, FULL_BLOCK}};
    for (uint32_t x = 0; x < band->width; x++) {
        const Channels upper = pixel_at(band, x, y);
        const Channels lower = pixel_at(band, x, y + 1);
        if (out->coloured) {
            add_coloured_cell(&out->buf, upper, lower);
        } else {
            buf_text(&out->buf, blocks[is_shown(upper, least)][is_shown(lower, least)]);
        }
    }
    out->buf.length = str_trim_end(buf_str(&out->buf), out->coloured ? "" : " ").length;
    buf_text(&out->buf, out->coloured ? "\033[0m\n" : "\n");
}

void preview_print(Text *out, const Image *image, uint32_t columns)
{
    const uint32_t least = least_shown_brightness(image);
    for (uint32_t left = 0; left < image->width; left += columns) {
        const Image band = image_crop(image, &(Rect){(int32_t)left, 0, columns, image->height});
        for (uint32_t y = 0; y < band.height; y += 2) {
            add_row(out, &band, y, least);
        }
    }
}
