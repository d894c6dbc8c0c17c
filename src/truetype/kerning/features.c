#include "truetype/kerning/features.h"

enum { SCRIPT_LIST_AT = 4, FEATURE_LIST_AT = 6, VARIATIONS_AT = 10, RECORD_BYTES = 6 };

/* The default language system of the first of `tags` that the font lists; 0 if it has none. */
static uint64_t find_language_system(SfntTable *table, Str tags)
{
    const uint64_t list = sfnt_u16(table, SCRIPT_LIST_AT);
    const uint64_t count = list ? sfnt_count(table, list, RECORD_BYTES) : 0;
    for (; tags.length; tags = str_skip(tags, 4)) {
        for (uint64_t i = 0; i < count; i++) {
            const uint64_t record = list + 2 + i * RECORD_BYTES;
            if (str_equal(str_slice(table->bytes, (size_t)record, 4), str_slice(tags, 0, 4))) {
                const uint64_t script = list + sfnt_u16(table, record + 4);
                return sfnt_follow(table, script, script, 2);
            }
        }
    }
    return 0;
}

static bool conditions_hold(Features *features, uint64_t set)
{
    SfntTable *table = features->table;
    const uint64_t count = set ? sfnt_count(table, set, 4) : 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t condition = set + sfnt_u32(table, set + 2 + 4 * i);
        if (sfnt_u16(table, condition) != 1) {
            features->has_unknown_condition = true;
            return false;
        }
        const uint32_t axis = sfnt_u16(table, condition + 2);
        const int32_t place =
            axis < features->location->count ? features->location->items[axis] : 0;
        if (place < sfnt_i16(table, condition + 4) || place > sfnt_i16(table, condition + 6)) {
            return false;
        }
    }
    return true;
}

/* 0 if there are none. */
static uint64_t find_substitutes(Features *features)
{
    SfntTable *table = features->table;
    const uint64_t list = sfnt_u16(table, 2) ? sfnt_u32(table, VARIATIONS_AT) : 0;
    const uint64_t count = list ? sfnt_u32(table, list + 4) : 0;
    for (uint64_t i = 0; i < count && sfnt_spend(table, 1); i++) {
        const uint64_t record = list + 8 + 8 * i;
        if (conditions_hold(features, sfnt_follow(table, list, record, 4))) {
            return sfnt_follow(table, list, record + 4, 4);
        }
    }
    return 0;
}

/* None if the feature with this index is another one. */
static Feature feature_at(const Features *features, uint32_t index, const char *tag)
{
    SfntTable *table = features->table;
    const uint64_t substitutes = features->substitutes;
    const uint64_t list = sfnt_u16(table, FEATURE_LIST_AT);
    const uint64_t record = list + 2 + (uint64_t)index * RECORD_BYTES;
    if (!list || index >= sfnt_u16(table, list) || !sfnt_tag_is(table, record, tag)) {
        return (Feature){0};
    }
    const uint64_t count = substitutes ? sfnt_count(table, substitutes + 4, RECORD_BYTES) : 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t substitute = substitutes + 6 + i * RECORD_BYTES;
        if (sfnt_u16(table, substitute) == index) {
            return (Feature){substitutes + sfnt_u32(table, substitute + 2), true};
        }
    }
    return (Feature){list + sfnt_u16(table, record + 4), false};
}

/* A shaper takes the first feature of a name; the required one comes after the listed ones. */
Feature features_find(const Features *features, Script script, const char *tag)
{
    SfntTable *table = features->table;
    const char *tags = str_format(features->arena, "%sDFLTdfltlatn", script_tags(script));
    const uint64_t system = find_language_system(table, str_from(tags));
    if (!system) {
        return (Feature){0};
    }
    const uint64_t count = sfnt_count(table, system + 4, 2);
    for (uint64_t i = 0; i < count; i++) {
        const Feature feature = feature_at(features, sfnt_u16(table, system + 6 + 2 * i), tag);
        if (feature.at) {
            return feature;
        }
    }
    return feature_at(features, sfnt_u16(table, system + 2), tag);
}

Features features_open(Arena *arena, SfntTable *table, const Location *location)
{
    Features features = {.arena = arena, .table = table, .location = location};
    features.substitutes = find_substitutes(&features);
    return features;
}

void feature_mark_lookups(SfntTable *table, Feature feature, Script script, ScriptSet *users,
                          uint32_t lookup_count)
{
    for (uint64_t left = sfnt_count(table, feature.at + 2, 2); left; left--) {
        const uint32_t index = sfnt_u16(table, feature.at + 2 + 2 * left);
        if (index < lookup_count) {
            users[index] |= script_bit(script);
        } else {
            table->is_damaged = true;
        }
    }
}
