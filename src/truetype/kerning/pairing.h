/* What the readers of GPOS and `kern` leave for each chosen character: the rules that apply when it
 * is the first of a pair, in the order in which a shaper tries them. */
#ifndef FNTC_TRUETYPE_KERNING_PAIRING_H
#define FNTC_TRUETYPE_KERNING_PAIRING_H

#include "truetype/kerning/glyph_sets.h"
#include "truetype/variations.h"

enum { VALUE_X_PLACEMENT = 1, VALUE_X_ADVANCE = 4 };
enum { LOOKUP_SINGLE = 1, LOOKUP_PAIR = 2, LOOKUP_CONTEXT = 7, LOOKUP_CHAIN = 8 };

/* Of the rules of one lookup, only the first that matches a pair counts. Lookups add up. */
typedef struct {
    SfntTable *table;
    ScriptSet scripts;
    uint32_t skipped_classes; /* a bit for each of GDEF's glyph classes */
} PairLookup;

typedef enum { PAIRS_LISTED, PAIRS_BY_CLASS, CONTEXT_OF_FIRST, CONTEXT_OF_SECOND } PairRuleKind;

typedef struct {
    PairRuleKind kind;
    const PairLookup *lookup;
    uint64_t at;    /* the records of a list, a row of classes, or a context's nested lookups */
    uint32_t count; /* of those */
    uint32_t stride;
    uint32_t formats[2]; /* of the value records for the first and the second */
    uint64_t base;       /* of their offsets */
    Classes *classes;
    Members seconds; /* of a context */
} PairRule;

typedef struct PairRuleLink {
    PairRule rule;
    struct PairRuleLink *next;
} PairRuleLink;

typedef struct {
    PairRuleLink *first, *last;
} PairRules;

typedef struct {
    Arena *arena;
    Chosen chosen;
    SfntTable gpos, gdef, kern;
    const Location *location;
    Variations variations;
    uint8_t *glyph_classes; /* by slot */
    PairRules *rules;       /* by slot */
    ScriptSet scripts;      /* of the chosen characters */
    ScriptSet gpos_scripts; /* those that GPOS kerns; `kern` serves the others */
    const char *unsupported_gpos, *unsupported_kern; /* what was passed over, as a phrase */
    bool has_longer_contexts;
} PairGathering;

static inline bool lookup_skips(const PairGathering *pairing, const PairLookup *lookup,
                                uint32_t slot)
{
    return lookup->skipped_classes >> pairing->glyph_classes[slot] & 1;
}

void pairing_add_rule(PairGathering *pairing, uint32_t first, const PairRule *rule);

void gpos_add_rules(PairGathering *pairing);
void gpos_add_context(PairGathering *pairing, const PairLookup *lookup, uint64_t subtable,
                      bool chained);
void kern_add_rules(PairGathering *pairing);

uint32_t gpos_value_size(uint32_t format);
/* How far a value record moves the right glyph from the left one, in font units. */
double gpos_value(PairGathering *pairing, SfntTable *table, uint32_t format, uint64_t at,
                  uint64_t base, bool is_of_left);
/* The same for what the lookup with this index does to one glyph. */
double gpos_single_value(PairGathering *pairing, uint32_t index, uint32_t glyph, bool is_of_left);

#endif
