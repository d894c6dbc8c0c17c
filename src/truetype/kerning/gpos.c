/* The lookups of GPOS: pair adjustments, and the value records that all kinds share. */
#include "truetype/kerning/features.h"
#include "truetype/kerning/pairing.h"

enum { LOOKUP_LIST_AT = 8, LOOKUP_EXTENSION = 9, DEVICE_SHIFT = 4, VARIATION_INDEX = 0x8000 };
enum { CLASS_MARK = 3, IGNORED_CLASSES = 0x0E, IGNORES_SOME_MARKS = 0xFF10 };
enum { STEPS_PER_RULE = 128 };

typedef struct {
    uint32_t type;
    uint64_t at;
} GposSubtable;

uint32_t gpos_value_size(uint32_t format)
{
    uint32_t size = 0;
    for (; format; format &= format - 1) {
        size += 2;
    }
    return size;
}

/* Other device tables than a variable font's hint single sizes, and shapers leave them alone. */
static double value_field(PairGathering *pairing, SfntTable *table, uint32_t format, uint32_t field,
                          uint64_t at, uint64_t base)
{
    double value = format & field ? sfnt_i16(table, at + gpos_value_size(format & (field - 1))) : 0;
    const uint32_t device_field = field << DEVICE_SHIFT;
    if (format & device_field && pairing->variations.at) {
        const uint64_t device =
            sfnt_follow(table, base, at + gpos_value_size(format & (device_field - 1)), 2);
        if (device && sfnt_u16(table, device + 4) == VARIATION_INDEX) {
            value +=
                variations_delta(&pairing->variations, &pairing->gdef, sfnt_u32(table, device));
        }
    }
    return value;
}

double gpos_value(PairGathering *pairing, SfntTable *table, uint32_t format, uint64_t at,
                  uint64_t base, bool is_of_left)
{
    const double placement = value_field(pairing, table, format, VALUE_X_PLACEMENT, at, base);
    return is_of_left ? value_field(pairing, table, format, VALUE_X_ADVANCE, at, base) - placement
                      : placement;
}

static uint64_t lookup_at(SfntTable *gpos, uint64_t index)
{
    const uint64_t list = sfnt_u16(gpos, LOOKUP_LIST_AT);
    if (index >= sfnt_u16(gpos, list)) {
        gpos->is_damaged = true;
    }
    return list + sfnt_u16(gpos, list + 2 + 2 * index);
}

static GposSubtable subtable_of(SfntTable *gpos, uint64_t lookup, uint64_t index)
{
    const uint32_t type = sfnt_u16(gpos, lookup);
    const uint64_t at = lookup + sfnt_u16(gpos, lookup + 6 + 2 * index);
    return type == LOOKUP_EXTENSION
               ? (GposSubtable){sfnt_u16(gpos, at + 2), at + sfnt_u32(gpos, at + 4)}
               : (GposSubtable){type, at};
}

static uint64_t coverage_of(SfntTable *gpos, uint64_t subtable)
{
    return subtable + sfnt_u16(gpos, subtable + 2);
}

double gpos_single_value(PairGathering *pairing, uint32_t index, uint32_t glyph, bool is_of_left)
{
    SfntTable *gpos = &pairing->gpos;
    const uint64_t lookup = lookup_at(gpos, index);
    const uint32_t count = sfnt_count(gpos, lookup + 4, 2);
    for (uint32_t i = 0; i < count; i++) {
        const GposSubtable subtable = subtable_of(gpos, lookup, i);
        uint32_t position = 0;
        if (subtable.type != LOOKUP_SINGLE) {
            pairing->unsupported_gpos = "a context that calls another lookup than a single shift";
        } else if (coverage_find(gpos, coverage_of(gpos, subtable.at), glyph, &position)) {
            const uint32_t format = sfnt_u16(gpos, subtable.at + 4);
            const uint64_t value = sfnt_u16(gpos, subtable.at) == 1
                                       ? 6
                                       : 8 + (uint64_t)position * gpos_value_size(format);
            return gpos_value(pairing, gpos, format, subtable.at + value, subtable.at, is_of_left);
        }
    }
    return 0;
}

void pairing_add_rule(PairGathering *pairing, uint32_t first, const PairRule *rule)
{
    /* A shaper takes the advance from a mark, and with it any kerning. */
    const bool is_mark = pairing->glyph_classes[first] == CLASS_MARK;
    if (!is_mark && !lookup_skips(pairing, rule->lookup, first) &&
        sfnt_spend(rule->lookup->table, STEPS_PER_RULE)) {
        PairRuleLink *link = NEW(pairing->arena, PairRuleLink);
        PairRules *own = &pairing->rules[first];
        link->rule = *rule;
        if (own->last) {
            own->last->next = link;
        } else {
            own->first = link;
        }
        own->last = link;
    }
}

static void add_pair_lists(PairGathering *pairing, PairRule rule, uint64_t subtable, Members firsts)
{
    SfntTable *gpos = &pairing->gpos;
    rule.kind = PAIRS_LISTED;
    rule.stride += 2;
    for (size_t i = 0; i < firsts.count; i++) {
        const Member first = firsts.items[i];
        if (first.number >= sfnt_u16(gpos, subtable + 8)) {
            gpos->is_damaged = true;
        }
        rule.base = sfnt_follow(gpos, subtable, subtable + 10 + 2 * (uint64_t)first.number, 2);
        rule.at = rule.base + 2;
        rule.count = rule.base ? sfnt_count(gpos, rule.base, rule.stride) : 0;
        pairing_add_rule(pairing, first.slot, &rule);
    }
}

static void add_class_rows(PairGathering *pairing, PairRule rule, uint64_t subtable, Members firsts)
{
    SfntTable *gpos = &pairing->gpos;
    const uint64_t first_classes = sfnt_follow(gpos, subtable, subtable + 8, 2);
    const uint64_t rows = sfnt_u16(gpos, subtable + 12);
    rule.kind = PAIRS_BY_CLASS;
    rule.base = subtable;
    rule.count = sfnt_u16(gpos, subtable + 14);
    const uint64_t row_size = (uint64_t)rule.count * rule.stride;
    if (!firsts.count || !rule.count || !sfnt_holds(gpos, subtable + 16, rows * row_size)) {
        return;
    }
    rule.classes =
        classes_at(&pairing->chosen, gpos, sfnt_follow(gpos, subtable, subtable + 10, 2));
    for (size_t i = 0; i < firsts.count; i++) {
        const uint32_t slot = firsts.items[i].slot;
        const uint32_t row = class_of(gpos, first_classes, pairing->chosen.slots[slot].glyph);
        if (row < rows) {
            rule.at = subtable + 16 + row * row_size;
            pairing_add_rule(pairing, slot, &rule);
        }
    }
}

static void add_pairs(PairGathering *pairing, const PairLookup *lookup, uint64_t subtable)
{
    SfntTable *gpos = &pairing->gpos;
    const uint32_t format = sfnt_u16(gpos, subtable);
    if (format != 1 && format != 2) {
        pairing->unsupported_gpos = "pairs in an unknown format";
        return;
    }
    PairRule rule = {.lookup = lookup,
                     .formats = {sfnt_u16(gpos, subtable + 4), sfnt_u16(gpos, subtable + 6)}};
    rule.stride = gpos_value_size(rule.formats[0]) + gpos_value_size(rule.formats[1]);
    const Members firsts = coverage_members(&pairing->chosen, gpos, coverage_of(gpos, subtable));
    if (format == 1) {
        add_pair_lists(pairing, rule, subtable, firsts);
    } else {
        add_class_rows(pairing, rule, subtable, firsts);
    }
}

static bool shifts_chosen_glyphs(PairGathering *pairing, uint64_t subtable)
{
    SfntTable *gpos = &pairing->gpos;
    return sfnt_u16(gpos, subtable + 4) & (VALUE_X_PLACEMENT | VALUE_X_ADVANCE) &&
           coverage_members(&pairing->chosen, gpos, coverage_of(gpos, subtable)).count;
}

/* The remaining kinds join letters and place marks, which is no kerning. */
static void add_lookup(PairGathering *pairing, uint64_t at, ScriptSet scripts)
{
    SfntTable *gpos = &pairing->gpos;
    const uint32_t flags = sfnt_u16(gpos, at + 2);
    PairLookup *lookup = NEW(pairing->arena, PairLookup);
    *lookup = (PairLookup){gpos, scripts, flags & IGNORED_CLASSES};
    if (flags & IGNORES_SOME_MARKS) {
        lookup->skipped_classes |= 1U << CLASS_MARK;
    }
    const uint32_t count = sfnt_count(gpos, at + 4, 2);
    for (uint32_t i = 0; i < count; i++) {
        const GposSubtable subtable = subtable_of(gpos, at, i);
        if (subtable.type == LOOKUP_PAIR) {
            add_pairs(pairing, lookup, subtable.at);
        } else if (subtable.type == LOOKUP_CONTEXT || subtable.type == LOOKUP_CHAIN) {
            gpos_add_context(pairing, lookup, subtable.at, subtable.type == LOOKUP_CHAIN);
        } else if (subtable.type == 0 || subtable.type >= LOOKUP_EXTENSION) {
            pairing->unsupported_gpos = "a lookup of an unknown type";
        } else if (subtable.type == LOOKUP_SINGLE && shifts_chosen_glyphs(pairing, subtable.at)) {
            pairing->unsupported_gpos = "shifts of single glyphs";
        }
    }
}

static void read_definitions(PairGathering *pairing)
{
    enum { CLASSES_AT = 4, STORE_AT = 14, MINOR_WITH_STORE = 3 };
    SfntTable *gdef = &pairing->gdef;
    if (!gdef->bytes.length) {
        return;
    }
    const uint64_t classes = sfnt_u16(gdef, CLASSES_AT);
    for (uint32_t slot = 0; slot < pairing->chosen.count; slot++) {
        const uint32_t number = class_of(gdef, classes, pairing->chosen.slots[slot].glyph);
        pairing->glyph_classes[slot] = (uint8_t)(number <= CLASS_MARK ? number : 0);
    }
    const uint64_t store = sfnt_u16(gdef, 2) >= MINOR_WITH_STORE ? sfnt_u32(gdef, STORE_AT) : 0;
    pairing->variations = variations_open(pairing->arena, gdef, store, pairing->location);
}

/* The scripts for which the `kern` feature names each lookup. Sets `gpos_scripts`. */
static const ScriptSet *pick_lookups(PairGathering *pairing, uint32_t lookup_count)
{
    ScriptSet *users = NEW_ARRAY(pairing->arena, ScriptSet, lookup_count);
    const Features features = features_open(pairing->arena, &pairing->gpos, pairing->location);
    if (features.has_unknown_condition) {
        pairing->unsupported_gpos = "a condition other than a range of an axis";
    }
    for (Script script = 0; script < (Script)SCRIPT_COUNT; script++) {
        if (!(pairing->scripts & script_bit(script))) {
            continue;
        }
        const Feature feature = features_find(&features, script, "kern");
        if (feature.at) {
            pairing->gpos_scripts |= script_bit(script);
            feature_mark_lookups(&pairing->gpos, feature, script, users, lookup_count);
        }
    }
    return users;
}

void gpos_add_rules(PairGathering *pairing)
{
    SfntTable *gpos = &pairing->gpos;
    if (!gpos->bytes.length) {
        return;
    }
    if (sfnt_u16(gpos, 0) != 1) {
        pairing->unsupported_gpos = "an unknown version";
        return;
    }
    const uint64_t list = sfnt_u16(gpos, LOOKUP_LIST_AT);
    const uint32_t count = list ? sfnt_count(gpos, list, 2) : 0;
    const ScriptSet *users = pick_lookups(pairing, count);
    if (pairing->gpos_scripts) {
        read_definitions(pairing);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (users[i]) {
            add_lookup(pairing, lookup_at(gpos, i), users[i]);
        }
    }
}
