#include "cli/rasterising.h"

enum { DEFAULT_EM = 16 };

TrueTypeOptions truetype_options_from(const Options *options)
{
    return (TrueTypeOptions){
        .size = (uint32_t)option_number(options, OPTION_SIZE, 1, 2048, 0),
        .default_size = DEFAULT_EM,
        .hinting = (Hinting)option_choice(options, OPTION_HINTING),
        .mono = option_given(options, OPTION_MONO),
        .ink = option_colour(options, OPTION_INK),
        .outline = (uint32_t)option_number(options, OPTION_OUTLINE, 0, 32, 0),
    };
}
