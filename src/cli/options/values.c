#include "cli/options/values.h"

Span option_place(const Options *options, OptionId id)
{
    return options->values[id].items[0].at;
}

StringList option_parts(const Options *options, OptionId id)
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

bool parse_whole(const char *text, int32_t least, int32_t most, int32_t *number)
{
    Str rest = str_from(text);
    return str_take_integer(&rest, number) && !rest.length && *number >= least && *number <= most;
}

bool parse_fixed(Str rest, int32_t *fixed)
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

bool parse_colour(const char *text, bool may_have_alpha, Colour *colour)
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
