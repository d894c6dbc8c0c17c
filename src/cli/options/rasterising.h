/* The options that say how an outline font is drawn. Faults go to the options' job. */
#ifndef FNTC_CLI_OPTIONS_RASTERISING_H
#define FNTC_CLI_OPTIONS_RASTERISING_H

#include "cli/options/options.h"
#include "truetype/truetype.h"

/* Outline fonts get a default size. Of several sizes, `size` is the first. */
TrueTypeOptions truetype_options_from(const Options *options);

#endif
