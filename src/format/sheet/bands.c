#include "format/sheet/bands.h"

/* No row of letters is as thin as a scanline. */
enum { THICKEST_SCANLINE = 3, WIDEST_SCANLINE_GAP = 2 };

static void add_spot(Arena *arena, InkBand *band, Rect spot)
{
    band->box = rect_joined(band->box, spot);
    VEC_PUSH(arena, &band->spots, spot);
}

static int32_t middle_of(Rect box)
{
    return box.y + (int32_t)box.height / 2;
}

static int order_by_middle(const void *a, const void *b)
{
    return ORDER(middle_of(*(const Rect *)a), middle_of(*(const Rect *)b));
}

/* Where tails reach down between the letters of the next row, no blank line parts the two. The
 * middles of their tall letters still lie far apart. */
static void add_rows_of(Arena *arena, InkBands *bands, InkBand whole)
{
    uint32_t tallest = 0;
    for (size_t i = 0; i < whole.spots.count; i++) {
        tallest = MAX(tallest, whole.spots.items[i].height);
    }
    if (tallest <= THICKEST_SCANLINE || 2 * whole.box.height < 3 * tallest) {
        VEC_PUSH(arena, bands, whole);
        return;
    }
    Rect *spots = whole.spots.items;
    sort(spots, whole.spots.count, sizeof(Rect), order_by_middle);
    VEC_PUSH(arena, bands, (InkBand){0});
    const Rect *last_tall = NULL;
    size_t placed = 0;
    for (size_t i = 0; i < whole.spots.count; i++) {
        if (2 * spots[i].height < tallest) {
            continue;
        }
        if (last_tall && 2 * (middle_of(spots[i]) - middle_of(*last_tall)) > (int32_t)tallest) {
            const int32_t border = (rect_bottom(*last_tall) + spots[i].y) / 2;
            while (placed < i && middle_of(spots[placed]) < border) {
                add_spot(arena, &bands->items[bands->count - 1], spots[placed++]);
            }
            VEC_PUSH(arena, bands, (InkBand){0});
        }
        while (placed <= i) {
            add_spot(arena, &bands->items[bands->count - 1], spots[placed++]);
        }
        last_tall = &spots[i];
    }
    while (placed < whole.spots.count) {
        add_spot(arena, &bands->items[bands->count - 1], spots[placed++]);
    }
}

/* Dots, or a line under each letter, which are too thin to be a row. */
static bool is_fringe_of(const InkBand *thin, const InkBand *row, int32_t gap)
{
    return thin->box.height <= THICKEST_SCANLINE && 3 * thin->box.height < row->box.height &&
           gap <= WIDEST_SCANLINE_GAP;
}

static int32_t gap_below(const InkBands *bands, size_t index)
{
    return index + 1 < bands->count
               ? bands->items[index + 1].box.y - rect_bottom(bands->items[index].box)
               : INT32_MAX;
}

static void join_fringes(Arena *arena, InkBands *bands)
{
    size_t kept = 0;
    for (size_t i = 0; i < bands->count; i++) {
        const InkBand band = bands->items[i];
        InkBand *above = kept ? &bands->items[kept - 1] : NULL;
        const int32_t gap = above ? band.box.y - rect_bottom(above->box) : 0;
        const bool hangs = above && is_fringe_of(&band, above, gap) && gap < gap_below(bands, i);
        if (hangs || (above && is_fringe_of(above, &band, gap))) {
            for (size_t k = 0; k < band.spots.count; k++) {
                add_spot(arena, above, band.spots.items[k]);
            }
        } else {
            bands->items[kept++] = band;
        }
    }
    bands->count = kept;
}

InkBands bands_of(Arena *arena, const Rects *spots)
{
    InkBands bands = {0};
    InkBand band = {0};
    bool is_striped = true;
    for (size_t i = 0; i < spots->count; i++) {
        const Rect spot = spots->items[i];
        const int32_t gap = spot.y - rect_bottom(band.box);
        const bool is_thin = spot.height <= THICKEST_SCANLINE;
        if (i && gap >= 0 && !(is_striped && is_thin && gap <= WIDEST_SCANLINE_GAP)) {
            add_rows_of(arena, &bands, band);
            band = (InkBand){0};
            is_striped = true;
        }
        is_striped = is_striped && is_thin;
        add_spot(arena, &band, spot);
    }
    if (band.spots.count) {
        add_rows_of(arena, &bands, band);
    }
    join_fringes(arena, &bands);
    for (size_t i = 0; i < bands.count; i++) {
        Rects *own = &bands.items[i].spots;
        sort(own->items, own->count, sizeof(Rect), rect_order_by_left);
    }
    return bands;
}

/* Slanted neighbours overlap too, but by less. */
static bool is_stacked(Rect a, Rect b)
{
    return 3 * rect_overlap(a, b).width > 2 * MIN(a.width, b.width);
}

Rects bands_stack(Arena *arena, const InkBand *bands, size_t count)
{
    Rects stacks = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < bands[i].spots.count; k++) {
            VEC_PUSH(arena, &stacks, bands[i].spots.items[k]);
        }
    }
    if (count > 1) {
        sort(stacks.items, stacks.count, sizeof(Rect), rect_order_by_left);
    }
    size_t kept = 0;
    for (size_t i = 0; i < stacks.count; i++) {
        Rect stack = stacks.items[i];
        while (kept && is_stacked(stacks.items[kept - 1], stack)) {
            stack = rect_union(stacks.items[--kept], stack);
        }
        stacks.items[kept++] = stack;
    }
    stacks.count = kept;
    return stacks;
}
