/* A hash table from bytes to indexes. Start with `Table table = {.arena = arena}`. */
#ifndef FNTC_BASE_TABLE_H
#define FNTC_BASE_TABLE_H

#include "base/str.h"

#define TABLE_NONE SIZE_MAX

typedef struct {
    Arena *arena;
    struct TableSlot *slots;
    size_t count, capacity;
} Table;

/* A key made of an object's bytes. Its type must have no padding. */
#define KEY_OF(object) ((Str){(const char *)&(object), sizeof(object)})

/* The value under `key`, or TABLE_NONE. */
size_t table_get(const Table *table, Str key);
/* Stores `value` and returns what it replaced, or TABLE_NONE. The key is copied. */
size_t table_set(Table *table, Str key, size_t value);
/* Stores `value` only if `key` is new; returns the value that is there afterwards. */
size_t table_add(Table *table, Str key, size_t value);

/* Adds `more` to the count under `key`, and returns what that was before. */
size_t table_tally(Table *table, Str key, size_t more);

static inline bool table_has(const Table *table, Str key)
{
    return table_get(table, key) != TABLE_NONE;
}

/* For a table that is a set. Adds `key`, and returns whether it is new. */
static inline bool table_mark(Table *table, Str key)
{
    return table_set(table, key, 0) == TABLE_NONE;
}

uint64_t hash_bytes(Str bytes, uint64_t seed);
/* Takes the 16 hex digits of one, and the space after them. */
bool hash_take(Str *rest, uint64_t *hash);

#endif
