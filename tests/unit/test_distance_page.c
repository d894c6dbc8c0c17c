#include "support.h"

#include "image/decode.h"
#include "layout/distance_page.h"

enum { SIDE = 40 };

/* Noise makes the blocks of the stream end at every bit, and flat parts make them short. */
static Image random_field(const Palette *palette)
{
    const Image image = image_new(arena, SIDE, random_between(1, SIDE), palette);
    const int32_t most = random_between(0, 3) ? random_between(0, UINT8_MAX) : 0;
    for (uint32_t y = 0; y < image.height; y++) {
        for (size_t at = 0; at < SIDE * image_pixel_size(&image); at++) {
            image_row(&image, y)[at] = (uint8_t)random_between(0, most);
        }
    }
    return image;
}

static Page random_page(bool has_channels)
{
    const Palette *palette = has_channels ? NULL : palette_for_coverage(arena, 0);
    Page page = {.use = has_channels ? PAGE_OF_CHANNELS : PAGE_OF_DISTANCES};
    page.width = SIDE * random_between(1, 24);
    page.height = SIDE * random_between(1, 8);
    for (uint32_t y = 0; y < page.height; y += SIDE) {
        for (uint32_t x = 0; x < page.width; x += SIDE) {
            VEC_PUSH(arena, &page.placements, (Placement){random_field(palette), x, y});
        }
    }
    return page;
}

START_TEST(a_page_in_strips_is_an_ordinary_png)
{
    for (size_t round = 0; round < 24; round++) {
        const Page page = random_page(round % 2);
        const Str png = distance_page_encode(job, &page);
        ImageFile file;
        Picture picture;
        ck_assert_ptr_null(image_open(png, &file));
        ck_assert_ptr_null(image_decode(arena, &file, GAMMA_IGNORED, &picture));
        for (size_t i = 0; i < page.placements.count; i++) {
            const Placement placed = page.placements.items[i];
            Rect place = {(int32_t)placed.x, (int32_t)placed.y, SIDE, placed.image.height};
            const Image found = image_crop(&picture.image, &place);
            EXPECT(image_equal(&found, &placed.image), "round %zu: glyph %zu differs", round, i);
        }
        ck_assert(distance_page_holds(job, png, &page.placements));
    }
}

START_TEST(a_page_does_not_hold_another_pixel)
{
    for (size_t round = 0; round < 8; round++) {
        const Page page = random_page(round % 2);
        const Str png = distance_page_encode(job, &page);
        const Image *last = &page.placements.items[page.placements.count - 1].image;
        image_row(last, last->height - 1)[SIDE - 1] ^= 1;
        ck_assert(!distance_page_holds(job, png, &page.placements));
    }
}

START_TEST(a_damaged_page_holds_nothing)
{
    for (size_t round = 0; round < 24; round++) {
        const Page page = random_page(round % 2);
        const Str png = distance_page_encode(job, &page);
        ck_assert(!distance_page_holds(job, str_slice(png, 0, png.length - 1), &page.placements));
        char *changed = str_copy(arena, png);
        changed[random_between(0, (int32_t)png.length - 1)] ^= 1;
        ck_assert(!distance_page_holds(job, (Str){changed, png.length}, &page.placements));
    }
}

TESTS(a_page_in_strips_is_an_ordinary_png, a_page_does_not_hold_another_pixel,
      a_damaged_page_holds_nothing)
