/* The options that say how an outline font is drawn. */
#ifndef FNTC_CLI_RASTERISING_H
#define FNTC_CLI_RASTERISING_H

#include "cli/options.h"
#include "truetype/truetype.h"

/* Outline fonts get a default size. Faults go to the options' job. */
TrueTypeOptions truetype_options_from(const Options *options);

#endif
