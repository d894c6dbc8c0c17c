/* The options that give any font another colour, a border or a size. Faults go to their job. */
#ifndef FNTC_CLI_OPTIONS_RESTYLING_H
#define FNTC_CLI_OPTIONS_RESTYLING_H

#include "cli/options/options.h"
#include "pipeline/convert/steps.h"

Effects effects_from(const Options *options);
/* The tint, the added banks and the scale. Effects come with the options for reading: see
 * edits_take_effects. */
Edits restyling_from(const Options *options);

#endif
