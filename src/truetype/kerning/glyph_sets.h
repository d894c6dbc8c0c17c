/* OpenType's coverage and class tables, seen through the characters that were chosen. The cost of
 * a table follows its records and the chosen characters in them, however wide its ranges are. */
#ifndef FNTC_TRUETYPE_KERNING_GLYPH_SETS_H
#define FNTC_TRUETYPE_KERNING_GLYPH_SETS_H

#include "base/table.h"
#include "truetype/characters.h"
#include "truetype/kerning/scripts.h"
#include "truetype/sfnt.h"

/* A chosen character. Slots are in the order of their glyphs, which they may share. */
typedef struct {
    uint32_t glyph;
    uint32_t rank; /* its position among the characters */
    Script script;
} Slot;

/* A slot, with its coverage index or its class. */
typedef struct {
    uint32_t slot, number;
} Member;

typedef VEC(Member) Members;

typedef struct {
    uint64_t at;
    VEC(Members) groups; /* one for each class but 0 that has members */
    Members rest;        /* class 0, once `has_rest` */
    bool has_rest;
} Classes;

typedef struct {
    Arena *arena;
    Slot *slots;
    uint32_t count, glyph_count;
    uint32_t *below; /* for each glyph, how many slots have a lower one */
    Table classes_by_place;
    VEC(Classes *) classes;
} Chosen;

Chosen chosen_from(Arena *arena, const MappedList *characters);

/* The slots of a glyph run from this one to that of the next glyph. */
static inline uint32_t chosen_first_slot(const Chosen *chosen, uint32_t glyph)
{
    return chosen->below[MIN(glyph, chosen->glyph_count)];
}

Members glyph_members(const Chosen *chosen, SfntTable *table, uint32_t glyph);
Members coverage_members(const Chosen *chosen, SfntTable *table, uint64_t coverage);
/* False if the glyph is not covered. */
bool coverage_find(SfntTable *table, uint64_t coverage, uint32_t glyph, uint32_t *index);

/* In these, a class table at 0 puts every glyph in class 0. */
uint32_t class_of(SfntTable *table, uint64_t classes, uint32_t glyph);
/* Each is read once, so all must be of one table. */
Classes *classes_at(Chosen *chosen, SfntTable *table, uint64_t at);
Members class_members(const Chosen *chosen, SfntTable *table, Classes *classes, uint32_t number);

#endif
