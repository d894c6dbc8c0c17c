#include "base/shelf.h"

#include "base/bounds.h"
#include "base/os.h"
#include "base/table.h"

/* How many bytes wait of files that one font has named, and of those that several have. */
enum { ROOM_FOR_SINGLE = 2 << 20, ROOM_FOR_SHARED = 64 << 20 };

/* Items that no font holds, the oldest first. */
typedef struct {
    ShelfItem *oldest, *newest;
    uint64_t bytes;
} Queue;

struct ShelfItem {
    Shelf *shelf;
    Arena *arena; /* NULL while it is empty */
    const void *slots[SHELF_SLOTS];
    bool is_filling[SHELF_SLOTS];
    size_t holders, holds;
    uint64_t credit; /* the work that later fonts may still spend on it */
    bool was_cleared;
    Queue *queue;
    ShelfItem *older, *newer;
};

struct Shelf {
    Arena *arena;
    Monitor *monitor;
    ShelfItems items;
    Table item_by_key;
    Queue single, shared;
    uint64_t excess_work;
};

Shelf *shelf_new(void)
{
    Arena *arena = arena_new();
    Shelf *shelf = NEW(arena, Shelf);
    shelf->arena = arena;
    shelf->monitor = os_monitor_new();
    shelf->item_by_key.arena = arena;
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    shelf_clear(shelf);
    os_monitor_free(shelf->monitor);
    arena_free(shelf->arena);
}

static void enqueue(Queue *queue, ShelfItem *item)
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

static void dequeue(Queue *queue, ShelfItem *item)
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
        ShelfItem *item = queue->oldest;
        dequeue(queue, item);
        arena_free(item->arena);
        *item = (ShelfItem){.shelf = item->shelf,
                            .holds = item->holds,
                            .credit = item->credit,
                            .was_cleared = true};
    }
}

ShelfItem *shelf_hold(Shelf *shelf, Str key, bool *is_repeat)
{
    os_enter(shelf->monitor);
    const size_t index = table_add(&shelf->item_by_key, key, shelf->items.count);
    if (index == shelf->items.count) {
        VEC_PUSH(shelf->arena, &shelf->items, NEW(shelf->arena, ShelfItem));
        shelf->items.items[index]->shelf = shelf;
    }
    ShelfItem *item = shelf->items.items[index];
    if (item->queue) {
        dequeue(item->queue, item);
    }
    if (!item->arena) {
        item->arena = arena_new();
    }
    *is_repeat = item->holds > 0;
    item->holds++;
    item->holders++;
    os_leave(shelf->monitor);
    return item;
}

void shelf_release(Shelf *shelf, const ShelfItems *items)
{
    os_enter(shelf->monitor);
    /* Room is made first, so the last font's files wait however large they are. */
    trim(&shelf->single, ROOM_FOR_SINGLE);
    trim(&shelf->shared, ROOM_FOR_SHARED);
    for (size_t i = 0; i < items->count; i++) {
        ShelfItem *item = items->items[i];
        if (--item->holders == 0) {
            enqueue(item->holds > 1 ? &shelf->shared : &shelf->single, item);
        }
    }
    os_leave(shelf->monitor);
}

void shelf_clear(Shelf *shelf)
{
    os_enter(shelf->monitor);
    trim(&shelf->single, 0);
    trim(&shelf->shared, 0);
    os_leave(shelf->monitor);
}

bool shelf_was_cleared(const ShelfItem *item)
{
    return item->was_cleared;
}

const void *shelf_slot(ShelfItem *item, size_t slot, ShelfMaker *make, const void *context)
{
    Monitor *monitor = item->shelf->monitor;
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

bool shelf_count_work(ShelfItem *item, uint64_t work, bool is_repeat)
{
    enum { TRIFLE = 10000 };
    Shelf *shelf = item->shelf;
    bool allowed = true;
    os_enter(shelf->monitor);
    if (!is_repeat) {
        item->credit += work * LIMIT_REPEATS;
    } else if (work <= item->credit) {
        item->credit -= work;
    } else if (shelf->excess_work + work <= LIMIT_REPEATED_WORK) {
        shelf->excess_work += work;
    } else {
        allowed = work <= TRIFLE;
    }
    os_leave(shelf->monitor);
    return allowed;
}
