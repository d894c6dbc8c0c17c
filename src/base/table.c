#include "base/table.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct TableSlot {
    const char *key; /* NULL in a free slot */
    uint32_t length, hash;
    size_t value;
} TableSlot;

uint64_t hash_bytes(Str bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data, bytes.length, seed);
}

bool hash_take(Str *rest, uint64_t *hash)
{
    enum { HALF = 8 };
    Str halves[] = {str_slice(*rest, 0, HALF), str_slice(*rest, HALF, HALF)};
    uint32_t high = 0, low = 0;
    const bool is_sound = str_take_digits(&halves[0], 16, &high) &&
                          str_take_digits(&halves[1], 16, &low) && !halves[0].length &&
                          !halves[1].length;
    *hash = (uint64_t)high << 32 | low;
    *rest = str_skip(*rest, HALF + HALF + 1);
    return is_sound && rest->length;
}

static TableSlot *probe(const Table *table, Str key, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        TableSlot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->key || (slot->hash == hash && str_equal((Str){slot->key, slot->length}, key))) {
            return slot;
        }
    }
}

static void grow(Table *table)
{
    const Table old = *table;
    table->capacity = MAX(old.capacity * (old.capacity < 1024 ? 4 : 2), 16);
    table->slots = NEW_ARRAY(table->arena, TableSlot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        const TableSlot *slot = &old.slots[i];
        if (slot->key) {
            *probe(table, (Str){slot->key, slot->length}, slot->hash) = *slot;
        }
    }
}

static TableSlot *claim(Table *table, Str key)
{
    if (table->count * 3 >= table->capacity * 2) {
        grow(table);
    }
    const uint32_t hash = (uint32_t)hash_bytes(key, 0);
    TableSlot *slot = probe(table, key, hash);
    if (!slot->key) {
        *slot = (TableSlot){arena_copy(table->arena, key.data, key.length), (uint32_t)key.length,
                            hash, TABLE_NONE};
        table->count++;
    }
    return slot;
}

size_t table_get(const Table *table, Str key)
{
    const TableSlot *slot = table->count ? probe(table, key, (uint32_t)hash_bytes(key, 0)) : NULL;
    return slot && slot->key ? slot->value : TABLE_NONE;
}

size_t table_set(Table *table, Str key, size_t value)
{
    TableSlot *slot = claim(table, key);
    const size_t replaced = slot->value;
    slot->value = value;
    return replaced;
}

size_t table_add(Table *table, Str key, size_t value)
{
    TableSlot *slot = claim(table, key);
    if (slot->value == TABLE_NONE) {
        slot->value = value;
    }
    return slot->value;
}

size_t table_tally(Table *table, Str key, size_t more)
{
    const size_t before = table_add(table, key, 0);
    table_set(table, key, before + more);
    return before;
}
