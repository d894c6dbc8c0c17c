#include "support.h"

#include "base/buf.h"
#include "image/colours.h"
#include "image/pcx.h"
#include "image/png.h"
#include "image/quantize.h"
#include "raster/composite.h"

#include <png.h>
#include <stdlib.h>

static Image random_image(const Palette *palette, int32_t values)
{
    const Image image = image_new(arena, random_between(1, 70), random_between(1, 9), palette);
    for (size_t i = 0; i < image.stride * image.height; i++) {
        image.pixels[i] =
            i && random_between(0, 2) ? image.pixels[i - 1] : 255 - random_between(0, values - 1);
    }
    return image;
}

static Image decoded(Str bytes)
{
    ImageFile file;
    Picture picture;
    ck_assert_pstr_eq(image_open(bytes, &file), NULL);
    ck_assert_pstr_eq(image_decode(arena, &file, GAMMA_IGNORED, &picture), NULL);
    return picture.image;
}

static void on_write(png_structp png, png_bytep data, size_t length)
{
    buf_add(png_get_io_ptr(png), (Str){(const char *)data, length});
}

/* In many small IDAT chunks. Indexed images get the palette of palette_for_coverage for black. */
static Str encoded_by_libpng(const Image *image, int filters)
{
    Buf out = {.arena = arena};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &out, on_write, NULL);
    png_set_compression_buffer_size(png, 64);
    png_set_IHDR(png, info, image->width, image->height, 8,
                 image->palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    if (image->palette) {
        png_byte alphas[PALETTE_SIZE];
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            alphas[i] = i;
        }
        png_set_PLTE(png, info, (png_color[PALETTE_SIZE]){{0}}, PALETTE_SIZE);
        png_set_tRNS(png, info, alphas, PALETTE_SIZE, NULL);
    }
    png_set_filter(png, 0, filters);
    png_write_info(png, info);
    for (uint32_t y = 0; y < image->height; y++) {
        png_write_row(png, image_row(image, y));
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return buf_str(&out);
}

START_TEST(the_fast_png_path_undoes_every_filter_of_libpng)
{
    static const int filters[] = {PNG_FILTER_NONE, PNG_FILTER_SUB,   PNG_FILTER_UP,
                                  PNG_FILTER_AVG,  PNG_FILTER_PAETH, PNG_ALL_FILTERS};
    for (size_t round = 0; round < 240; round++) {
        const Image image =
            random_image(round % 2 ? palette_for_coverage(arena, 0) : NULL, round % 5 ? 256 : 3);
        const Str png = encoded_by_libpng(&image, filters[round / 2 % COUNT_OF(filters)]);
        Image back = {.width = image.width, .height = image.height, .palette = image.palette};
        ck_assert(png_inflate_plain(arena, png, &back));
        ck_assert(image_equal(&image, &back));
        back = decoded(png);
        ck_assert(image_equal(&image, &back));
    }
}

START_TEST(flat_stretches_between_marks_come_back_under_every_filter)
{
    static const int filters[] = {PNG_FILTER_SUB, PNG_FILTER_AVG, PNG_FILTER_PAETH};
    for (size_t round = 0; round < 120; round++) {
        const Palette *palette = round % 2 ? palette_for_coverage(arena, 0) : NULL;
        const Image image = image_new(arena, random_between(30, 200), 8, palette);
        for (size_t marks = 0; marks < 12; marks++) {
            const int32_t start = random_between(0, (int32_t)image.stride - 1);
            uint8_t *row = image_row(&image, random_between(0, 7));
            const int32_t length = random_between(1, (int32_t)image.stride - start);
            memset(row + start, random_between(0, 255), (size_t)length);
        }
        const Image back = decoded(encoded_by_libpng(&image, filters[round % COUNT_OF(filters)]));
        ck_assert(image_equal(&image, &back));
    }
}

START_TEST(a_png_cut_inside_its_pixels_is_an_error)
{
    const Image image = random_image(NULL, 256);
    const Str png = png_from_image(arena, &image);
    enum { CRC_AND_IEND = 16, ADLER = 4 };
    for (size_t length = 0; length < png.length - CRC_AND_IEND - ADLER; length++) {
        ImageFile file;
        Picture picture;
        EXPECT(image_open(str_slice(png, 0, length), &file) ||
                   image_decode(arena, &file, GAMMA_IGNORED, &picture),
               "%zu of %zu bytes were enough", length, png.length);
    }
}

START_TEST(a_pcx_comes_back_as_written)
{
    Palette *palette = NEW(arena, Palette);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        palette->colours[i] = RGBA(i, 255 - i, 7, OPAQUE);
    }
    for (size_t round = 0; round < 100; round++) {
        const Image image = random_image(palette, round % 2 ? 256 : 1);
        const Image back = decoded(pcx_encode(arena, &image));
        ck_assert(image_equal(&image, &back));
    }
}

START_TEST(the_ink_box_is_that_of_the_pixels_that_were_set)
{
    for (size_t round = 0; round < 500; round++) {
        const Palette *palette = round % 2 ? palette_for_coverage(arena, 0) : NULL;
        const Image image = image_new(arena, random_between(1, 90), random_between(1, 9), palette);
        Glyph dots[3];
        for (size_t i = 0; i < COUNT_OF(dots); i++) {
            dots[i] = (Glyph){.x = random_between(0, (int32_t)image.width - 1),
                              .y = random_between(0, (int32_t)image.height - 1),
                              .image = {1, 1}};
            image_row(&image, dots[i].y)[(dots[i].x + 1) * image_pixel_size(&image) - 1] = 1;
        }
        const Rect expected = bank_extent(&(Bank){dots, COUNT_OF(dots)});
        const Rect box = image_ink_box(&image);
        ck_assert_mem_eq(&box, &expected, sizeof box);
    }
}

START_TEST(hidden_colour_is_no_ink)
{
    const Image image = image_from("../..");
    image_set_pixel(&image, 1, 1, RGBA(9, 9, 9, 0));
    ck_assert_uint_eq(image_ink_box(&image).width, 0);
    image_clear_hidden(&image);
    ck_assert_uint_eq(image_pixel(&image, 1, 1), 0);
}

START_TEST(a_palette_holds_255_colours_beside_transparent)
{
    const Image image = image_new(arena, 256, 1, NULL);
    for (uint32_t x = 0; x < 255; x++) {
        image_set_pixel(&image, x, 0, RGBA(x, 0, 0, OPAQUE));
    }
    ColourSet set;
    colours_start(&set);
    ck_assert(colours_add(&set, &image));
    image_set_pixel(&image, 255, 0, RGBA(0, 1, 0, OPAQUE));
    ck_assert(!colours_add(&set, &image));
}

START_TEST(quantizing_stays_near_and_hardens_alpha)
{
    Image image = image_new(arena, 256, 4, NULL);
    for (uint32_t i = 0; i < 1024; i++) {
        image_set_pixel(&image, i % 256, i / 256,
                        RGBA(i % 256, i / 256 * 60, 0, i < 256 ? 127 : 128));
    }
    quantize_opaque(arena, &image, 1);
    for (uint32_t i = 0; i < 1024; i++) {
        const Channels c = channels_of(image_pixel(&image, i % 256, i / 256));
        EXPECT(i < 256 ? !c.alpha
                       : c.alpha == OPAQUE && abs(c.red - (int)(i % 256)) <= 3 &&
                             c.green == i / 256 * 60,
               "pixel %u is %u,%u,%u", i, c.red, c.green, c.alpha);
    }
}

START_TEST(blending_is_straight_alpha)
{
    ck_assert_uint_eq(colour_over(RGBA(200, 10, 0, 3), 0), RGBA(200, 10, 0, 3));
    ck_assert_uint_eq(colour_over(RGBA(255, 0, 0, 51), RGBA(0, 0, 255, 255)),
                      RGBA(51, 0, 204, 255));
    ck_assert_uint_eq(colour_over(RGBA(255, 0, 0, 128), RGBA(0, 0, 255, 128)),
                      RGBA(170, 0, 85, 192));
}

TESTS(the_fast_png_path_undoes_every_filter_of_libpng,
      flat_stretches_between_marks_come_back_under_every_filter,
      a_png_cut_inside_its_pixels_is_an_error, a_pcx_comes_back_as_written,
      the_ink_box_is_that_of_the_pixels_that_were_set, hidden_colour_is_no_ink,
      a_palette_holds_255_colours_beside_transparent, quantizing_stays_near_and_hardens_alpha,
      blending_is_straight_alpha)
