#include "base/file_cache.h"

#include "base/bounds.h"
#include "base/os.h"
#include "base/table.h"

/* How many bytes wait of files that one font has named, and of those that several have. */
enum { ROOM_FOR_SINGLE = 2 << 20, ROOM_FOR_SHARED = 64 << 20 };

/* Items that no font holds, the oldest first. */
typedef struct {
    CachedFile *oldest, *newest;
    uint64_t bytes;
} Queue;

struct CachedFile {
    FileCache *file_cache;
    Arena *arena; /* NULL while it is empty */
    const void *slots[FILE_CACHE_SLOTS];
    bool is_filling[FILE_CACHE_SLOTS];
    size_t holders, holds;
    uint64_t credit; /* the work that later fonts may still spend on it */
    bool was_cleared;
    Queue *queue;
    CachedFile *older, *newer;
};

struct FileCache {
    Arena *arena;
    Monitor *monitor;
    CachedFiles items;
    Table item_by_key;
    Queue single, shared;
    uint64_t excess_work;
};

FileCache *file_cache_new(void)
{
    Arena *arena = arena_new();
    FileCache *file_cache = NEW(arena, FileCache);
    file_cache->arena = arena;
    file_cache->monitor = os_monitor_new();
    file_cache->item_by_key.arena = arena;
    return file_cache;
}

void file_cache_free(FileCache *file_cache)
{
    file_cache_clear(file_cache);
    os_monitor_free(file_cache->monitor);
    arena_free(file_cache->arena);
}

static void enqueue(Queue *queue, CachedFile *item)
{
    item->queue = queue;
    item->older = queue->newest;
    item->newer = NULL;
    if (queue->newest) {
        queue->newest->newer = item;
    } else {
        queue->oldest = item;
    }
    queue->newest = item;
    queue->bytes += arena_bytes(item->arena);
}

static void dequeue(Queue *queue, CachedFile *item)
{
    if (item->older) {
        item->older->newer = item->newer;
    } else {
        queue->oldest = item->newer;
    }
    if (item->newer) {
        item->newer->older = item->older;
    } else {
        queue->newest = item->older;
    }
    queue->bytes -= arena_bytes(item->arena);
    item->queue = NULL;
}

static void trim(Queue *queue, uint64_t room)
{
    while (queue->oldest && queue->bytes >= room) {
        CachedFile *item = queue->oldest;
        dequeue(queue, item);
        arena_free(item->arena);
        *item = (CachedFile){.file_cache = item->file_cache,
                             .holds = item->holds,
                             .credit = item->credit,
                             .was_cleared = true};
    }
}

CachedFile *file_cache_hold(FileCache *file_cache, Str key, bool *is_repeat)
{
    os_enter(file_cache->monitor);
    const size_t index = table_add(&file_cache->item_by_key, key, file_cache->items.count);
    if (index == file_cache->items.count) {
        VEC_PUSH(file_cache->arena, &file_cache->items, NEW(file_cache->arena, CachedFile));
        file_cache->items.items[index]->file_cache = file_cache;
    }
    CachedFile *item = file_cache->items.items[index];
    if (item->queue) {
        dequeue(item->queue, item);
    }
    if (!item->arena) {
        item->arena = arena_new();
    }
    *is_repeat = item->holds > 0;
    item->holds++;
    item->holders++;
    os_leave(file_cache->monitor);
    return item;
}

void file_cache_release(FileCache *file_cache, const CachedFiles *items)
{
    os_enter(file_cache->monitor);
    /* Room is made first, so the last font's files wait however large they are. */
    trim(&file_cache->single, ROOM_FOR_SINGLE);
    trim(&file_cache->shared, ROOM_FOR_SHARED);
    for (size_t i = 0; i < items->count; i++) {
        CachedFile *item = items->items[i];
        if (--item->holders == 0) {
            enqueue(item->holds > 1 ? &file_cache->shared : &file_cache->single, item);
        }
    }
    os_leave(file_cache->monitor);
}

void file_cache_clear(FileCache *file_cache)
{
    os_enter(file_cache->monitor);
    trim(&file_cache->single, 0);
    trim(&file_cache->shared, 0);
    os_leave(file_cache->monitor);
}

bool file_cache_was_cleared(const CachedFile *item)
{
    return item->was_cleared;
}

const void *file_cache_slot(CachedFile *item, size_t slot, FileCacheMaker *make,
                            const void *context)
{
    Monitor *monitor = item->file_cache->monitor;
    os_enter(monitor);
    while (item->is_filling[slot]) {
        os_wait(monitor);
    }
    const void *value = item->slots[slot];
    if (!value) {
        item->is_filling[slot] = true;
        os_leave(monitor);
        value = make(item->arena, context);
        os_enter(monitor);
        item->slots[slot] = value;
        item->is_filling[slot] = false;
        os_wake_all(monitor);
    }
    os_leave(monitor);
    return value;
}

bool file_cache_count_work(CachedFile *item, uint64_t work, bool is_repeat)
{
    enum { TRIFLE = 10000 };
    FileCache *file_cache = item->file_cache;
    bool allowed = true;
    os_enter(file_cache->monitor);
    if (!is_repeat) {
        item->credit += work * LIMIT_REPEATS;
    } else if (work <= item->credit) {
        item->credit -= work;
    } else if (file_cache->excess_work + work <= LIMIT_REPEATED_WORK) {
        file_cache->excess_work += work;
    } else {
        allowed = work <= TRIFLE;
    }
    os_leave(file_cache->monitor);
    return allowed;
}
