#include "cli/options/fallback.h"

enum { LARGEST_SIZE = 4096 };

static void warn_if_idle(const Options *options, const Target *target)
{
    static const OptionId ids[] = {OPTION_TTF_SIZE, OPTION_TTF_FALLBACK, OPTION_TTF_COLOUR,
                                   OPTION_TTF_OUTLINES, OPTION_TTF_OUTLINES_COLOUR};
    for (size_t i = 0; i < COUNT_OF(ids) && !(target->holds & HOLDS_FALLBACK); i++) {
        if (option_given(options, ids[i])) {
            diag_add(options->job, RULE_NOT_KEPT, options->values[ids[i]].items[0].at,
                     "--%s has no effect: %s has no TrueType fallback", option_specs[ids[i]].name,
                     target->name);
        }
    }
}

FallbackOptions fallback_options(const Options *options, const Target *target)
{
    warn_if_idle(options, target);
    FallbackOptions fallback = {.face = option_text(options, OPTION_TTF_FALLBACK),
                                .is_outlined = option_given(options, OPTION_TTF_OUTLINES)};
    fallback.size = option_number(options, OPTION_TTF_SIZE, 1, LARGEST_SIZE, 0);
    fallback.colour = option_colour(options, OPTION_TTF_COLOUR);
    fallback.outline_colour = option_colour(options, OPTION_TTF_OUTLINES_COLOUR);
    return fallback;
}
