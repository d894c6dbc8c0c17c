#include "truetype/kerning/glyph_sets.h"

/* A member counts for several steps, so that the limit on those also bounds memory. */
enum { RANGE_BYTES = 6, STEPS_PER_MEMBER = 16, STEPS_PER_LIST = 64 };

Chosen chosen_from(Arena *arena, const MappedList *characters)
{
    Chosen chosen = {.arena = arena,
                     .slots = NEW_ARRAY(arena, Slot, characters->count),
                     .count = (uint32_t)characters->count,
                     .classes_by_place = {.arena = arena}};
    for (size_t i = 0; i < characters->count; i++) {
        chosen.glyph_count = MAX(chosen.glyph_count, characters->items[i].glyph + 1);
    }
    chosen.below = NEW_ARRAY(arena, uint32_t, chosen.glyph_count + 1);
    for (size_t i = 0; i < characters->count; i++) {
        chosen.below[characters->items[i].glyph]++;
    }
    for (uint32_t glyph = 1; glyph <= chosen.glyph_count; glyph++) {
        chosen.below[glyph] += chosen.below[glyph - 1];
    }
    for (uint32_t rank = chosen.count; rank-- > 0;) {
        const Mapped mapped = characters->items[rank];
        chosen.slots[--chosen.below[mapped.glyph]] =
            (Slot){mapped.glyph, rank, script_of(mapped.codepoint)};
    }
    return chosen;
}

typedef struct {
    uint32_t first, last;
    uint32_t number, step; /* of the first glyph, and from one glyph to the next */
} GlyphRange;

static void add_range(const Chosen *chosen, SfntTable *table, Members *members, GlyphRange range)
{
    const uint32_t end = chosen_first_slot(chosen, range.last + 1);
    for (uint32_t slot = chosen_first_slot(chosen, range.first);
         slot < end && sfnt_spend(table, members->count ? STEPS_PER_MEMBER : STEPS_PER_LIST);
         slot++) {
        const uint32_t along = chosen->slots[slot].glyph - range.first;
        VEC_PUSH(chosen->arena, members, (Member){slot, range.number + along * range.step});
    }
}

static GlyphRange range_at(SfntTable *table, uint64_t at, uint32_t step)
{
    return (GlyphRange){.first = sfnt_u16(table, at),
                        .last = sfnt_u16(table, at + 2),
                        .number = sfnt_u16(table, at + 4),
                        .step = step};
}

static GlyphRange one_glyph(uint32_t glyph, uint32_t number)
{
    return (GlyphRange){.first = glyph, .last = glyph, .number = number};
}

/* Both kinds of table are a list in format 1, and ranges in format 2. */
static bool has_ranges(SfntTable *table, uint64_t at)
{
    const uint32_t format = sfnt_u16(table, at);
    if (format != 1 && format != 2) {
        table->is_damaged = true;
    }
    return format == 2;
}

/* False if no range of the table holds the glyph. */
static bool find_range(SfntTable *table, uint64_t at, uint32_t glyph, GlyphRange *range)
{
    const uint64_t record = sfnt_search(table, at + 4, sfnt_u16(table, at + 2), RANGE_BYTES, glyph);
    *range = range_at(table, record, 0);
    return record && glyph <= range->last;
}

Members glyph_members(const Chosen *chosen, SfntTable *table, uint32_t glyph)
{
    Members members = {0};
    add_range(chosen, table, &members, one_glyph(glyph, 0));
    return members;
}

Members coverage_members(const Chosen *chosen, SfntTable *table, uint64_t coverage)
{
    Members members = {0};
    const bool ranged = has_ranges(table, coverage);
    const uint64_t size = ranged ? RANGE_BYTES : 2;
    const uint32_t count = sfnt_count(table, coverage + 2, size);
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t at = coverage + 4 + i * size;
        add_range(chosen, table, &members,
                  ranged ? range_at(table, at, 1) : one_glyph(sfnt_u16(table, at), i));
    }
    return members;
}

bool coverage_find(SfntTable *table, uint64_t coverage, uint32_t glyph, uint32_t *index)
{
    if (has_ranges(table, coverage)) {
        GlyphRange range;
        const bool found = find_range(table, coverage, glyph, &range);
        *index = range.number + glyph - range.first;
        return found;
    }
    const uint64_t list = coverage + 4;
    const uint64_t record = sfnt_search(table, list, sfnt_u16(table, coverage + 2), 2, glyph);
    *index = (uint32_t)((record - list) / 2);
    return record && sfnt_u16(table, record) == glyph;
}

uint32_t class_of(SfntTable *table, uint64_t classes, uint32_t glyph)
{
    if (!classes) {
        return 0;
    }
    if (has_ranges(table, classes)) {
        GlyphRange range;
        return find_range(table, classes, glyph, &range) ? range.number : 0;
    }
    const uint64_t along = (uint64_t)glyph - sfnt_u16(table, classes + 2);
    return along < sfnt_u16(table, classes + 4) ? sfnt_u16(table, classes + 6 + 2 * along) : 0;
}

static int order_members(const void *left, const void *right)
{
    const Member *a = left, *b = right;
    return a->number != b->number ? ORDER(a->number, b->number) : ORDER(a->slot, b->slot);
}

static Members classed_members(const Chosen *chosen, SfntTable *table, uint64_t at)
{
    Members members = {0};
    const bool ranged = has_ranges(table, at);
    const uint32_t count =
        ranged ? sfnt_count(table, at + 2, RANGE_BYTES) : sfnt_count(table, at + 4, 2);
    for (uint32_t i = 0; i < count; i++) {
        const GlyphRange range = ranged ? range_at(table, at + 4 + RANGE_BYTES * (uint64_t)i, 0)
                                        : one_glyph(sfnt_u16(table, at + 2) + i,
                                                    sfnt_u16(table, at + 6 + 2 * (uint64_t)i));
        if (range.number) {
            add_range(chosen, table, &members, range);
        }
    }
    sort(members.items, members.count, sizeof(Member), order_members);
    return members;
}

Classes *classes_at(Chosen *chosen, SfntTable *table, uint64_t at)
{
    const size_t index = table_add(&chosen->classes_by_place, KEY_OF(at), chosen->classes.count);
    if (index < chosen->classes.count) {
        return chosen->classes.items[index];
    }
    Classes *classes = NEW(chosen->arena, Classes);
    classes->at = at;
    VEC_PUSH(chosen->arena, &chosen->classes, classes);
    table->steps += STEPS_PER_LIST;
    const Members all = at ? classed_members(chosen, table, at) : (Members){0};
    for (size_t i = 0; i < all.count; i++) {
        if (i == 0 || all.items[i].number != all.items[i - 1].number) {
            VEC_PUSH(chosen->arena, &classes->groups, (Members){.items = &all.items[i]});
        }
        classes->groups.items[classes->groups.count - 1].count++;
    }
    return classes;
}

static Members unclassed_members(const Chosen *chosen, SfntTable *table, uint64_t at)
{
    Members members = {0};
    for (uint32_t slot = 0; slot < chosen->count && sfnt_spend(table, STEPS_PER_MEMBER); slot++) {
        if (!class_of(table, at, chosen->slots[slot].glyph)) {
            VEC_PUSH(chosen->arena, &members, (Member){slot, 0});
        }
    }
    return members;
}

Members class_members(const Chosen *chosen, SfntTable *table, Classes *classes, uint32_t number)
{
    if (number == 0) {
        if (!classes->has_rest) {
            classes->rest = unclassed_members(chosen, table, classes->at);
            classes->has_rest = true;
        }
        return classes->rest;
    }
    for (size_t i = 0; i < classes->groups.count && sfnt_spend(table, 1); i++) {
        if (classes->groups.items[i].items[0].number == number) {
            return classes->groups.items[i];
        }
    }
    return (Members){0};
}
