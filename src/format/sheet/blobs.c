#include "format/sheet/blobs.h"

#include "base/bounds.h"

enum { LIMIT_RUNS = 1 << 23, LIMIT_BLOBS = 4 * LIMIT_GLYPHS };

typedef struct {
    Colour ground;
    Colour alpha;  /* the bits of it */
    Colour forced; /* the same where clear pixels are ink, else 0 */
} InkTest;

static inline uint8_t is_ink(InkTest test, Colour colour)
{
    return (colour != test.ground) & (((colour | test.forced) & test.alpha) != 0);
}

/* Without branches, so that the compiler takes many pixels at a time. */
static void flag_ink(const Image *image, uint32_t y, InkTest test, const uint8_t *by_index,
                     uint8_t *restrict flags)
{
    const uint8_t *row = image_row(image, y);
    const size_t width = image->width;
    if (image->palette) {
        for (size_t x = 0; x < width; x++) {
            flags[x] = by_index[row[x]];
        }
        return;
    }
    for (size_t x = 0; x < width; x++) {
        flags[x] = is_ink(test, colour_at(row, x));
    }
}

static uint32_t find_flag(const uint8_t *flags, uint32_t from, uint32_t width, uint8_t flag)
{
    const uint8_t *found = memchr(flags + from, flag, width - from);
    return found ? (uint32_t)(found - flags) : width;
}

/* While the pixels are read, a run's `blob` is an earlier run of its blob, or itself. */
static uint32_t root_of(InkRun *runs, uint32_t run)
{
    while (runs[run].blob != run) {
        runs[run].blob = runs[runs[run].blob].blob;
        run = runs[run].blob;
    }
    return run;
}

/* Runs that meet at a corner are joined too. With `cells`, only those in the same one. */
static void join_to_row_above(const Blobs *blobs, uint32_t y, const uint64_t *cells)
{
    InkRun *runs = blobs->runs.items;
    const uint32_t first = blobs->first_run[y];
    const uint32_t end = blobs->first_run[y + 1];
    for (uint32_t above = y ? blobs->first_run[y - 1] : first, below = first;
         above < first && below < end;) {
        const bool meet =
            runs[above].left <= runs[below].right && runs[below].left <= runs[above].right;
        if (meet && (!cells || cells[above] == cells[below])) {
            const uint32_t a = root_of(runs, above);
            const uint32_t b = root_of(runs, below);
            runs[MAX(a, b)].blob = MIN(a, b);
        }
        if (runs[above].right < runs[below].right) {
            above++;
        } else {
            below++;
        }
    }
}

static void add_run(Arena *arena, Blobs *blobs, uint32_t left, uint32_t right)
{
    VEC_PUSH(arena, &blobs->runs,
             (InkRun){(uint16_t)left, (uint16_t)right, (uint32_t)blobs->runs.count});
}

/* For one more row of pixels, with `bytes` for each run. */
static bool has_room(Job *job, Span at, const Blobs *blobs, uint32_t width, size_t bytes)
{
    const size_t most = blobs->runs.count + width;
    return within_limit(job, at, blobs->runs.count, LIMIT_RUNS, "strokes of ink on a sheet") &&
           (most <= blobs->runs.capacity || job_reserve(job, at, 2 * (uint64_t)most * bytes));
}

static bool number_blobs(Job *job, Span at, Blobs *blobs, uint32_t height)
{
    InkRun *runs = blobs->runs.items;
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t i = blobs->first_run[y]; i < blobs->first_run[y + 1]; i++) {
            const Rect box = rect_between(runs[i].left, (int32_t)y, runs[i].right, (int32_t)y + 1);
            if (runs[i].blob == i) {
                runs[i].blob = (uint32_t)blobs->boxes.count;
                VEC_PUSH(job->arena, &blobs->boxes, box);
            } else {
                runs[i].blob = runs[runs[i].blob].blob;
                Rect *whole = &blobs->boxes.items[runs[i].blob];
                *whole = rect_union(*whole, box);
            }
        }
        if (!within_limit(job, at, blobs->boxes.count, LIMIT_BLOBS, "spots of ink on a sheet")) {
            return false;
        }
    }
    return true;
}

bool blobs_find(Job *job, Span at, const Image *image, const BlobSearch *search, Blobs *blobs)
{
    const Colour alpha = RGBA(0, 0, 0, OPAQUE);
    const InkTest test = {search->ground, alpha, search->clear_is_ink ? alpha : 0};
    uint8_t by_index[PALETTE_SIZE] = {0};
    for (size_t i = 0; image->palette && i < PALETTE_SIZE; i++) {
        by_index[i] = is_ink(test, image->palette->colours[i]);
    }
    const uint32_t width = image->width;
    uint8_t *flags = arena_alloc(job->arena, width);
    *blobs = (Blobs){.first_run = NEW_ARRAY(job->arena, uint32_t, image->height + 1)};
    for (uint32_t y = 0; y < image->height; y++) {
        if (!has_room(job, at, blobs, width, sizeof(InkRun))) {
            return false;
        }
        flag_ink(image, y, test, by_index, flags);
        for (uint32_t x = find_flag(flags, 0, width, 1); x < width;) {
            const uint32_t end = find_flag(flags, x, width, 0);
            add_run(job->arena, blobs, x, end);
            x = find_flag(flags, end, width, 1);
        }
        blobs->first_run[y + 1] = (uint32_t)blobs->runs.count;
        join_to_row_above(blobs, y, NULL);
    }
    return number_blobs(job, at, blobs, image->height);
}

/* Where the cell that holds pixel `at` ends, for a blob of that length. */
static uint32_t end_of_cell(Seams seams, uint32_t length, uint32_t at)
{
    if (!seams.pitch || length <= seams.pitch) {
        return UINT32_MAX;
    }
    return at + seams.pitch - (at + seams.pitch - seams.first) % seams.pitch;
}

bool blobs_part(Job *job, Span at, const Image *image, Seams columns, Seams rows, Blobs *blobs)
{
    const Blobs whole = *blobs;
    *blobs = (Blobs){.first_run = NEW_ARRAY(job->arena, uint32_t, image->height + 1)};
    VEC(uint64_t) cells = {0};
    for (uint32_t y = 0; y < image->height; y++) {
        if (!has_room(job, at, blobs, image->width, sizeof(InkRun) + sizeof *cells.items)) {
            return false;
        }
        for (uint32_t i = whole.first_run[y]; i < whole.first_run[y + 1]; i++) {
            const InkRun run = whole.runs.items[i];
            const Rect box = whole.boxes.items[run.blob];
            for (uint32_t x = run.left, end = 0; x < run.right; x = end) {
                end = end_of_cell(columns, box.width, x);
                add_run(job->arena, blobs, x, MIN(end, run.right));
                VEC_PUSH(job->arena, &cells,
                         (uint64_t)end_of_cell(rows, box.height, y) << 32 | end);
            }
        }
        blobs->first_run[y + 1] = (uint32_t)blobs->runs.count;
        join_to_row_above(blobs, y, cells.items);
    }
    return number_blobs(job, at, blobs, image->height);
}

uint32_t blobs_seek(const Blobs *blobs, int32_t x, int32_t y)
{
    uint32_t low = blobs->first_run[y];
    uint32_t high = blobs->first_run[y + 1];
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (blobs->runs.items[middle].right <= x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Rects blobs_outermost(Arena *arena, const Blobs *blobs, uint32_t width)
{
    Rects outer = {0};
    int32_t *covered_to = NEW_ARRAY(arena, int32_t, width);
    for (size_t i = 0; i < blobs->boxes.count; i++) {
        const Rect box = blobs->boxes.items[i];
        if (MIN(covered_to[box.x], covered_to[rect_right(box) - 1]) >= rect_bottom(box)) {
            continue;
        }
        VEC_PUSH(arena, &outer, box);
        for (int32_t x = box.x; x < rect_right(box); x++) {
            covered_to[x] = MAX(covered_to[x], rect_bottom(box));
        }
    }
    return outer;
}

int rect_order_by_left(const void *a, const void *b)
{
    return ORDER(((const Rect *)a)->x, ((const Rect *)b)->x);
}
