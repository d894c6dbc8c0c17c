#include "layout/page.h"

#include "base/bounds.h"
#include "base/table.h"
#include "image/colours.h"
#include "image/png.h"
#include "image/rim.h"
#include "layout/distance_page.h"

#include <inttypes.h>

/* Some engines keep texture positions in 16 signed bits, and no graphics card takes more. */
enum { LONGEST_SIDE = INT16_MAX };

uint32_t page_side_limit(Job *job, Span at, const PageOptions *options, uint32_t usual,
                         uint64_t needed)
{
    uint32_t side = options->max_size ? options->max_size : LONGEST_SIDE;
    if (options->power_of_two) {
        side = power_of_two_from(side + 1) / 2;
    }
    if (needed > side) {
        diag_advise(diag_add(job, RULE_CANNOT_CONVERT, at,
                             "a glyph needs %" PRIu64 " pixels, but a page's side is at most %u",
                             needed, side),
                    options->max_size ? "raise {?--max-size}"
                                      : "leave that glyph out with {?--chars}");
        return 0;
    }
    const uint32_t fitting =
        options->power_of_two ? power_of_two_from((uint32_t)needed) : (uint32_t)needed;
    return options->max_size ? side : MAX(usual, fitting);
}

/* So that memory does not grow with the number of threads. */
static size_t pages_at_once(uint64_t area)
{
    enum { PIXELS_AT_ONCE = 1 << 25 };
    return (size_t)MAX(PIXELS_AT_ONCE / MAX(area, 1), 1);
}

/* The canvases that are worked on together, and a byte for each pixel of the PNGs. */
static uint64_t memory_for_pages(uint64_t count, uint64_t area)
{
    return MIN(count, pages_at_once(area)) * area * sizeof(Colour) + count * area;
}

bool pages_allowed(Job *job, Span at, const PageOptions *options, uint64_t count, uint32_t width,
                   uint32_t height)
{
    if (options->max_pages && count > options->max_pages) {
        diag_advise(
            diag_add(job, RULE_CANNOT_CONVERT, at,
                     "the glyphs need %" PRIu64 " pages, but --max-pages is %u", count,
                     options->max_pages),
            "raise {?--max-pages} or {?--max-size}, or keep fewer characters with {?--chars}");
        return false;
    }
    const uint64_t area = (uint64_t)width * height;
    return within_limit(job, at, count, LIMIT_TABLES, "pages to write") &&
           within_limit(job, at, area, LIMIT_IMAGE_PIXELS, "pixels in a page to write") &&
           within_limit(job, at, area * count, LIMIT_FONT_PIXELS, "pixels in the pages to write") &&
           job_reserve(job, at, memory_for_pages(count, area));
}

typedef struct {
    const Job *job;
    Page *pages;
} PageEncoding;

/* A distance field may be white where it is clear, and then fills all other entries of a palette.
 */
static Colour ground_of(const Page *page)
{
    const Palette *own = page->placements.count ? page->placements.items[0].image.palette : NULL;
    const bool has_ground =
        page->use == PAGE_OF_DISTANCES && own && !channels_of(own->colours[0]).alpha;
    return has_ground ? own->colours[0] : 0;
}

/* Empty if a palette does not hold the page. */
static Str encode_indexed(Arena *arena, Arena *scratch, const Page *page)
{
    const Placement *placed = page->placements.items;
    ColourSet colours;
    colours_start_on(&colours, ground_of(page));
    for (size_t i = 0; i < page->placements.count; i++) {
        if (!colours_add(&colours, &placed[i].image)) {
            return (Str){0};
        }
    }
    colours_sort(&colours);
    const Image canvas = png_canvas(scratch, page->width, page->height, &colours.palette);
    for (size_t i = 0; i < page->placements.count; i++) {
        colours_blit(&colours, &canvas, placed[i].x, placed[i].y, &placed[i].image);
    }
    const bool is_done =
        page->use == PAGE_OF_DISTANCES || rim_paint_ground(&colours.palette, colours.count);
    if (!is_done && page->use == PAGE_FILTERED &&
        !rim_paint_indexes(&canvas, &colours.palette, &colours.count)) {
        return (Str){0};
    }
    return png_encode(arena, &canvas, colours.count);
}

static Str encode_true_colour(Arena *arena, Arena *scratch, const Page *page)
{
    const Placement *placed = page->placements.items;
    const Image canvas = png_canvas(scratch, page->width, page->height, NULL);
    for (size_t i = 0; i < page->placements.count; i++) {
        image_blit(&canvas, placed[i].x, placed[i].y, &placed[i].image);
    }
    if (page->use == PAGE_FILTERED) {
        rim_paint_colours(&canvas);
    }
    return png_encode(arena, &canvas, 0);
}

static void encode_page(void *context, size_t index)
{
    const PageEncoding *encoding = context;
    Page *page = &encoding->pages[index];
    Arena *scratch = arena_new();
    page->png = distance_page_encode(encoding->job, page);
    if (!page->png.length) {
        page->png = encode_indexed(encoding->job->arena, scratch, page);
    }
    if (!page->png.length) {
        page->png = encode_true_colour(encoding->job->arena, scratch, page);
    }
    page->placements.count = 0;
    arena_free(scratch);
}

void pages_encode(Job *job, Page *pages, size_t count)
{
    const size_t batch = count ? pages_at_once((uint64_t)pages[0].width * pages[0].height) : 1;
    for (size_t start = 0; start < count; start += batch) {
        pool_for(job->pool, MIN(count - start, batch), encode_page,
                 &(PageEncoding){job, pages + start});
    }
}

typedef struct {
    const Image *images;
    uint64_t *hashes;
} Hashing;

/* Every few rows tell most large images apart. */
static void hash_some_rows(void *context, size_t index)
{
    enum { ROWS = 4 };
    const Hashing *hashing = context;
    Image some = hashing->images[index];
    const uint32_t step = MAX(some.height / ROWS, 1);
    some.height /= step;
    some.stride *= step;
    hashing->hashes[index] = image_hash(&some);
}

size_t *first_twins(Job *job, const Image *images, const uint64_t *tags, size_t count)
{
    Arena *scratch = arena_new();
    Hashing hashing = {images, NEW_ARRAY(scratch, uint64_t, count)};
    uint64_t pixels = 0;
    for (size_t i = 0; i < count; i++) {
        pixels += image_area(&images[i]);
    }
    pool_for_pixels(job->pool, count, pixels, hash_some_rows, &hashing);

    size_t *twins = NEW_ARRAY(job->arena, size_t, count);
    Table seen = {.arena = scratch};
    for (size_t i = 0; i < count; i++) {
        const uint64_t tag = tags ? tags[i] : 0;
        const uint64_t rough[] = {hashing.hashes[i], tag, images[i].height};
        twins[i] = table_add(&seen, KEY_OF(rough), i);
        if (!image_equal(&images[twins[i]], &images[i])) {
            const uint64_t exact[] = {hashing.hashes[i], tag, image_hash(&images[i])};
            const size_t first = table_add(&seen, KEY_OF(exact), i);
            twins[i] = image_equal(&images[first], &images[i]) ? first : i;
        }
    }
    arena_free(scratch);
    return twins;
}
