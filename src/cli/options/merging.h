/* The fonts of --merge and --replace, each with its own settings. */
#ifndef FNTC_CLI_OPTIONS_MERGING_H
#define FNTC_CLI_OPTIONS_MERGING_H

#include "cli/options/options.h"
#include "pipeline/convert/conversion.h"

/* Sets `replace` and `merge`. */
void donors_from(const Options *options, EditRequest *request);

#endif
