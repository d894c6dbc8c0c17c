#include "base/posix/heap.h"

#include "base/os.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>

/* A heap reaches this far past the block that made it grow. Untouched, that takes no memory. */
enum { HEADROOM = 32 << 20 };
#endif

/* Each font takes the memory that the one before gave back. Left alone, glibc returns it to the
 * system in between, and reaches these limits only after it has seen blocks that large. The
 * largest blocks do go back, since their holes are seldom of use to the next. */
void heap_keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, HEADROOM);
    /* Each heap may keep that much, and there would be one for each thread. */
    mallopt(M_ARENA_MAX, 8);
#endif
}

/* Glyphs fill the heap in pieces too small for a large page, at a fault for every 4 KiB. The start
 * keeps its small pages, which are cheaper for a few small fonts. */
void os_expect_busy_heap(void)
{
#ifdef __GLIBC__
    enum { START = 1 << 20 };
    char *start = malloc(START);
    if (start) {
        os_expect_use(start + START, HEADROOM);
    }
    free(start);
#endif
}

void os_return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
