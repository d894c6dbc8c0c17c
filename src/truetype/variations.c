#include "truetype/variations.h"

enum { AXIS_BYTES = 6, LONG_WORDS = 0x8000 };

static double axis_weight(SfntTable *table, uint64_t at, int32_t place)
{
    const int32_t start = sfnt_i16(table, at);
    const int32_t peak = sfnt_i16(table, at + 2);
    const int32_t end = sfnt_i16(table, at + 4);
    const bool has_no_say = !peak || start > peak || peak > end || (start < 0 && end > 0);
    if (has_no_say || place == peak) {
        return 1;
    }
    if (place <= start || place >= end) {
        return 0;
    }
    return place < peak ? (double)(place - start) / (peak - start)
                        : (double)(end - place) / (end - peak);
}

Variations variations_open(Arena *arena, SfntTable *table, uint64_t at, const Location *location)
{
    if (!at || !location->count) {
        return (Variations){0};
    }
    const uint64_t regions = at + sfnt_u32(table, at + 2);
    const uint64_t axes = sfnt_u16(table, regions);
    const uint32_t count = sfnt_count(table, regions + 2, axes * AXIS_BYTES);
    double *weights = NEW_ARRAY(arena, double, count);
    for (uint32_t i = 0; i < count; i++) {
        weights[i] = 1;
        for (size_t axis = 0; axis < axes; axis++) {
            weights[i] *= axis_weight(table, regions + 4 + (i * axes + axis) * AXIS_BYTES,
                                      axis < location->count ? location->items[axis] : 0);
        }
    }
    return (Variations){at, weights, count};
}

double variations_delta(const Variations *variations, SfntTable *table, uint32_t index)
{
    const uint64_t store = variations->at;
    const uint64_t outer = index >> 16, inner = index & UINT16_MAX;
    if (!store || index == UINT32_MAX) {
        return 0;
    }
    const uint64_t data = store + sfnt_u32(table, store + 8 + 4 * outer);
    if (outer >= sfnt_u16(table, store + 6) || inner >= sfnt_u16(table, data)) {
        table->is_damaged = true;
        return 0;
    }
    const size_t narrow = sfnt_u16(table, data + 2) & LONG_WORDS ? 2 : 1;
    const uint64_t wide_count = sfnt_u16(table, data + 2) % LONG_WORDS;
    const uint64_t count = sfnt_count(table, data + 4, 2);
    uint64_t at = data + 6 + 2 * count + inner * (count + wide_count) * narrow;
    double sum = 0;
    for (uint64_t i = 0; i < count; i++) {
        const size_t size = i < wide_count ? 2 * narrow : narrow;
        const uint32_t region = sfnt_u16(table, data + 6 + 2 * i);
        if (region < variations->region_count) {
            sum += variations->weights[region] * sfnt_signed(table, at, size);
        }
        at += size;
    }
    return sum;
}
