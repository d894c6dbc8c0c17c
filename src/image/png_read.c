#include "image/png.h"

#include "base/cursor.h"

#include <math.h>
#include <png.h>

#define DISPLAY_GAMMA 2.2

typedef struct {
    Arena *arena;
    Cursor in;
    const char *problem;
} PngReading;

const char *png_open(ImageFile *file)
{
    Cursor in = cursor_at(file->bytes, 12);
    const bool has_header = str_is(cursor_take(&in, 4), "IHDR");
    file->type = IMAGE_PNG;
    file->width = cursor_be32(&in);
    file->height = cursor_be32(&in);
    return has_header && !in.overrun ? NULL : "the PNG has no header";
}

static void on_error(png_structp png, png_const_charp message)
{
    PngReading *reading = png_get_error_ptr(png);
    reading->problem = str_format(reading->arena, "the PNG is damaged (%s)", message);
    png_longjmp(png, 1);
}

/* libpng drops a damaged tRNS chunk and goes on, which would turn every glyph into a box. */
static void on_warning(png_structp png, png_const_charp message)
{
    if (str_is(str_from(message), "tRNS: CRC error")) {
        on_error(png, message);
    }
}

static void on_read(png_structp png, png_bytep data, size_t length)
{
    PngReading *reading = png_get_io_ptr(png);
    const Str part = cursor_take(&reading->in, length);
    if (reading->in.overrun) {
        png_error(png, "it ends early");
    }
    memcpy(data, part.data, length);
}

static Palette *read_palette(Arena *arena, png_structp png, png_infop info)
{
    png_colorp colours = NULL;
    int count = 0;
    png_get_PLTE(png, info, &colours, &count);
    Palette *palette = palette_from_rgb(arena, colours, (size_t)count, sizeof *colours);
    png_bytep alphas = NULL;
    count = 0;
    png_get_tRNS(png, info, &alphas, &count, NULL);
    for (int i = 0; i < count && alphas; i++) {
        Channels channels = channels_of(palette->colours[i]);
        channels.alpha = alphas[i];
        palette->colours[i] = colour_from(channels);
    }
    return palette;
}

/* Returns how many passes over the rows it takes. */
static int ask_for_bytes(png_structp png, png_infop info, bool indexed)
{
    if (indexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_filler(png, OPAQUE, PNG_FILLER_AFTER);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    return passes;
}

/* The power that a gAMA chunk raises each channel to on a display gamma of 2.2. Like the engines'
 * libpng, this takes what lies within 5% of 1 as no correction. */
static double gamma_exponent(png_structp png, png_infop info)
{
    png_fixed_point stated = 0;
    if (!png_get_gAMA_fixed(png, info, &stated) || stated <= 0) {
        return 1;
    }
    const double product = floor(stated * DISPLAY_GAMMA + 0.5) / PNG_FP_1;
    const double exponent = floor(1e10 / DISPLAY_GAMMA / stated + 0.5) / PNG_FP_1;
    const bool is_slight =
        (product >= 0.95 && product <= 1.05) || (exponent >= 0.95 && exponent <= 1.05);
    return is_slight ? 1 : exponent;
}

/* Not left to libpng: whether it corrects the palette that it hands out differs between releases.
 */
static void correct_gamma(const Image *colours, double exponent)
{
    uint8_t corrected[UINT8_MAX + 1];
    for (size_t value = 0; value <= UINT8_MAX; value++) {
        corrected[value] = (uint8_t)floor(255 * pow((double)value / 255, exponent) + 0.5);
    }
    for (uint32_t y = 0; y < colours->height; y++) {
        for (uint32_t x = 0; x < colours->width; x++) {
            const Channels c = channels_of(image_pixel(colours, x, y));
            image_set_pixel(colours, x, y,
                            RGBA(corrected[c.red], corrected[c.green], corrected[c.blue], c.alpha));
        }
    }
}

/* `image` has its size and palette. */
static void read_pixels(const PngReading *reading, png_structp png, png_infop info, Image *image)
{
    const bool is_rgba = png_get_color_type(png, info) == PNG_COLOR_TYPE_RGBA;
    const bool is_bytes_in_order =
        png_get_bit_depth(png, info) == 8 && !png_get_interlace_type(png, info);
    if (!is_bytes_in_order || !(image->palette || is_rgba)) {
        *image = image_new_raw(reading->arena, image->width, image->height, image->palette);
    } else if (png_inflate_plain(reading->arena, reading->in.bytes, image)) {
        return;
    }
    const int passes = ask_for_bytes(png, info, image->palette != NULL);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < image->height; y++) {
            png_read_row(png, image_row(image, y), NULL);
        }
    }
}

static void read_picture(const PngReading *reading, png_structp png, png_infop info, Gamma gamma,
                         Picture *picture)
{
    /* Text and profile chunks are not needed, and may inflate to any size. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    if (gamma == GAMMA_APPLIED) {
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA", 1);
    }
    png_read_info(png, info);
    const png_byte type = png_get_color_type(png, info);
    Palette *palette =
        type == PNG_COLOR_TYPE_PALETTE ? read_palette(reading->arena, png, info) : NULL;
    picture->has_alpha = type & PNG_COLOR_MASK_ALPHA || png_get_valid(png, info, PNG_INFO_tRNS);
    picture->has_grey_type = !(type & PNG_COLOR_MASK_COLOR);
    picture->image = (Image){.width = png_get_image_width(png, info),
                             .height = png_get_image_height(png, info),
                             .palette = palette};
    const double exponent = gamma_exponent(png, info);
    /* Only libpng sees the low bytes of 16-bit channels, which dark colours need. */
    const bool is_deep = png_get_bit_depth(png, info) == 16;
    double stated = 0;
    if (is_deep && png_get_gAMA(png, info, &stated)) {
        png_set_gamma(png, DISPLAY_GAMMA, stated);
    }
    read_pixels(reading, png, info, &picture->image);
    if (exponent != 1 && !is_deep) {
        const Image colours = palette ? palette_as_image(palette) : picture->image;
        correct_gamma(&colours, exponent);
    }
}

/* A function of its own, because longjmp may clobber the locals of the one that calls setjmp. */
static void read_guarded(PngReading *reading, png_structp png, png_infop info, Gamma gamma,
                         Picture *picture)
{
    if (setjmp(png_jmpbuf(png)) == 0) {
        png_set_read_fn(png, reading, on_read);
        read_picture(reading, png, info, gamma, picture);
    }
}

const char *png_decode(Arena *arena, const ImageFile *file, Gamma gamma, Picture *picture)
{
    PngReading reading = {.arena = arena, .in = cursor_at(file->bytes, 0)};
    png_structp png =
        allocated(png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_error, on_warning));
    png_infop info = allocated(png_create_info_struct(png));
    read_guarded(&reading, png, info, gamma, picture);
    png_destroy_read_struct(&png, &info, NULL);
    return reading.problem;
}
