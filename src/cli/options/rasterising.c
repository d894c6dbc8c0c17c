#include "cli/options/rasterising.h"

enum { DEFAULT_EM = 16, LARGEST_EM = 2048, MOST_INKS = 16 };
enum { THICKEST_OUTLINE = 32, FARTHEST_SHADOW = 128, WIDEST_BLUR = 64, WIDEST_RANGE = 128 };

/* The parts of an option's value between its commas, without blanks round them. */
static StringList parts_of(const Options *options, OptionId id)
{
    Arena *arena = options->job->arena;
    StringList parts = {0};
    if (option_given(options, id)) {
        Str rest = str_from(option_text(options, id));
        for (size_t left = str_count_byte(rest, ',') + 1; left; left--) {
            VEC_PUSH(arena, &parts, str_copy(arena, str_trim(str_split(&rest, ','), " \t")));
        }
    }
    return parts;
}

static bool parse_whole(const char *text, int32_t least, int32_t most, int32_t *number)
{
    Str rest = str_from(text);
    return str_take_integer(&rest, number) && !rest.length && *number >= least && *number <= most;
}

static Sizes sizes_from(const Options *options)
{
    Arena *arena = options->job->arena;
    const StringList parts = parts_of(options, OPTION_SIZE);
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

static bool parse_colour(const char *text, bool may_have_alpha, Colour *colour)
{
    Str rest = str_without_prefix(str_from(text), STR("#"));
    const bool has_alpha = may_have_alpha && rest.length == 8;
    uint32_t value = 0;
    if ((rest.length != 6 && !has_alpha) || !str_take_digits(&rest, 16, &value) || rest.length) {
        return false;
    }
    const uint32_t rgba = has_alpha ? value : value << 8 | OPAQUE;
    *colour = RGBA(rgba >> 24, rgba >> 16, rgba >> 8, rgba);
    return true;
}

static void read_inks(const Options *options, TrueTypeOptions *truetype)
{
    const StringList parts = parts_of(options, OPTION_INK);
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

static Colour ink_from(const Options *options, OptionId id)
{
    Colour ink = RGBA(0, 0, 0, OPAQUE);
    if (option_given(options, id) && !parse_colour(option_text(options, id), true, &ink)) {
        option_refuse(options, id, "a colour like 000000 or 00000080");
    }
    return ink;
}

static void read_shadow(const Options *options, Effects *effects)
{
    const StringList parts = parts_of(options, OPTION_SHADOW);
    int32_t blur = 0;
    if (parts.count < 2 || parts.count > 3 ||
        !parse_whole(parts.items[0], -FARTHEST_SHADOW, FARTHEST_SHADOW, &effects->shadow_x) ||
        !parse_whole(parts.items[1], -FARTHEST_SHADOW, FARTHEST_SHADOW, &effects->shadow_y) ||
        (parts.count == 3 && !parse_whole(parts.items[2], 0, WIDEST_BLUR, &blur))) {
        option_refuse(options, OPTION_SHADOW,
                      str_format(options->job->arena,
                                 "DX,DY or DX,DY,BLUR in whole pixels: up to %d either way, and a "
                                 "blur of 0 to %d",
                                 FARTHEST_SHADOW, WIDEST_BLUR));
        return;
    }
    effects->shadow_blur = (uint32_t)blur;
    effects->shadow_ink = ink_from(options, OPTION_SHADOW_INK);
}

static Span place_of(const Options *options, OptionId id)
{
    return options->values[id].items[0].at;
}

static void warn_if_alone(const Options *options, OptionId id, OptionId needed)
{
    if (option_given(options, id) && !option_given(options, needed)) {
        diag_add(options->job, RULE_LAYOUT, place_of(options, id),
                 "--%s has no effect without --%s", option_specs[id].name,
                 option_specs[needed].name)
            ->severity = SEVERITY_WARNING;
    }
}

static Effects effects_from(const Options *options)
{
    Effects effects = {
        .outline = (uint32_t)option_number(options, OPTION_OUTLINE, 0, THICKEST_OUTLINE, 0),
        .outline_ink = ink_from(options, OPTION_OUTLINE_INK),
    };
    if (option_given(options, OPTION_SHADOW)) {
        read_shadow(options, &effects);
    }
    warn_if_alone(options, OPTION_OUTLINE_INK, OPTION_OUTLINE);
    warn_if_alone(options, OPTION_SHADOW_INK, OPTION_SHADOW);
    return effects;
}

/* A decimal number, in 65536ths. */
static bool parse_fixed(Str rest, int32_t *fixed)
{
    const int32_t sign = str_take_sign(&rest);
    uint32_t whole = 0, digit = 0;
    bool has_digits = str_take_digits(&rest, 10, &whole);
    double number = whole, step = 0.1;
    for (rest = str_without_prefix(rest, STR(".")); rest.length; rest = str_skip(rest, 1)) {
        Str one = str_slice(rest, 0, 1);
        if (!str_take_digits(&one, 10, &digit)) {
            return false;
        }
        has_digits = true;
        number += digit * step;
        step /= 10;
    }
    *fixed = sign * (int32_t)(MIN(number, INT16_MAX) * 65536 + 0.5);
    return has_digits;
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
    static const OptionId styles[] = {OPTION_HINTING,   OPTION_MONO,   OPTION_INK,
                                      OPTION_OUTLINE,   OPTION_SHADOW, OPTION_OUTLINE_INK,
                                      OPTION_SHADOW_INK};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (option_given(options, styles[i]) && !option_is(options, styles[i], "none")) {
            diag_help(diag_add(options->job, RULE_BAD_CALL, place_of(options, styles[i]),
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
            diag_add(options->job, RULE_BAD_CALL, place_of(options, id),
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
