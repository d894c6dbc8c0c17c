/* The options for the TrueType fallback of a PGE font. */
#ifndef FNTC_CLI_OPTIONS_FALLBACK_H
#define FNTC_CLI_OPTIONS_FALLBACK_H

#include "cli/options/options.h"
#include "format/targets.h"

FallbackOptions fallback_options(const Options *options, const Target *target);

#endif
