#include "layout/atlas.h"

#include <math.h>
#include <stb/stb_rect_pack.h>

enum {
    USUAL_SIDE = 4096,
    /* A page is closed after this many boxes in a row did not fit, which keeps the cost linear. */
    MISSES_PER_PAGE = 64,
    /* With few boxes the result swings with the width, so several are tried. */
    FEW_BOXES = 600,
};

/* An image with the gap added on its right and below it; pages are enlarged alike. */
typedef struct {
    uint32_t width, height;
    size_t image;
    Spot spot;
} PackedImage;

typedef struct {
    PackedImage *boxes;
    size_t count;
    size_t *waiting;
    stbrp_node *nodes;
    uint32_t gap, side_limit, widest, tallest;
    uint64_t area;
    bool power_of_two;
} PagePacker;

/* A packing: the room that it was given, and the pages that came of it. */
typedef struct {
    uint32_t room_width, room_height;
    uint32_t width, height, pages;
} PackedPages;

static int order_tallest_first(const void *left, const void *right)
{
    const PackedImage *a = left;
    const PackedImage *b = right;
    if (a->height != b->height) {
        return ORDER(b->height, a->height);
    }
    return a->width != b->width ? ORDER(b->width, a->width) : ORDER(a->image, b->image);
}

static bool place(const PagePacker *packer, stbrp_context *page, size_t index, PackedPages *outcome)
{
    PackedImage *box = &packer->boxes[packer->waiting[index]];
    /* One at a time: stb's own sort has no tie-break, and would differ between systems. */
    stbrp_rect rect = {.w = (int)box->width, .h = (int)box->height};
    if (!stbrp_pack_rects(page, &rect, 1)) {
        return false;
    }
    box->spot = (Spot){outcome->pages, (uint32_t)rect.x, (uint32_t)rect.y};
    outcome->width = MAX(outcome->width, box->spot.x + box->width - packer->gap);
    outcome->height = MAX(outcome->height, box->spot.y + box->height - packer->gap);
    return true;
}

/* Fills a page from waiting[*start, *end), and narrows that to the boxes that are left. */
static void fill_page(const PagePacker *packer, size_t *start, size_t *end, PackedPages *outcome)
{
    const int width = (int)(outcome->room_width + packer->gap);
    stbrp_context page;
    stbrp_init_target(&page, width, (int)(outcome->room_height + packer->gap), packer->nodes,
                      width);
    size_t missed = 0;
    size_t next = *start;
    for (size_t streak = 0; next < *end && streak < MISSES_PER_PAGE; next++) {
        if (place(packer, &page, next, outcome)) {
            streak = 0;
        } else {
            packer->waiting[*start + missed++] = packer->waiting[next];
            streak++;
        }
    }
    /* The lowest boxes may still fit in the strip that is left at the bottom. */
    while (*end > next && place(packer, &page, *end - 1, outcome)) {
        --*end;
    }
    memmove(packer->waiting + next - missed, packer->waiting + *start, missed * sizeof(size_t));
    *start = next - missed;
}

static uint32_t side_between(const PagePacker *packer, uint32_t least, double wanted)
{
    const uint32_t side = (uint32_t)clamp((int64_t)ceil(wanted), least, packer->side_limit);
    return packer->power_of_two ? power_of_two_from(side) : side;
}

static PackedPages pack(const PagePacker *packer, double width, double height)
{
    PackedPages outcome = {.room_width = side_between(packer, packer->widest, width),
                           .room_height = side_between(packer, packer->tallest, height),
                           .width = 1,
                           .height = 1};
    for (size_t i = 0; i < packer->count; i++) {
        packer->waiting[i] = i;
    }
    size_t start = 0;
    size_t end = packer->count;
    do {
        fill_page(packer, &start, &end, &outcome);
        outcome.pages++;
    } while (start < end);
    outcome.width = side_between(packer, 1, outcome.width);
    outcome.height = side_between(packer, 1, outcome.height);
    return outcome;
}

static bool is_better(PackedPages a, PackedPages b)
{
    return a.pages != b.pages ? a.pages < b.pages
                              : (uint64_t)a.width * a.height < (uint64_t)b.width * b.height;
}

/* Pages have one size, so the lowest that needs no more of them wastes least on the last. */
static PackedPages lower_pages(const PagePacker *packer, PackedPages best)
{
    uint32_t too_low = (uint32_t)(packer->area / best.pages / (best.room_width + packer->gap));
    too_low -= MIN(too_low, packer->gap + 1);
    /* The answer lies near the low end, so each try goes only a quarter of the way up. */
    for (uint32_t enough = best.height; enough > too_low + MAX(too_low / 150, 1);) {
        const uint32_t height = too_low + (uint32_t)divide_up(enough - too_low, 4);
        const PackedPages lower = pack(packer, best.room_width, height);
        if (lower.pages <= best.pages) {
            best = lower;
            enough = height;
        } else {
            too_low = height;
        }
    }
    return pack(packer, best.room_width, best.room_height);
}

/* Leaves the boxes at the places of the returned packing. */
static PackedPages choose_packing(const PagePacker *packer)
{
    static const double stretches[] = {0.5, 0.85, 0.92, 1.08, 1.2, 1.4};
    const double limit = packer->side_limit;
    const double square = sqrt((double)packer->area);
    PackedPages best = pack(packer, square * 1.02, limit);
    if (best.pages > 1) {
        if (best.room_width < packer->side_limit) {
            best = pack(packer, limit, limit);
        }
        return best.pages > 1 ? lower_pages(packer, best) : best;
    }
    if (packer->count > FEW_BOXES && !packer->power_of_two) {
        return best;
    }
    /* Half the square's width is only worth a try where it is then rounded up. */
    const size_t first = packer->power_of_two ? 0 : 1;
    for (size_t i = first; i < COUNT_OF(stretches); i++) {
        const PackedPages other = pack(packer, square * stretches[i], limit);
        if (is_better(other, best)) {
            best = other;
        }
    }
    return pack(packer, best.room_width, best.room_height);
}

static void add_box(PagePacker *packer, const Image *image, size_t index)
{
    const PackedImage box = {
        .width = image->width + packer->gap, .height = image->height + packer->gap, .image = index};
    packer->boxes[packer->count++] = box;
    packer->widest = MAX(packer->widest, image->width);
    packer->tallest = MAX(packer->tallest, image->height);
    packer->area += (uint64_t)box.width * box.height;
}

static PageUse use_of(const PageOptions *options)
{
    if (distances_are_in_colour(options->distances)) {
        return PAGE_OF_CHANNELS;
    }
    return options->distances ? PAGE_OF_DISTANCES : PAGE_FILTERED;
}

static bool pack_and_encode(Job *job, Arena *arena, Span at, const Image *images, size_t count,
                            const PageOptions *options, Atlas *atlas)
{
    const size_t *twins = first_twins(job, images, NULL, count);
    PagePacker packer = {.boxes = NEW_ARRAY(arena, PackedImage, count),
                         .waiting = NEW_ARRAY(arena, size_t, count),
                         .gap = options->gap,
                         .widest = 1,
                         .tallest = 1,
                         .power_of_two = options->power_of_two};
    for (size_t i = 0; i < count; i++) {
        if (twins[i] == i && !image_is_empty(&images[i])) {
            add_box(&packer, &images[i], i);
        }
    }
    packer.side_limit =
        page_side_limit(job, at, options, USUAL_SIDE, MAX(packer.widest, packer.tallest));
    if (!packer.side_limit) {
        return false;
    }
    packer.nodes = arena_alloc_raw(arena, (packer.side_limit + packer.gap) * sizeof(stbrp_node));
    sort(packer.boxes, packer.count, sizeof(PackedImage), order_tallest_first);
    const PackedPages outcome = choose_packing(&packer);
    if (!pages_allowed(job, at, options, outcome.pages, outcome.width, outcome.height)) {
        return false;
    }

    *atlas = (Atlas){NEW_ARRAY(job->arena, Page, outcome.pages), outcome.pages,
                     NEW_ARRAY(job->arena, Spot, count)};
    for (size_t i = 0; i < outcome.pages; i++) {
        atlas->pages[i] =
            (Page){.width = outcome.width, .height = outcome.height, .use = use_of(options)};
    }
    for (size_t i = 0; i < packer.count; i++) {
        const PackedImage *box = &packer.boxes[i];
        atlas->spots[box->image] = box->spot;
        VEC_PUSH(arena, &atlas->pages[box->spot.page].placements,
                 (Placement){images[box->image], box->spot.x, box->spot.y});
    }
    for (size_t i = 0; i < count; i++) {
        atlas->spots[i] = atlas->spots[twins[i]];
    }
    pages_encode(job, atlas->pages, atlas->page_count);
    return true;
}

bool atlas_pack(Job *job, Span at, const Image *images, size_t count, const PageOptions *options,
                Atlas *atlas)
{
    Arena *scratch = arena_new();
    const bool packed = pack_and_encode(job, scratch, at, images, count, options, atlas);
    arena_free(scratch);
    return packed;
}
