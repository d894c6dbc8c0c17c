/* The tables of a TrueType or OpenType file, for those that FreeType does not read for us. */
#ifndef FNTC_TRUETYPE_SFNT_H
#define FNTC_TRUETYPE_SFNT_H

#include "base/str.h"

/* One font of a file. All zeros is a font without tables. */
typedef struct {
    Str bytes;
    size_t directory;
} Sfnt;

/* Tables are webs of offsets, so they are read by place and not with a Cursor. A read past the end
 * yields 0 and marks the table. */
typedef struct {
    Str bytes;
    bool is_damaged;
    uint64_t steps; /* offsets can share their targets, so size alone does not bound the work */
} SfntTable;

enum { LIMIT_TABLE_STEPS = 1 << 27 };

Sfnt sfnt_open(Str bytes, uint32_t face);
bool sfnt_has(const Sfnt *sfnt, const char *tag);
/* Empty if it is absent. */
SfntTable sfnt_table(const Sfnt *sfnt, const char *tag);
/* The tag of the first table that ends more than `slack` bytes after the file does, or nothing. */
Str sfnt_cut_table(const Sfnt *sfnt, size_t slack);
/* A copy of the file in which no reader finds the tables of the NULL-ended list. */
Str sfnt_without(Arena *arena, const Sfnt *sfnt, const char *const *tags);

static inline bool sfnt_holds(SfntTable *table, uint64_t at, uint64_t length)
{
    if (at + length > table->bytes.length) {
        table->is_damaged = true;
        return false;
    }
    return true;
}

/* An unsigned number of `size` bytes. */
static inline uint32_t sfnt_number(SfntTable *table, uint64_t at, size_t size)
{
    uint32_t value = 0;
    if (sfnt_holds(table, at, size)) {
        for (size_t i = 0; i < size; i++) {
            value = value << 8 | (uint8_t)table->bytes.data[at + i];
        }
    }
    return value;
}

static inline int32_t sfnt_signed(SfntTable *table, uint64_t at, size_t size)
{
    const int64_t sign = INT64_C(1) << (8 * size - 1);
    return (int32_t)((sfnt_number(table, at, size) ^ sign) - sign);
}

static inline uint32_t sfnt_u16(SfntTable *table, uint64_t at)
{
    return sfnt_number(table, at, 2);
}

static inline int32_t sfnt_i16(SfntTable *table, uint64_t at)
{
    return sfnt_signed(table, at, 2);
}

static inline uint32_t sfnt_u32(SfntTable *table, uint64_t at)
{
    return sfnt_number(table, at, 4);
}

/* Where the offset of `size` bytes at `at` leads from `base`; 0 for a null offset. */
static inline uint64_t sfnt_follow(SfntTable *table, uint64_t base, uint64_t at, size_t size)
{
    const uint32_t offset = sfnt_number(table, at, size);
    return offset ? base + offset : 0;
}

static inline bool sfnt_tag_is(SfntTable *table, uint64_t at, const char *tag)
{
    return sfnt_holds(table, at, 4) && str_is(str_slice(table->bytes, (size_t)at, 4), tag);
}

/* Counts work. False once the table is damaged or has taken too much. */
static inline bool sfnt_spend(SfntTable *table, uint64_t steps)
{
    table->steps += steps;
    return !table->is_damaged && table->steps <= LIMIT_TABLE_STEPS;
}

/* The 16-bit count at `at` of the records that follow it; 0 if they cannot be gone through. */
static inline uint32_t sfnt_count(SfntTable *table, uint64_t at, uint64_t record_size)
{
    const uint32_t count = sfnt_u16(table, at);
    return sfnt_holds(table, at + 2, count * record_size) && sfnt_spend(table, count) ? count : 0;
}

/* Searches sorted records that start with a glyph, for the last that is not above `glyph`. Returns
 * its place, or 0. */
uint64_t sfnt_search(SfntTable *table, uint64_t records, uint32_t count, uint32_t record_size,
                     uint32_t glyph);

#endif
