#include "image/rim.h"

#include <stdlib.h>

/* Rows are looked at in stretches of this many pixels, most of which need nothing done. */
enum { STRETCH = 32 };

/* A stretch with one more pixel on each side, and the same of the rows above and below. The loops
 * over it have a fixed length, so that they are vectorised. */
typedef struct {
    uint8_t rows[3][(STRETCH + 2) * sizeof(Colour)];
} Neighbourhood;

/* What lies outside the page is clear. */
static void fill_window(Neighbourhood *window, const Image *page, uint32_t x, uint32_t y)
{
    const size_t size = image_pixel_size(page);
    const uint32_t start = x ? x - 1 : 0;
    const uint32_t end = MIN(x + STRETCH + 1, page->width);
    memset(window, 0, sizeof *window);
    for (uint32_t row = y ? y - 1 : 0; row < MIN(y + 2, page->height); row++) {
        memcpy(window->rows[row + 1 - y] + (start + 1 - x) * size,
               image_row(page, row) + start * size, (end - start) * size);
    }
}

/* Where the stretch starts in the rows above, at and below `y`. Those may be read from one pixel
 * before it to one after, so at the page's edge they are copies in `window`. */
static inline void find_rows(const Image *page, uint32_t x, uint32_t y, Neighbourhood *window,
                             const uint8_t *rows[3])
{
    const size_t size = image_pixel_size(page);
    const bool is_inside = x > 0 && y > 0 && x + STRETCH < page->width && y + 1 < page->height;
    if (!is_inside) {
        fill_window(window, page, x, y);
    }
    for (uint32_t i = 0; i < 3; i++) {
        rows[i] = is_inside ? image_row(page, y + i - 1) + x * size : window->rows[i] + size;
    }
}

static inline Colour more_opaque(Colour a, Colour b)
{
    return channels_of(b).alpha > channels_of(a).alpha ? b : a;
}

static inline bool has_rim(const uint8_t *const rows[3])
{
    const Colour alpha_bits = RGBA(0, 0, 0, OPAQUE);
    uint32_t clear = 0;
    for (size_t i = 0; i < STRETCH; i++) {
        if (!(colour_at(rows[1], i) & alpha_bits)) {
            clear++;
        }
    }
    if (!clear) {
        return false;
    }
    Colour all = 0;
    for (size_t row = 0; row < 3; row++) {
        for (size_t i = 0; i < STRETCH + 2; i++) {
            all |= colour_at(rows[row] - sizeof(Colour), i);
        }
    }
    return all & alpha_bits;
}

/* Ink at a side counts before ink at a corner. */
static void paint_stretch(const uint8_t *const rows[3], Colour painted[restrict STRETCH])
{
    const Colour alpha_bits = RGBA(0, 0, 0, OPAQUE);
    const uint8_t *above = rows[0] - sizeof(Colour);
    const uint8_t *row = rows[1] - sizeof(Colour);
    const uint8_t *below = rows[2] - sizeof(Colour);
    for (size_t i = 0; i < STRETCH; i++) {
        const Colour own = colour_at(row, i + 1);
        const Colour side =
            more_opaque(more_opaque(colour_at(row, i), colour_at(row, i + 2)),
                        more_opaque(colour_at(above, i + 1), colour_at(below, i + 1)));
        const Colour corner =
            more_opaque(more_opaque(colour_at(above, i), colour_at(above, i + 2)),
                        more_opaque(colour_at(below, i), colour_at(below, i + 2)));
        const Colour at_corner = corner & alpha_bits ? corner : 0;
        const Colour ink = side & alpha_bits ? side : at_corner;
        painted[i] = own & alpha_bits ? own : ink & ~alpha_bits;
    }
}

void rim_paint_colours(const Image *page)
{
    for (uint32_t y = 0; y < page->height; y++) {
        for (uint32_t x = 0; x < page->width; x += STRETCH) {
            Neighbourhood window;
            const uint8_t *rows[3];
            find_rows(page, x, y, &window, rows);
            if (has_rim(rows)) {
                Colour painted[STRETCH];
                paint_stretch(rows, painted);
                memcpy(image_row(page, y) + x * sizeof(Colour), painted,
                       MIN(page->width - x, (uint32_t)STRETCH) * sizeof(Colour));
            }
        }
    }
}

static Colour hidden(Colour colour)
{
    return colour & ~RGBA(0, 0, 0, OPAQUE);
}

/* A stretch that holds some of the rim. */
typedef struct {
    uint8_t *pixels;
    uint32_t length;
    uint8_t inks[STRETCH];
} RimStretch;

typedef struct {
    VEC(RimStretch) stretches;
    uint32_t uses[PALETTE_SIZE]; /* of each ink */
} Rim;

/* For each clear pixel the highest index beside it, which is the most opaque ink; else 0. */
static inline bool find_inks(const uint8_t *const rows[3], uint8_t inks[restrict STRETCH])
{
    const uint8_t *above = rows[0] - 1;
    const uint8_t *row = rows[1] - 1;
    const uint8_t *below = rows[2] - 1;
    uint8_t any = 0;
    for (size_t i = 0; i < STRETCH; i++) {
        const uint8_t across = MAX(row[i], row[i + 2]);
        const uint8_t upright = MAX(above[i + 1], below[i + 1]);
        const uint8_t upper = MAX(above[i], above[i + 2]);
        const uint8_t lower = MAX(below[i], below[i + 2]);
        const uint8_t side = MAX(across, upright);
        const uint8_t corner = MAX(upper, lower);
        const uint8_t ink = side ? side : corner;
        inks[i] = row[i + 1] ? 0 : ink;
        any |= inks[i];
    }
    return any;
}

static void find_rim(Arena *arena, const Image *page, Rim *rim)
{
    for (uint32_t y = 0; y < page->height; y++) {
        for (uint32_t x = 0; x < page->width; x += STRETCH) {
            Neighbourhood window;
            const uint8_t *rows[3];
            RimStretch stretch = {image_row(page, y) + x, MIN(page->width - x, (uint32_t)STRETCH)};
            find_rows(page, x, y, &window, rows);
            if (find_inks(rows, stretch.inks)) {
                VEC_PUSH(arena, &rim->stretches, stretch);
            }
        }
    }
    /* Counting in turns keeps a run of one ink from waiting on one counter. */
    uint32_t turns[4][PALETTE_SIZE] = {{0}};
    for (size_t s = 0; s < rim->stretches.count; s++) {
        for (size_t i = 0; i < STRETCH; i++) {
            turns[i % 4][rim->stretches.items[s].inks[i]]++;
        }
    }
    for (size_t ink = 1; ink < PALETTE_SIZE; ink++) {
        rim->uses[ink] = turns[0][ink] + turns[1][ink] + turns[2][ink] + turns[3][ink];
    }
}

static int order_falling(const void *left, const void *right)
{
    return ORDER(*(const uint64_t *)right, *(const uint64_t *)left);
}

/* Returns how many inks lie at the rim. */
static size_t inks_by_use(const Rim *rim, uint8_t inks[PALETTE_SIZE])
{
    uint64_t keys[PALETTE_SIZE];
    size_t count = 0;
    for (size_t ink = 1; ink < PALETTE_SIZE; ink++) {
        if (rim->uses[ink]) {
            keys[count++] = (uint64_t)rim->uses[ink] * PALETTE_SIZE + ink;
        }
    }
    sort(keys, count, sizeof *keys, order_falling);
    for (size_t i = 0; i < count; i++) {
        inks[i] = (uint8_t)(keys[i] % PALETTE_SIZE);
    }
    return count;
}

static int distance(Colour one, Colour other)
{
    const Channels a = channels_of(one);
    const Channels b = channels_of(other);
    return MAX(MAX(abs(a.red - b.red), abs(a.green - b.green)), abs(a.blue - b.blue));
}

typedef struct {
    Palette palette;
    uint32_t count;
    uint8_t entry_of[PALETTE_SIZE]; /* the rim's index beside each ink */
} Entries;

/* The commonest ink lends its colour to index 0, so that most of the rim stays as it is. */
static bool add_entries(Entries *entries, const uint8_t *inks, size_t ink_count, int tolerance)
{
    Colour *colours = entries->palette.colours;
    const uint32_t first_added = entries->count;
    colours[0] = hidden(colours[inks[0]]);
    for (size_t i = 1; i < ink_count; i++) {
        const Colour ink = colours[inks[i]];
        uint32_t nearest = 0;
        for (uint32_t entry = first_added; entry < entries->count; entry++) {
            if (distance(ink, colours[entry]) < distance(ink, colours[nearest])) {
                nearest = entry;
            }
        }
        if (distance(ink, colours[nearest]) > tolerance) {
            if (entries->count == PALETTE_SIZE) {
                return false;
            }
            nearest = entries->count++;
            colours[nearest] = hidden(ink);
        }
        entries->entry_of[inks[i]] = (uint8_t)nearest;
    }
    return true;
}

static bool paint_rim(const Rim *rim, Palette *palette, uint32_t *count)
{
    /* Filtering shows at most a quarter of the difference. */
    static const int tolerances[] = {0, 8, 16, 32, 64};
    uint8_t inks[PALETTE_SIZE];
    const size_t ink_count = inks_by_use(rim, inks);
    for (size_t t = 0; t < COUNT_OF(tolerances) && ink_count; t++) {
        Entries entries = {.palette = *palette, .count = *count};
        if (!add_entries(&entries, inks, ink_count, tolerances[t])) {
            continue;
        }
        for (size_t s = 0; s < rim->stretches.count && entries.count > *count; s++) {
            const RimStretch *stretch = &rim->stretches.items[s];
            for (size_t i = 0, length = stretch->length; i < length; i++) {
                stretch->pixels[i] |= entries.entry_of[stretch->inks[i]];
            }
        }
        *palette = entries.palette;
        *count = entries.count;
        return true;
    }
    return !ink_count;
}

bool rim_paint_ground(Palette *palette, uint32_t count)
{
    for (uint32_t i = 2; i < count; i++) {
        if (hidden(palette->colours[i]) != hidden(palette->colours[1])) {
            return false;
        }
    }
    palette->colours[0] = hidden(palette->colours[1]);
    return true;
}

bool rim_paint_indexes(const Image *page, Palette *palette, uint32_t *count)
{
    Arena *scratch = arena_new();
    Rim rim = {0};
    find_rim(scratch, page, &rim);
    const bool painted = paint_rim(&rim, palette, count);
    arena_free(scratch);
    return painted;
}
