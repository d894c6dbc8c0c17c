/* The options that change a font. Faults go to the options' job. */
#ifndef FNTC_CLI_OPTIONS_EDITING_H
#define FNTC_CLI_OPTIONS_EDITING_H

#include "cli/options/options.h"
#include "pipeline/convert/conversion.h"

EditRequest edit_request_from(const Options *options);
FillRequest fill_request_from(const Options *options);
/* Adds the characters of a value like that of --chars. False, with a message, if it is wrong. */
bool spec_read(const Options *options, const OptionValue *spec, OptionId from_file,
               const SpecSets *sets);

#endif
