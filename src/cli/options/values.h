/* Takes the values of options apart. What is false here has no message yet. */
#ifndef FNTC_CLI_OPTIONS_VALUES_H
#define FNTC_CLI_OPTIONS_VALUES_H

#include "cli/options/options.h"

/* Of an option that was given. */
Span option_place(const Options *options, OptionId id);
/* The parts of an option's value between its commas, without blanks round them. */
StringList option_parts(const Options *options, OptionId id);
bool parse_whole(const char *text, int32_t least, int32_t most, int32_t *number);
/* A decimal number, in 65536ths. */
bool parse_fixed(Str rest, int32_t *fixed);
bool parse_colour(const char *text, bool may_have_alpha, Colour *colour);

#endif
