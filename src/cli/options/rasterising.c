#include "cli/options/rasterising.h"

#include "cli/options/restyling.h"
#include "cli/options/values.h"

enum { DEFAULT_EM = 16, LARGEST_EM = 2048, MOST_INKS = 16, WIDEST_RANGE = 128 };

static Sizes sizes_from(const Options *options)
{
    Arena *arena = options->job->arena;
    const StringList parts = option_parts(options, OPTION_SIZE);
    if (parts.count > 1 && options->command != CONVERT) {
        option_refuse(options, OPTION_SIZE, "one size here; only convert takes several");
        return (Sizes){0};
    }
    Sizes sizes = {0};
    bool seen[LARGEST_EM + 1] = {0};
    for (size_t i = 0; i < parts.count; i++) {
        int32_t size = 0;
        if (!parse_whole(parts.items[i], 1, LARGEST_EM, &size)) {
            option_refuse(options, OPTION_SIZE,
                          str_format(arena, "a whole number from 1 to %d%s", LARGEST_EM,
                                     parts.count > 1 ? " between its commas" : ""));
            return (Sizes){0};
        }
        if (!seen[size]) {
            VEC_PUSH(arena, &sizes, (uint32_t)size);
        }
        seen[size] = true;
    }
    return sizes;
}

static void read_inks(const Options *options, TrueTypeOptions *truetype)
{
    const StringList parts = option_parts(options, OPTION_INK);
    for (size_t i = 0; i < parts.count; i++) {
        Colour ink = 0;
        if (i == MOST_INKS || !parse_colour(parts.items[i], false, &ink)) {
            option_refuse(options, OPTION_INK,
                          parts.count == 1 ? "a colour like FF8800"
                                           : "up to 16 colours, like FFFF00,FF4400");
            return;
        }
        VEC_PUSH(options->job->arena, &truetype->inks, ink);
    }
}

/* Each value may hold several settings, as `info` prints those of a style. */
static void read_axes(const Options *options, TrueTypeOptions *truetype)
{
    Arena *arena = options->job->arena;
    for (size_t i = 0; i < options->values[OPTION_AXIS].count; i++) {
        const OptionValue *given = &options->values[OPTION_AXIS].items[i];
        for (Str rest = str_from(given->text); str_trim(rest, ", \t").length;) {
            const Str tag = str_trim(str_split(&rest, '='), ", \t");
            AxisSetting setting = {.tag = str_copy(arena, tag)};
            if (!tag.length || !parse_fixed(str_take_word(&rest, ", \t"), &setting.value)) {
                diag_advise(
                    diag_add(options->job, RULE_BAD_CALL, given->at,
                             "'%s' is no setting of an axis", given->text),
                    "write it like {?--axis wght=700}; the info command lists a font's axes");
                return;
            }
            VEC_PUSH(arena, &truetype->axes, setting);
        }
    }
}

static void refuse_styles_of_distances(const Options *options, OptionId field)
{
    static const OptionId styles[] = {OPTION_HINTING,    OPTION_MONO,         OPTION_INK,
                                      OPTION_OUTLINE,    OPTION_SHADOW,       OPTION_OUTLINE_INK,
                                      OPTION_SHADOW_INK, OPTION_OUTLINE_SHAPE};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (option_given(options, styles[i]) && !option_is(options, styles[i], "none")) {
            diag_help(diag_add(options->job, RULE_BAD_CALL, option_place(options, styles[i]),
                               "--%s cannot be used with --%s", option_specs[styles[i]].name,
                               option_specs[field].name),
                      "a distance field is the bare outline; the game's shader colours it");
        }
    }
}

static void read_distances(const Options *options, TrueTypeOptions *truetype)
{
    static const OptionId fields[] = {OPTION_SDF, OPTION_MSDF, OPTION_MTSDF};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const OptionId id = fields[i];
        if (!option_given(options, id)) {
            continue;
        }
        if (truetype->distances) {
            diag_add(options->job, RULE_BAD_CALL, option_place(options, id),
                     "--%s cannot be used with --%s: a font is one kind of field",
                     option_specs[id].name, distance_kind_name(truetype->distances));
            return;
        }
        truetype->distances = distance_kind_named(str_from(option_specs[id].name));
        truetype->distance_range = (uint32_t)option_number(options, id, 1, WIDEST_RANGE, 0);
        refuse_styles_of_distances(options, id);
    }
}

TrueTypeOptions truetype_options_from(const Options *options)
{
    const Sizes sizes = sizes_from(options);
    TrueTypeOptions truetype = {
        .sizes = sizes,
        .size = sizes.count ? sizes.items[0] : 0,
        .default_size = DEFAULT_EM,
        .face = (uint32_t)option_number(options, OPTION_FACE, 0, UINT16_MAX, 0),
        .hinting = (Hinting)option_choice(options, OPTION_HINTING),
        .mono = option_given(options, OPTION_MONO),
        .without_kerning = option_given(options, OPTION_NO_KERNING),
        .has_even_digits = option_given(options, OPTION_TABULAR),
        .describes = options->command == INFO,
    };
    read_axes(options, &truetype);
    read_distances(options, &truetype);
    if (!truetype.distances) {
        read_inks(options, &truetype);
        truetype.effects = effects_from(options);
    }
    return truetype;
}
