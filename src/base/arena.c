#include "base/arena.h"

#include "base/os.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ASAN
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(UNDER_ASAN)
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

/* Small requests are cut from shared chunks; a large one gets a block of its own. */
enum { LEAST_CHUNK_BYTES = 64 << 10, MOST_CHUNK_BYTES = 512 << 10, LARGE_BYTES = 16 << 10 };

typedef struct Block {
    struct Block *next, *previous;
    alignas(max_align_t) uint8_t bytes[];
} Block;

struct Arena {
    atomic_flag busy;
    Block *blocks;
    uint8_t *spare;
    size_t spare_size;
    uint64_t bytes;
};

void *allocated(void *memory)
{
    if (!memory) {
        os_die("fntc: error: out of memory\n");
    }
    return memory;
}

static void lock(Arena *arena)
{
    while (atomic_flag_test_and_set_explicit(&arena->busy, memory_order_acquire)) {
        os_yield();
    }
}

static void unlock(Arena *arena)
{
    atomic_flag_clear_explicit(&arena->busy, memory_order_release);
}

static void link_block(Arena *arena, Block *block)
{
    block->next = arena->blocks;
    block->previous = NULL;
    if (block->next) {
        block->next->previous = block;
    }
    arena->blocks = block;
}

static void unlink_block(Arena *arena, const Block *block)
{
    if (block->previous) {
        block->previous->next = block->next;
    } else {
        arena->blocks = block->next;
    }
    if (block->next) {
        block->next->previous = block->previous;
    }
}

static void *adopt_large(Arena *arena, Block *block, size_t size, size_t filled)
{
    allocated(block);
    os_expect_use(block->bytes, filled);
    lock(arena);
    arena->bytes += size;
    link_block(arena, block);
    unlock(arena);
    return block->bytes;
}

Arena *arena_new(void)
{
    Arena *arena = allocated(malloc(sizeof *arena));
    *arena = (Arena){.busy = ATOMIC_FLAG_INIT};
    return arena;
}

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        Block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    free(arena);
}

uint64_t arena_bytes(Arena *arena)
{
    lock(arena);
    const uint64_t bytes = arena->bytes;
    unlock(arena);
    return bytes;
}

/* The end of each chunk is wasted, so a large arena takes larger ones. */
static void start_chunk(Arena *arena)
{
    enum { SHARE_OF_ARENA = 32 };
    const size_t size = (size_t)clamp((int64_t)(arena->bytes / SHARE_OF_ARENA), LEAST_CHUNK_BYTES,
                                      MOST_CHUNK_BYTES);
    link_block(arena, allocated(malloc(sizeof(Block) + size)));
    arena->spare = arena->blocks->bytes;
    arena->spare_size = size;
    ASAN_POISON_MEMORY_REGION(arena->spare, size);
}

void *arena_alloc_raw(Arena *arena, size_t size)
{
    if (size >= LARGE_BYTES) {
        return adopt_large(arena, malloc(sizeof(Block) + size), size, size);
    }
    const size_t taken =
        (size_t)divide_up(MAX(size, 1) + RED_ZONE, alignof(max_align_t)) * alignof(max_align_t);
    lock(arena);
    if (taken > arena->spare_size) {
        start_chunk(arena);
    }
    void *memory = arena->spare;
    arena->bytes += taken;
    arena->spare += taken;
    arena->spare_size -= taken;
    unlock(arena);
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_alloc(Arena *arena, size_t size)
{
    if (size >= LARGE_BYTES) {
        return adopt_large(arena, calloc(1, sizeof(Block) + size), size, size);
    }
    return memset(arena_alloc_raw(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc_raw(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *arena_resize(Arena *arena, void *data, size_t old_size, size_t new_size)
{
    if (old_size < LARGE_BYTES && new_size <= old_size) {
        return data;
    }
    if (old_size < LARGE_BYTES) {
        /* Unlike arena_alloc_raw, this does not promise to fill a large block. */
        void *larger = new_size < LARGE_BYTES
                           ? arena_alloc_raw(arena, new_size)
                           : adopt_large(arena, malloc(sizeof(Block) + new_size), new_size, 0);
        return old_size ? memcpy(larger, data, old_size) : larger;
    }
    Block *block = (void *)((uint8_t *)data - offsetof(Block, bytes));
    lock(arena);
    unlink_block(arena, block);
    arena->bytes -= old_size;
    unlock(arena);
    return adopt_large(arena, realloc(block, sizeof(Block) + new_size), new_size, 0);
}

void *vec_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = MAX(count * 2, 8);
    return arena_resize(arena, items, count * item_size, *capacity * item_size);
}
