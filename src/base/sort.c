#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *items;
    size_t item_size;
    int (*order)(const void *, const void *);
} Sorting;

/* Joins the ordered runs [start, middle) and [middle, end) of `from`, which holds positions. */
static void join_runs(const Sorting *sorting, const size_t *from, size_t *to,
                      const size_t bounds[3])
{
    size_t left = bounds[0];
    size_t right = bounds[1];
    for (size_t at = bounds[0]; at < bounds[2]; at++) {
        const bool takes_left =
            right == bounds[2] ||
            (left < bounds[1] &&
             sorting->order(sorting->items + from[left] * sorting->item_size,
                            sorting->items + from[right] * sorting->item_size) <= 0);
        to[at] = takes_left ? from[left++] : from[right++];
    }
}

void sort(void *items, size_t count, size_t item_size, int (*order)(const void *, const void *))
{
    if (count < 2) {
        return;
    }
    size_t *const positions = allocated(malloc(count * (2 * sizeof(size_t) + item_size)));
    size_t *from = positions;
    size_t *to = positions + count;
    const Sorting sorting = {memcpy(positions + 2 * count, items, count * item_size), item_size,
                             order};
    for (size_t i = 0; i < count; i++) {
        from[i] = i;
    }
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            join_runs(&sorting, from, to,
                      (size_t[]){start, MIN(start + run, count), MIN(start + 2 * run, count)});
        }
        size_t *const joined = to;
        to = from;
        from = joined;
    }
    for (size_t i = 0; i < count; i++) {
        memcpy((uint8_t *)items + i * item_size, sorting.items + from[i] * item_size, item_size);
    }
    free(positions);
}
