#include "layout/distance_page.h"

#include "layout/png_strips.h"

/* The rows of a placement that lie in a strip, and their place in that; empty if there are none. */
static Placement part_in_strip(const Placement *placed, const Image *strip, uint32_t top)
{
    const uint32_t first = MAX(placed->y, top);
    const uint32_t end = MIN(placed->y + placed->image.height, top + strip->height);
    if (first >= end) {
        return (Placement){0};
    }
    Placement part = {placed->image, placed->x, first - top};
    part.image.pixels = image_row(&placed->image, first - placed->y);
    part.image.height = end - first;
    return part;
}

static void paint_strip(const void *context, const Image *strip, uint32_t top)
{
    const Placements *placements = context;
    for (size_t i = 0; i < placements->count; i++) {
        const Placement part = part_in_strip(&placements->items[i], strip, top);
        if (part.image.height) {
            image_blit(strip, part.x, part.y, &part.image);
        }
    }
}

/* NULL unless all images have it, and its first colour can be the page's clear ground. */
static const Palette *common_palette(const Placements *placements)
{
    const Palette *first = placements->count ? placements->items[0].image.palette : NULL;
    for (size_t i = 1; i < placements->count; i++) {
        if (!palettes_equal(first, placements->items[i].image.palette)) {
            return NULL;
        }
    }
    return first && !channels_of(first->colours[0]).alpha ? first : NULL;
}

Str distance_page_encode(const Job *job, const Page *page)
{
    const Palette *palette =
        page->use == PAGE_OF_DISTANCES ? common_palette(&page->placements) : NULL;
    if (!palette && page->use != PAGE_OF_CHANNELS) {
        return (Str){0};
    }
    const Image shape = {.width = page->width, .height = page->height, .palette = palette};
    return png_encode_strips(job, &shape, paint_strip, &page->placements);
}

static bool has_same_bytes(const Image *strip, const Placement *part)
{
    const size_t pixel_size = image_pixel_size(strip);
    for (uint32_t y = 0; y < part->image.height; y++) {
        const uint8_t *found = image_row(strip, part->y + y) + part->x * pixel_size;
        if (memcmp(found, image_row(&part->image, y), part->image.width * pixel_size) != 0) {
            return false;
        }
    }
    return true;
}

static bool strip_holds(const void *context, const Image *strip, uint32_t top)
{
    const Placements *placements = context;
    for (size_t i = 0; i < placements->count; i++) {
        const Placement part = part_in_strip(&placements->items[i], strip, top);
        if (part.image.height &&
            !(palettes_equal(strip->palette, part.image.palette) && has_same_bytes(strip, &part))) {
            return false;
        }
    }
    return true;
}

bool distance_page_holds(const Job *job, Str png, const Placements *placements)
{
    return png_judge_strips(job, png, strip_holds, placements);
}
