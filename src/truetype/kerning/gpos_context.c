/* The contextual lookups of GPOS. A rule that looks at exactly two glyphs is a kerning pair. */
#include "truetype/kerning/pairing.h"

enum { BY_GLYPH = 1, BY_CLASS, BY_COVERAGE };
typedef enum { BEFORE, INPUT, AFTER, PART_COUNT } Part;

typedef struct {
    PairGathering *pairing;
    const PairLookup *lookup;
    uint64_t subtable;
    uint32_t format;
    bool chained;
    Classes *classes[PART_COUNT];
} Context;

/* What a rule asks of the glyphs other than the head, which is the first of its input. */
typedef struct {
    uint64_t at[PART_COUNT], count[PART_COUNT];
    uint64_t head;    /* only BY_COVERAGE lists it */
    uint64_t lookups; /* the nested ones */
    uint32_t lookup_count;
} Pattern;

static Pattern pattern_at(const Context *context, uint64_t at)
{
    SfntTable *gpos = &context->pairing->gpos;
    Pattern pattern = {0};
    if (context->chained) {
        pattern.count[BEFORE] = sfnt_u16(gpos, at);
        pattern.at[BEFORE] = at + 2;
        at += 2 + 2 * pattern.count[BEFORE];
    }
    pattern.count[INPUT] = MAX(sfnt_u16(gpos, at), 1) - 1;
    uint64_t lookup_count_at = at + 2;
    pattern.head = context->chained ? at + 2 : at + 4;
    pattern.at[INPUT] = context->format == BY_COVERAGE ? pattern.head + 2 : pattern.head;
    pattern.lookups = pattern.at[INPUT] + 2 * pattern.count[INPUT];
    if (context->chained) {
        pattern.count[AFTER] = sfnt_u16(gpos, pattern.lookups);
        pattern.at[AFTER] = pattern.lookups + 2;
        lookup_count_at = pattern.at[AFTER] + 2 * pattern.count[AFTER];
        pattern.lookups = lookup_count_at + 2;
    }
    pattern.lookup_count = sfnt_u16(gpos, lookup_count_at);
    return pattern;
}

static Members members_at(const Context *context, Part part, uint64_t at)
{
    const Chosen *chosen = &context->pairing->chosen;
    SfntTable *gpos = &context->pairing->gpos;
    const uint32_t value = sfnt_u16(gpos, at);
    switch (context->format) {
    case BY_GLYPH:
        return glyph_members(chosen, gpos, value);
    case BY_CLASS:
        return class_members(chosen, gpos, context->classes[part], value);
    default:
        return coverage_members(chosen, gpos, context->subtable + value);
    }
}

static bool can_match(const Context *context, const Pattern *pattern)
{
    for (Part part = BEFORE; part < PART_COUNT; part++) {
        for (uint64_t i = 0; i < pattern->count[part]; i++) {
            if (!sfnt_spend(&context->pairing->gpos, 1) ||
                !members_at(context, part, pattern->at[part] + 2 * i).count) {
                return false;
            }
        }
    }
    return true;
}

static void add_pair_pattern(const Context *context, const Pattern *pattern, Members heads)
{
    Part part = BEFORE;
    while (part < AFTER && !pattern->count[part]) {
        part++;
    }
    const Members others = members_at(context, part, pattern->at[part]);
    const bool head_is_second = part == BEFORE;
    const Members firsts = head_is_second ? others : heads;
    const PairRule rule = {.kind = head_is_second ? CONTEXT_OF_SECOND : CONTEXT_OF_FIRST,
                           .lookup = context->lookup,
                           .at = pattern->lookups,
                           .count = pattern->lookup_count,
                           .seconds = head_is_second ? heads : others};
    for (size_t i = 0; i < firsts.count && rule.seconds.count; i++) {
        context->pairing->gpos.steps++;
        pairing_add_rule(context->pairing, firsts.items[i].slot, &rule);
    }
}

static void add_pattern(const Context *context, const Pattern *pattern, Members heads)
{
    PairGathering *pairing = context->pairing;
    const uint64_t others = pattern->count[BEFORE] + pattern->count[INPUT] + pattern->count[AFTER];
    if (others == 1) {
        add_pair_pattern(context, pattern, heads);
    } else if (pattern->lookup_count && others == 0) {
        pairing->unsupported_gpos = "shifts of single glyphs";
    } else if (pattern->lookup_count && !pairing->has_longer_contexts) {
        pairing->has_longer_contexts = can_match(context, pattern);
    }
}

/* The head's coverage index or class picks a set of rules. */
static void add_rule_sets(Context *context)
{
    PairGathering *pairing = context->pairing;
    SfntTable *gpos = &pairing->gpos;
    const uint64_t subtable = context->subtable;
    const Members heads =
        coverage_members(&pairing->chosen, gpos, subtable + sfnt_u16(gpos, subtable + 2));
    uint64_t sets = subtable + 4;
    for (Part part = BEFORE; part < PART_COUNT && context->format == BY_CLASS; part++) {
        if (context->chained || part == INPUT) {
            context->classes[part] =
                classes_at(&pairing->chosen, gpos, sfnt_follow(gpos, subtable, sets, 2));
            sets += 2;
        }
    }
    for (size_t i = 0; i < heads.count; i++) {
        Member *head = &heads.items[i];
        const uint32_t glyph = pairing->chosen.slots[head->slot].glyph;
        const uint64_t index = context->format == BY_CLASS
                                   ? class_of(gpos, context->classes[INPUT]->at, glyph)
                                   : head->number;
        const uint64_t set =
            index < sfnt_u16(gpos, sets) ? sfnt_follow(gpos, subtable, sets + 2 + 2 * index, 2) : 0;
        const uint64_t count = set ? sfnt_count(gpos, set, 2) : 0;
        for (uint64_t r = 0; r < count && sfnt_spend(gpos, 4); r++) {
            const Pattern pattern = pattern_at(context, set + sfnt_u16(gpos, set + 2 + 2 * r));
            add_pattern(context, &pattern, (Members){.items = head, .count = 1});
        }
    }
}

void gpos_add_context(PairGathering *pairing, const PairLookup *lookup, uint64_t subtable,
                      bool chained)
{
    Context context = {.pairing = pairing,
                       .lookup = lookup,
                       .subtable = subtable,
                       .format = sfnt_u16(&pairing->gpos, subtable),
                       .chained = chained};
    if (context.format == BY_GLYPH || context.format == BY_CLASS) {
        add_rule_sets(&context);
    } else if (context.format == BY_COVERAGE) {
        const Pattern pattern = pattern_at(&context, subtable + 2);
        const Members heads = members_at(&context, INPUT, pattern.head);
        if (heads.count) {
            add_pattern(&context, &pattern, heads);
        }
    } else {
        pairing->unsupported_gpos = "a context in an unknown format";
    }
}
