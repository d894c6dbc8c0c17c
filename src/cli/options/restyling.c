#include "cli/options/restyling.h"

#include "base/bounds.h"
#include "cli/options/values.h"

enum { THICKEST_OUTLINE = 32, FARTHEST_SHADOW = 128, WIDEST_BLUR = 64 };
enum { LEAST_FACTOR = FACTOR_ONE / 10, MOST_FACTOR = 64 * FACTOR_ONE };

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
    const StringList parts = option_parts(options, OPTION_SHADOW);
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

static void warn_if_alone(const Options *options, OptionId id, OptionId needed)
{
    if (option_given(options, id) && !option_given(options, needed)) {
        diag_add(options->job, RULE_LAYOUT, option_place(options, id),
                 "--%s has no effect without --%s", option_specs[id].name,
                 option_specs[needed].name)
            ->severity = SEVERITY_WARNING;
    }
}

Effects effects_from(const Options *options)
{
    Effects effects = {
        .outline = (uint32_t)option_number(options, OPTION_OUTLINE, 0, THICKEST_OUTLINE, 0),
        .outline_shape = (GrowthShape)option_choice(options, OPTION_OUTLINE_SHAPE),
        .outline_ink = ink_from(options, OPTION_OUTLINE_INK),
    };
    if (option_given(options, OPTION_SHADOW)) {
        read_shadow(options, &effects);
    }
    warn_if_alone(options, OPTION_OUTLINE_SHAPE, OPTION_OUTLINE);
    warn_if_alone(options, OPTION_OUTLINE_INK, OPTION_OUTLINE);
    warn_if_alone(options, OPTION_SHADOW_INK, OPTION_SHADOW);
    return effects;
}

static AddedBanks added_banks_from(const Options *options)
{
    Arena *arena = options->job->arena;
    AddedBanks banks = {0};
    for (size_t i = 0; i < options->values[OPTION_ADD_BANK].count; i++) {
        const OptionValue *given = &options->values[OPTION_ADD_BANK].items[i];
        Str rest = str_from(given->text);
        const char *before = str_copy(arena, str_trim(str_split(&rest, '='), " \t"));
        int32_t number = 0;
        Colour tint = 0;
        if (parse_whole(before, 0, LIMIT_BANKS - 1, &number) &&
            parse_colour(str_copy(arena, str_trim(rest, " \t")), false, &tint)) {
            VEC_PUSH(arena, &banks, (AddedBank){(size_t)number, tint});
        } else {
            diag_advise(diag_add(options->job, RULE_BAD_CALL, given->at,
                                 "'%s' is no bank from 0 to %d with a colour", given->text,
                                 LIMIT_BANKS - 1),
                        "write it like {?--add-bank 1=FF4040}");
        }
    }
    return banks;
}

static Resizing resizing_from(const Options *options)
{
    int32_t factor = FACTOR_ONE;
    if (option_given(options, OPTION_SCALE) &&
        (!parse_fixed(str_from(option_text(options, OPTION_SCALE)), &factor) ||
         factor < LEAST_FACTOR || factor > MOST_FACTOR)) {
        option_refuse(options, OPTION_SCALE, "a number from 0.1 to 64, like 2 or 1.5");
        return (Resizing){0};
    }
    warn_if_alone(options, OPTION_SMOOTH, OPTION_SCALE);
    return (Resizing){(uint32_t)factor,
                      option_given(options, OPTION_SMOOTH) && factor > FACTOR_ONE};
}

Edits restyling_from(const Options *options)
{
    return (Edits){.tint = option_colour(options, OPTION_TINT),
                   .added_banks = added_banks_from(options),
                   .resizing = resizing_from(options)};
}
