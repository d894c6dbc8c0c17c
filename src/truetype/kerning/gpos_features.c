/* From scripts by way of features to lookups, as a shaper goes when it is told no language. */
#include "truetype/kerning/pairing.h"

enum { SCRIPT_LIST_AT = 4, FEATURE_LIST_AT = 6, VARIATIONS_AT = 10, RECORD_BYTES = 6 };

/* The default language system of the first of `tags` that the font lists; 0 if it has none. */
static uint64_t find_language_system(SfntTable *gpos, Str tags)
{
    const uint64_t list = sfnt_u16(gpos, SCRIPT_LIST_AT);
    const uint64_t count = list ? sfnt_count(gpos, list, RECORD_BYTES) : 0;
    for (; tags.length; tags = str_skip(tags, 4)) {
        for (uint64_t i = 0; i < count; i++) {
            const uint64_t record = list + 2 + i * RECORD_BYTES;
            if (str_equal(str_slice(gpos->bytes, (size_t)record, 4), str_slice(tags, 0, 4))) {
                const uint64_t script = list + sfnt_u16(gpos, record + 4);
                return sfnt_follow(gpos, script, script, 2);
            }
        }
    }
    return 0;
}

static bool conditions_hold(PairGathering *pairing, uint64_t set)
{
    SfntTable *gpos = &pairing->gpos;
    const uint64_t count = set ? sfnt_count(gpos, set, 4) : 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t condition = set + sfnt_u32(gpos, set + 2 + 4 * i);
        if (sfnt_u16(gpos, condition) != 1) {
            pairing->unsupported_gpos = "a condition other than a range of an axis";
            return false;
        }
        const uint32_t axis = sfnt_u16(gpos, condition + 2);
        const int32_t place = axis < pairing->location->count ? pairing->location->items[axis] : 0;
        if (place < sfnt_i16(gpos, condition + 4) || place > sfnt_i16(gpos, condition + 6)) {
            return false;
        }
    }
    return true;
}

/* The features that stand in for others at this place on the axes; 0 if there are none. */
static uint64_t find_substitutes(PairGathering *pairing)
{
    SfntTable *gpos = &pairing->gpos;
    const uint64_t list = sfnt_u16(gpos, 2) ? sfnt_u32(gpos, VARIATIONS_AT) : 0;
    const uint64_t count = list ? sfnt_u32(gpos, list + 4) : 0;
    for (uint64_t i = 0; i < count && sfnt_spend(gpos, 1); i++) {
        const uint64_t record = list + 8 + 8 * i;
        if (conditions_hold(pairing, sfnt_follow(gpos, list, record, 4))) {
            return sfnt_follow(gpos, list, record + 4, 4);
        }
    }
    return 0;
}

/* 0 if the feature with this index is another one. */
static uint64_t kern_feature(SfntTable *gpos, uint32_t index, uint64_t substitutes)
{
    const uint64_t list = sfnt_u16(gpos, FEATURE_LIST_AT);
    const uint64_t record = list + 2 + (uint64_t)index * RECORD_BYTES;
    if (!list || index >= sfnt_u16(gpos, list) || !sfnt_tag_is(gpos, record, "kern")) {
        return 0;
    }
    const uint64_t count = substitutes ? sfnt_count(gpos, substitutes + 4, RECORD_BYTES) : 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t substitute = substitutes + 6 + i * RECORD_BYTES;
        if (sfnt_u16(gpos, substitute) == index) {
            return substitutes + sfnt_u32(gpos, substitute + 2);
        }
    }
    return list + sfnt_u16(gpos, record + 4);
}

/* A shaper takes the first feature of a name; the required one comes after the listed ones. */
static uint64_t find_kern_feature(PairGathering *pairing, Script script, uint64_t substitutes)
{
    SfntTable *gpos = &pairing->gpos;
    const char *tags = str_format(pairing->arena, "%sDFLTdfltlatn", script_tags(script));
    const uint64_t system = find_language_system(gpos, str_from(tags));
    if (!system) {
        return 0;
    }
    const uint64_t count = sfnt_count(gpos, system + 4, 2);
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t feature =
            kern_feature(gpos, sfnt_u16(gpos, system + 6 + 2 * i), substitutes);
        if (feature) {
            return feature;
        }
    }
    return kern_feature(gpos, sfnt_u16(gpos, system + 2), substitutes);
}

const ScriptSet *gpos_pick_lookups(PairGathering *pairing, uint32_t lookup_count)
{
    SfntTable *gpos = &pairing->gpos;
    ScriptSet *users = NEW_ARRAY(pairing->arena, ScriptSet, lookup_count);
    const uint64_t substitutes = find_substitutes(pairing);
    for (size_t i = 0; i < SCRIPT_COUNT; i++) {
        const ScriptSet bit = script_bit((Script)i);
        const uint64_t feature =
            pairing->scripts & bit ? find_kern_feature(pairing, (Script)i, substitutes) : 0;
        if (!feature) {
            continue;
        }
        pairing->gpos_scripts |= bit;
        for (uint64_t left = sfnt_count(gpos, feature + 2, 2); left; left--) {
            const uint32_t index = sfnt_u16(gpos, feature + 2 + 2 * left);
            if (index < lookup_count) {
                users[index] |= bit;
            } else {
                gpos->is_damaged = true;
            }
        }
    }
    return users;
}
