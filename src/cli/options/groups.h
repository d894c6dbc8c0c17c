/* The headings under which --help lists the options of the commands that write fonts. */
#ifndef FNTC_CLI_OPTIONS_GROUPS_H
#define FNTC_CLI_OPTIONS_GROUPS_H

#include "cli/options/options.h"

typedef enum {
    GROUP_SHEET,
    GROUP_COMMON,
    GROUP_CHARACTERS,
    GROUP_STYLE,
    GROUP_TRUETYPE,
    GROUP_TARGET,
    GROUP_PAGES,
    GROUP_OTHER,
    GROUP_COUNT
} OptionGroup;

extern const char *const option_group_titles[GROUP_COUNT];

OptionGroup option_group(OptionId id);

#endif
