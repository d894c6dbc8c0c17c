/* Parallel loops, which may nest: a thread with no font left joins the loops inside the others. */
#ifndef FNTC_BASE_POOL_H
#define FNTC_BASE_POOL_H

#include "base/util.h"

typedef struct Pool Pool;
typedef void PoolTask(void *context, size_t index);

Pool *pool_new(void);
/* Before the first loop. `threads` counts the caller; the others start when there is work. */
void pool_set_threads(Pool *pool, uint32_t threads);
void pool_free(Pool *pool);
uint32_t pool_threads(const Pool *pool);

/* Calls `task` for each index below `count`, and returns when all calls have. */
void pool_for(Pool *pool, size_t count, PoolTask *task, void *context);
/* The same for tasks that touch `pixels` pixels in all. Neighbouring indexes are handed out
 * together, so that small work stays on this thread. */
void pool_for_pixels(Pool *pool, size_t count, uint64_t pixels, PoolTask *task, void *context);

#endif
