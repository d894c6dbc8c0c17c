#include "base/pool.h"

#include "base/os.h"

/* About what it takes to repay waking another thread. */
enum { PIXELS_PER_SHARE = 100000 };

typedef struct Loop {
    PoolTask *task;
    void *context;
    size_t count, share, handed_out, done;
    struct Loop *older;
} Loop;

struct Pool {
    Arena *arena;
    Monitor *monitor;
    Loop *newest;
    Thread **workers;
    uint32_t started, most;
    bool closing;
};

Pool *pool_new(void)
{
    Arena *arena = arena_new();
    Pool *pool = NEW(arena, Pool);
    *pool = (Pool){.arena = arena, .monitor = os_monitor_new()};
    return pool;
}

void pool_set_threads(Pool *pool, uint32_t threads)
{
    pool->workers = NEW_ARRAY(pool->arena, Thread *, threads);
    pool->most = threads - 1;
}

void pool_free(Pool *pool)
{
    os_enter(pool->monitor);
    pool->closing = true;
    os_wake_all(pool->monitor);
    os_leave(pool->monitor);
    for (uint32_t i = 0; i < pool->started; i++) {
        os_thread_join(pool->workers[i]);
    }
    os_monitor_free(pool->monitor);
    arena_free(pool->arena);
}

uint32_t pool_threads(const Pool *pool)
{
    return pool->most + 1;
}

static void run_range(const Loop *loop, size_t start, size_t end)
{
    for (size_t i = start; i < end; i++) {
        loop->task(loop->context, i);
    }
}

/* Runs one share of `own`, or else of a loop that is newer, or else waits. Older loops are left
 * alone: starting another font from inside this one would hold both in memory. */
static void work_or_wait(Pool *pool, Loop *own)
{
    Loop *chosen = NULL;
    for (Loop *loop = pool->newest; loop; loop = loop->older) {
        if (loop->handed_out < loop->count) {
            chosen = loop;
        }
        if (loop == own) {
            break;
        }
    }
    if (!chosen) {
        os_wait(pool->monitor);
        return;
    }
    const size_t start = chosen->handed_out;
    const size_t end = MIN(start + chosen->share, chosen->count);
    chosen->handed_out = end;
    os_leave(pool->monitor);
    run_range(chosen, start, end);
    os_enter(pool->monitor);
    chosen->done += end - start;
    if (chosen->done == chosen->count) {
        os_wake_all(pool->monitor);
    }
}

static void *serve(void *context)
{
    Pool *pool = context;
    os_enter(pool->monitor);
    while (!pool->closing) {
        work_or_wait(pool, NULL);
    }
    os_leave(pool->monitor);
    return NULL;
}

static void start_workers(Pool *pool, size_t wanted)
{
    while (pool->started < MIN(wanted, pool->most)) {
        Thread *worker = os_thread_start(serve, pool);
        if (!worker) {
            return;
        }
        pool->workers[pool->started++] = worker;
    }
}

static void run_loop(Pool *pool, Loop loop)
{
    if (pool->most == 0 || loop.count <= loop.share) {
        run_range(&loop, 0, loop.count);
        return;
    }
    os_enter(pool->monitor);
    loop.older = pool->newest;
    pool->newest = &loop;
    start_workers(pool, (size_t)divide_up(loop.count, loop.share) - 1);
    os_wake_all(pool->monitor);
    while (loop.done < loop.count) {
        work_or_wait(pool, &loop);
    }
    Loop **link = &pool->newest;
    while (*link != &loop) {
        link = &(*link)->older;
    }
    *link = loop.older;
    os_leave(pool->monitor);
}

void pool_for(Pool *pool, size_t count, PoolTask *task, void *context)
{
    run_loop(pool, (Loop){.task = task, .context = context, .count = count, .share = 1});
}

void pool_for_pixels(Pool *pool, size_t count, uint64_t pixels, PoolTask *task, void *context)
{
    const size_t share = (size_t)divide_up(count, MAX(pixels / PIXELS_PER_SHARE, 1));
    run_loop(pool, (Loop){.task = task, .context = context, .count = count, .share = share});
}
