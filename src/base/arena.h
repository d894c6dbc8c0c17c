/* Memory that lives as long as a job and is released in one call. Threads may share an arena.
 * Allocation never returns NULL: sizes are checked against limits first, so running out is fatal.
 */
#ifndef FNTC_BASE_ARENA_H
#define FNTC_BASE_ARENA_H

#include "base/util.h"

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* How much was asked of it. That does not depend on the order in which threads asked. */
uint64_t arena_bytes(Arena *arena);

/* Zeroed memory. */
void *arena_alloc(Arena *arena, size_t size);
/* Memory that the caller fills whole. */
void *arena_alloc_raw(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);
/* Moves a block of `old_size` bytes to one of `new_size`. Pointers into the old block die. */
void *arena_resize(Arena *arena, void *data, size_t old_size, size_t new_size);

/* Ends the program if a library's own allocation failed; else returns it. */
void *allocated(void *memory);

#define NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (count)))

/* A growing array; all zeros is an empty one. */
#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

void *vec_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size);

#define VEC_PUSH(arena, vec, ...)                                                                  \
    do {                                                                                           \
        (vec)->items = vec_reserve(arena, (vec)->items, (vec)->count, &(vec)->capacity,            \
                                   sizeof(*(vec)->items));                                         \
        (vec)->items[(vec)->count] = (__VA_ARGS__);                                                \
        (vec)->count++;                                                                            \
    } while (0)

#define VEC_APPEND(arena, vec, array, length)                                                      \
    for (size_t appended = 0; appended < (length); appended++)                                     \
    VEC_PUSH(arena, vec, (array)[appended])

/* Keeps, in their order, the items for whose `index` the condition holds. */
#define VEC_KEEP(vec, index, ...)                                                                  \
    do {                                                                                           \
        size_t kept = 0;                                                                           \
        for (size_t index = 0; (index) < (vec)->count; (index)++) {                                \
            if (__VA_ARGS__) {                                                                     \
                (vec)->items[kept++] = (vec)->items[index];                                        \
            }                                                                                      \
        }                                                                                          \
        (vec)->count = kept;                                                                       \
    } while (0)

/* Keeps equal items in their order, which qsort does on some systems only. */
void sort(void *items, size_t count, size_t item_size, int (*order)(const void *, const void *));

#endif
