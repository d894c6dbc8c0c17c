#include "truetype/sfnt.h"

enum { HEADER_BYTES = 12, ENTRY_BYTES = 16, OFFSET_AT = 8, LENGTH_AT = 12 };

Sfnt sfnt_open(Str bytes, uint32_t face)
{
    SfntTable file = {.bytes = bytes};
    const bool is_collection = str_starts_with(bytes, STR("ttcf"));
    return (Sfnt){bytes, is_collection ? sfnt_u32(&file, HEADER_BYTES + 4 * (uint64_t)face) : 0};
}

static uint64_t entries_end(const Sfnt *sfnt, SfntTable *file)
{
    const uint64_t directory = sfnt->directory;
    return directory + HEADER_BYTES + ENTRY_BYTES * (uint64_t)sfnt_u16(file, directory + 4);
}

/* 0 if there is none. */
static uint64_t entry_of(const Sfnt *sfnt, const char *tag)
{
    SfntTable file = {.bytes = sfnt->bytes};
    const uint64_t end = entries_end(sfnt, &file);
    for (uint64_t at = sfnt->directory + HEADER_BYTES; at < end; at += ENTRY_BYTES) {
        if (sfnt_tag_is(&file, at, tag) && sfnt_u32(&file, at + LENGTH_AT)) {
            return at;
        }
    }
    return 0;
}

bool sfnt_has(const Sfnt *sfnt, const char *tag)
{
    return entry_of(sfnt, tag) != 0;
}

SfntTable sfnt_table(const Sfnt *sfnt, const char *tag)
{
    SfntTable file = {.bytes = sfnt->bytes};
    const uint64_t at = entry_of(sfnt, tag);
    if (!at) {
        return (SfntTable){.bytes = STR("")};
    }
    return (SfntTable){.bytes = str_slice(sfnt->bytes, sfnt_u32(&file, at + OFFSET_AT),
                                          sfnt_u32(&file, at + LENGTH_AT))};
}

Str sfnt_cut_table(const Sfnt *sfnt, size_t slack)
{
    SfntTable file = {.bytes = sfnt->bytes};
    const uint64_t end = entries_end(sfnt, &file);
    for (uint64_t at = sfnt->directory + HEADER_BYTES; at < end; at += ENTRY_BYTES) {
        const uint64_t length = sfnt_u32(&file, at + LENGTH_AT);
        if (length && sfnt_u32(&file, at + OFFSET_AT) + length > sfnt->bytes.length + slack) {
            return str_slice(sfnt->bytes, (size_t)at, 4);
        }
    }
    return STR("");
}

Str sfnt_without(Arena *arena, const Sfnt *sfnt, const char *const *tags)
{
    char *copy = arena_copy(arena, sfnt->bytes.data, sfnt->bytes.length);
    for (; *tags; tags++) {
        const uint64_t at = entry_of(sfnt, *tags);
        if (at) {
            copy[at] = '_';
        }
    }
    return (Str){copy, sfnt->bytes.length};
}

uint64_t sfnt_search(SfntTable *table, uint64_t records, uint32_t count, uint32_t record_size,
                     uint32_t glyph)
{
    uint64_t low = 0, high = count;
    while (low < high) {
        const uint64_t middle = (low + high) / 2;
        if (sfnt_u16(table, records + middle * record_size) <= glyph) {
            low = middle + 1;
        } else {
            high = middle;
        }
        table->steps++;
    }
    return low ? records + (low - 1) * record_size : 0;
}
