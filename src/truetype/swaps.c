#include "truetype/swaps.h"

#include "font/digits.h"
#include "truetype/kerning/features.h"
#include "truetype/kerning/glyph_sets.h"

enum { LOOKUP_LIST_AT = 8, SWAP_SINGLE = 1, SWAP_EXTENSION = 7 };

typedef enum { SWAPS_ALWAYS, SWAPS_ON_AXES, SWAPS_DIGITS } SwapUse;

typedef struct {
    Features features;
    MappedList *characters;
    uint64_t list;
    uint32_t lookup_count;
    bool has_other_swaps;
} Swapper;

static Script script_for(uint32_t codepoint)
{
    const Script script = script_of(codepoint);
    return script == SCRIPT_COMMON ? SCRIPT_LATIN : script;
}

/* False if the subtable does not cover the glyph. */
static bool swap_single(SfntTable *gsub, uint64_t subtable, uint32_t *glyph)
{
    uint32_t index = 0;
    if (!coverage_find(gsub, subtable + sfnt_u16(gsub, subtable + 2), *glyph, &index)) {
        return false;
    }
    if (sfnt_u16(gsub, subtable) == 1) {
        *glyph = (uint16_t)(*glyph + sfnt_u16(gsub, subtable + 4));
    } else if (index < sfnt_u16(gsub, subtable + 4)) {
        *glyph = sfnt_u16(gsub, subtable + 6 + 2 * (uint64_t)index);
    }
    return true;
}

/* False if the lookup is of another kind. */
static bool apply_lookup(SfntTable *gsub, uint64_t lookup, uint32_t *glyph)
{
    const uint64_t count = sfnt_count(gsub, lookup + 4, 2);
    for (uint64_t i = 0; i < count; i++) {
        uint32_t type = sfnt_u16(gsub, lookup);
        uint64_t subtable = lookup + sfnt_u16(gsub, lookup + 6 + 2 * i);
        if (type == SWAP_EXTENSION) {
            type = sfnt_u16(gsub, subtable + 2);
            subtable += sfnt_u32(gsub, subtable + 4);
        }
        if (type != SWAP_SINGLE) {
            return false;
        }
        if (swap_single(gsub, subtable, glyph)) {
            break;
        }
    }
    return true;
}

/* `tags` has four letters for each feature. */
static void apply_features(Swapper *swapper, const char *tags, SwapUse use)
{
    SfntTable *gsub = swapper->features.table;
    Arena *arena = swapper->features.arena;
    ScriptSet *users = NEW_ARRAY(arena, ScriptSet, swapper->lookup_count);
    for (; *tags; tags += 4) {
        const char *tag = str_copy(arena, (Str){tags, 4});
        for (Script script = 0; script < (Script)SCRIPT_COUNT; script++) {
            const Feature feature = features_find(&swapper->features, script, tag);
            if (feature.at && (feature.follows_axes || use != SWAPS_ON_AXES)) {
                feature_mark_lookups(gsub, feature, script, users, swapper->lookup_count);
            }
        }
    }
    for (uint64_t i = 0; i < swapper->lookup_count; i++) {
        const uint64_t lookup = swapper->list + sfnt_u16(gsub, swapper->list + 2 + 2 * i);
        for (size_t c = 0; users[i] && c < swapper->characters->count && sfnt_spend(gsub, 1); c++) {
            Mapped *mapped = &swapper->characters->items[c];
            const bool applies = users[i] & script_bit(script_for(mapped->codepoint)) &&
                                 (use != SWAPS_DIGITS || is_ascii_digit(mapped->codepoint));
            if (applies && !apply_lookup(gsub, lookup, &mapped->glyph) && use == SWAPS_ALWAYS) {
                swapper->has_other_swaps = true;
            }
        }
    }
}

void swaps_apply(Job *job, const Typeface *typeface, const TrueTypeOptions *options,
                 MappedList *characters)
{
    SfntTable gsub = sfnt_table(&typeface->sfnt, "GSUB");
    const bool is_variable = sfnt_has(&typeface->sfnt, "fvar");
    if (!gsub.bytes.length || !(is_variable || options->has_even_digits)) {
        return;
    }
    MappedList swapped = *characters;
    swapped.items = arena_copy(job->arena, swapped.items, swapped.count * sizeof(Mapped));
    swapped.capacity = swapped.count;
    Swapper swapper = {.features = features_open(job->arena, &gsub, &typeface->location),
                       .characters = &swapped,
                       .list = sfnt_u16(&gsub, LOOKUP_LIST_AT)};
    swapper.lookup_count = swapper.list ? sfnt_count(&gsub, swapper.list, 2) : 0;
    apply_features(&swapper, "rvrn", SWAPS_ALWAYS);
    if (options->has_even_digits) {
        apply_features(&swapper, "tnum", SWAPS_DIGITS);
    }
    /* Fonts hang their swaps on these too, which are always on. */
    if (swapper.features.substitutes) {
        apply_features(&swapper, "ccmploclrligrcltcaltligaclig", SWAPS_ON_AXES);
    }
    const Span at = span_file(typeface->source);
    if (!sfnt_spend(&gsub, 0)) {
        diag_advise(diag_add(job, RULE_DAMAGED_TABLE, at, "the 'GSUB' table of swaps is damaged"),
                    "restore the font from its source; {--allow-loss} swaps no glyphs");
        return;
    }
    if (swapper.has_other_swaps || swapper.features.has_unknown_condition) {
        diag_add(job, RULE_UNSUPPORTED_TABLE, at,
                 "the 'GSUB' table swaps glyphs along the axes in a way that fntc does not follow");
    }
    *characters = swapped;
}
