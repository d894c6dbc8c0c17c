/* From scripts to the features of GPOS or GSUB, as a shaper goes when it is told no language. */
#ifndef FNTC_TRUETYPE_KERNING_FEATURES_H
#define FNTC_TRUETYPE_KERNING_FEATURES_H

#include "truetype/kerning/scripts.h"
#include "truetype/variations.h"

typedef struct {
    Arena *arena;
    SfntTable *table;
    const Location *location;
    uint64_t substitutes; /* the features that stand in for others at this place on the axes */
    bool has_unknown_condition;
} Features;

typedef struct {
    uint64_t at; /* 0 if the script has no such feature */
    bool follows_axes;
} Feature;

Features features_open(Arena *arena, SfntTable *table, const Location *location);
Feature features_find(const Features *features, Script script, const char *tag);
/* Adds the script to the `users` of each of the feature's lookups. */
void feature_mark_lookups(SfntTable *table, Feature feature, Script script, ScriptSet *users,
                          uint32_t lookup_count);

#endif
