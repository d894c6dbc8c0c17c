/* The options as a graphical front end shows them. */
#ifndef FNTC_CLI_OPTIONS_CONTROLS_H
#define FNTC_CLI_OPTIONS_CONTROLS_H

#include "cli/options/options.h"
#include "syntax/json.h"

/* Whether it is one of the few that most people need. */
bool control_is_common(const OptionSpec *spec);
/* One control for each option of the command that changes its result, the common ones first. */
json_t *controls_json(Arena *arena, Commands command);

#endif
