#include "format/sheet/seams.h"

enum {
    SMALLEST_PITCH = 6,
    LARGEST_PITCH = 256,
    FEWEST_SEAMS = 2,
    SEAM_SHARE = 4, /* a seam has under one in so many of the strokes that cross a usual line */
};

/* `crossings[i]` counts the ink that goes on from pixel i - 1 to pixel i. Looks between `first` and
 * `end`, for cells of which the longest blob spans nearly two or more. */
static Seams find_along(const int32_t *crossings, int32_t first, int32_t end, uint32_t longest)
{
    uint64_t total = 0;
    for (int32_t i = first + 1; i < end; i++) {
        total += (uint64_t)crossings[i];
    }
    for (int32_t pitch = SMALLEST_PITCH; pitch <= LARGEST_PITCH && 7 * pitch < 4 * (int32_t)longest;
         pitch++) {
        Seams best = {0};
        uint64_t least = total / SEAM_SHARE;
        for (int32_t start = first + 1; start <= first + pitch; start++) {
            uint64_t crossed = 0;
            uint64_t seams = 0;
            for (int32_t i = start; i < end; i += pitch) {
                crossed += (uint64_t)crossings[i];
                seams++;
            }
            if (seams >= FEWEST_SEAMS && crossed * (uint64_t)(end - first) / seams < least) {
                least = crossed * (uint64_t)(end - first) / seams;
                best = (Seams){(uint32_t)pitch, (uint32_t)(start % pitch)};
            }
        }
        if (best.pitch) {
            return best;
        }
    }
    return (Seams){0};
}

static int32_t crossings_into_row(const Blobs *blobs, uint32_t y)
{
    const InkRun *runs = blobs->runs.items;
    int32_t crossings = 0;
    uint32_t above = blobs->first_run[y - 1];
    uint32_t below = blobs->first_run[y];
    while (above < blobs->first_run[y] && below < blobs->first_run[y + 1]) {
        crossings += MAX(
            MIN(runs[above].right, runs[below].right) - MAX(runs[above].left, runs[below].left), 0);
        if (runs[above].right < runs[below].right) {
            above++;
        } else {
            below++;
        }
    }
    return crossings;
}

bool seams_find(Arena *arena, const Blobs *blobs, const Image *image, Seams *columns, Seams *rows)
{
    Rect ink = {0};
    uint32_t widest = 0;
    uint32_t tallest = 0;
    for (size_t i = 0; i < blobs->boxes.count; i++) {
        ink = rect_joined(ink, blobs->boxes.items[i]);
        widest = MAX(widest, blobs->boxes.items[i].width);
        tallest = MAX(tallest, blobs->boxes.items[i].height);
    }
    int32_t *across = NEW_ARRAY(arena, int32_t, image->width + 1);
    for (size_t i = 0; i < blobs->runs.count; i++) {
        across[blobs->runs.items[i].left + 1]++;
        across[blobs->runs.items[i].right]--;
    }
    for (uint32_t x = 1; x < image->width; x++) {
        across[x] += across[x - 1];
    }
    int32_t *down = NEW_ARRAY(arena, int32_t, image->height);
    for (uint32_t y = 1; y < image->height; y++) {
        down[y] = crossings_into_row(blobs, y);
    }
    *columns = find_along(across, ink.x, rect_right(ink), widest);
    *rows = find_along(down, ink.y, rect_bottom(ink), tallest);
    return columns->pitch || rows->pitch;
}
