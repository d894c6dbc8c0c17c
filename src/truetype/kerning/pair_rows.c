#include "truetype/kerning/pair_rows.h"

PairRow pair_row_new(PairGathering *pairing)
{
    return (PairRow){.pairing = pairing,
                     .cells = NEW_ARRAY(pairing->arena, PairCell, pairing->chosen.count),
                     .seconds = NEW_ARRAY(pairing->arena, uint32_t, pairing->chosen.count)};
}

static void match(PairRow *row, const PairRule *rule, uint32_t second, double units)
{
    PairCell *cell = &row->cells[second];
    uint64_t *matched = &cell->matched[rule->kind == CONTEXT_OF_SECOND ? 1 : 0];
    if (*matched == row->stamp || lookup_skips(row->pairing, rule->lookup, second)) {
        return;
    }
    *matched = row->stamp;
    if (cell->row != row->row_stamp) {
        cell->row = row->row_stamp;
        cell->units = 0;
        row->seconds[row->count++] = second;
    }
    cell->units += units;
}

static double values_at(const PairRow *row, const PairRule *rule, uint64_t at)
{
    SfntTable *table = rule->lookup->table;
    const uint64_t second = at + gpos_value_size(rule->formats[0]);
    return gpos_value(row->pairing, table, rule->formats[0], at, rule->base, row->first_is_left) +
           gpos_value(row->pairing, table, rule->formats[1], second, rule->base,
                      !row->first_is_left);
}

static void apply_list(PairRow *row, const PairRule *rule)
{
    const Chosen *chosen = &row->pairing->chosen;
    SfntTable *table = rule->lookup->table;
    for (uint64_t i = 0; i < rule->count; i++) {
        const uint64_t at = rule->at + i * rule->stride;
        const uint32_t glyph = sfnt_u16(table, at);
        const uint32_t start = chosen_first_slot(chosen, glyph);
        const uint32_t end = chosen_first_slot(chosen, glyph + 1);
        if (!sfnt_spend(table, 1 + end - start)) {
            return;
        }
        const double units = start < end ? values_at(row, rule, at + 2) : 0;
        for (uint32_t slot = start; slot < end; slot++) {
            match(row, rule, slot, units);
        }
    }
}

static void apply_class(PairRow *row, const PairRule *rule, Members members, double units)
{
    if (units != 0 && sfnt_spend(rule->lookup->table, members.count)) {
        for (size_t i = 0; i < members.count; i++) {
            match(row, rule, members.items[i].slot, units);
        }
    }
}

/* Class 0 holds every other glyph and is seldom kerned, so its members are listed only then. */
static void apply_classes(PairRow *row, const PairRule *rule)
{
    SfntTable *table = rule->lookup->table;
    const double rest = values_at(row, rule, rule->at);
    if (rest != 0) {
        apply_class(row, rule, class_members(&row->pairing->chosen, table, rule->classes, 0), rest);
    }
    for (size_t i = 0; i < rule->classes->groups.count && sfnt_spend(table, 1); i++) {
        const Members members = rule->classes->groups.items[i];
        const uint64_t number = members.items[0].number;
        if (number < rule->count) {
            apply_class(row, rule, members, values_at(row, rule, rule->at + number * rule->stride));
        }
    }
}

static void apply_context(PairRow *row, const PairRule *rule, uint32_t first)
{
    PairGathering *pairing = row->pairing;
    SfntTable *table = rule->lookup->table;
    for (size_t i = 0; i < rule->seconds.count && sfnt_spend(table, 1 + rule->count); i++) {
        const uint32_t second = rule->seconds.items[i].slot;
        double units = 0;
        for (uint64_t at = rule->at; at < rule->at + 4 * (uint64_t)rule->count; at += 4) {
            const bool is_of_first = rule->kind == CONTEXT_OF_FIRST && !sfnt_u16(table, at);
            units += gpos_single_value(pairing, sfnt_u16(table, at + 2),
                                       pairing->chosen.slots[is_of_first ? first : second].glyph,
                                       is_of_first == row->first_is_left);
        }
        match(row, rule, second, units);
    }
}

void pair_row_fill(PairRow *row, uint32_t first, Script script)
{
    const ScriptSet bit = script_bit(script);
    row->count = 0;
    row->row_stamp = ++row->stamp;
    /* The pairs of the `kern` table are left and right in any script. */
    row->first_is_left = !(script_runs_leftwards(script) && row->pairing->gpos_scripts & bit);
    const PairLookup *current = NULL, *finished = NULL;
    for (const PairRuleLink *link = row->pairing->rules[first].first; link; link = link->next) {
        const PairRule *rule = &link->rule;
        if (!(rule->lookup->scripts & bit) || rule->lookup == finished) {
            continue;
        }
        if (rule->lookup != current) {
            current = rule->lookup;
            row->stamp++;
        }
        if (rule->kind == PAIRS_LISTED) {
            apply_list(row, rule);
        } else if (rule->kind == PAIRS_BY_CLASS) {
            apply_classes(row, rule);
            finished = current; /* every glyph is in some class */
        } else {
            apply_context(row, rule, first);
        }
    }
}
