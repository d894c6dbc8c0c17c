/* The options that change a font. Faults go to the options' job. */
#ifndef FNTC_CLI_OPTIONS_EDITING_H
#define FNTC_CLI_OPTIONS_EDITING_H

#include "cli/options/options.h"
#include "pipeline/convert/conversion.h"

EditRequest edit_request_from(const Options *options);
FillRequest fill_request_from(const Options *options);

#endif
