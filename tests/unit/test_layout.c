#include "support.h"

#include "layout/atlas.h"

/* Each image has its own colour, so that none is shared. */
static Image *random_boxes(size_t count, int32_t least, int32_t most)
{
    Image *images = NEW_ARRAY(arena, Image, count);
    for (size_t i = 0; i < count; i++) {
        images[i] =
            image_new(arena, random_between(least, most), random_between(least, most), NULL);
        image_set_pixel(&images[i], 0, 0, RGBA(i, i >> 8, 0, OPAQUE));
    }
    return images;
}

static void check_apart(const Atlas *atlas, const Image *images, size_t count, uint32_t gap)
{
    for (size_t i = 0; i < count; i++) {
        const Spot a = atlas->spots[i];
        EXPECT(a.x + images[i].width <= atlas->pages[a.page].width &&
                   a.y + images[i].height <= atlas->pages[a.page].height,
               "box %zu leaves its page", i);
        for (size_t j = 0; j < i; j++) {
            const Spot b = atlas->spots[j];
            EXPECT(a.page != b.page || a.x + images[i].width + gap <= b.x ||
                       b.x + images[j].width + gap <= a.x || a.y + images[i].height + gap <= b.y ||
                       b.y + images[j].height + gap <= a.y,
                   "boxes %zu and %zu are too close", i, j);
        }
    }
}

START_TEST(boxes_keep_their_gap_and_the_page_limits)
{
    for (size_t round = 0; round < 80; round++) {
        const size_t count = random_between(0, 200);
        const Image *images = random_boxes(count, 1, 32);
        PageOptions options = {.max_size = random_between(32, 200), .power_of_two = round % 3 == 0};
        options.gap = random_between(0, 3);
        Atlas atlas;
        ck_assert(atlas_pack(job, (Span){0}, images, count, &options, &atlas));
        check_apart(&atlas, images, count, options.gap);
        const Page *page = &atlas.pages[atlas.page_count - 1];
        ck_assert_uint_le(MAX(page->width, page->height), options.max_size);
        ck_assert(!options.power_of_two || (page->width == power_of_two_from(page->width) &&
                                            page->height == power_of_two_from(page->height)));
    }
}

START_TEST(pages_of_one_size_are_nearly_full)
{
    enum { COUNT = 3000 };
    const Image *images = random_boxes(COUNT, 10, 14);
    uint64_t area = 0;
    for (size_t i = 0; i < COUNT; i++) {
        area += (uint64_t)(images[i].width + 1) * (images[i].height + 1);
    }
    for (uint32_t side = 400; side <= 1000; side += 200) {
        Atlas atlas;
        ck_assert(atlas_pack(job, (Span){0}, images, COUNT,
                             &(PageOptions){.max_size = side, .gap = 1}, &atlas));
        ck_assert_uint_ge(
            area * 100 / (atlas.page_count * atlas.pages[0].width * atlas.pages[0].height), 92);
    }
}

START_TEST(equal_images_share_a_place)
{
    const Image images[] = {image_from("12"), image_from("21"), image_from("12"), {0}};
    Atlas atlas;
    ck_assert(
        atlas_pack(job, (Span){0}, images, COUNT_OF(images), &(PageOptions){.gap = 1}, &atlas));
    ck_assert_uint_eq((uint64_t)(atlas.pages[0].width + 1) * (atlas.pages[0].height + 1), 12);
    ck_assert_mem_eq(&atlas.spots[0], &atlas.spots[2], sizeof(Spot));
}

TESTS(boxes_keep_their_gap_and_the_page_limits, pages_of_one_size_are_nearly_full,
      equal_images_share_a_place)
