#include "cli/rasterising.h"

enum { DEFAULT_EM = 16, LARGEST_EM = 2048 };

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

TrueTypeOptions truetype_options_from(const Options *options)
{
    const Sizes sizes = sizes_from(options);
    return (TrueTypeOptions){
        .sizes = sizes,
        .size = sizes.count ? sizes.items[0] : 0,
        .default_size = DEFAULT_EM,
        .hinting = (Hinting)option_choice(options, OPTION_HINTING),
        .mono = option_given(options, OPTION_MONO),
        .ink = option_colour(options, OPTION_INK),
        .outline = (uint32_t)option_number(options, OPTION_OUTLINE, 0, 32, 0),
    };
}
