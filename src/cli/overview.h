/* What fntc does when it is given no command, as by a double click or a font dropped on it. */
#ifndef FNTC_CLI_OVERVIEW_H
#define FNTC_CLI_OVERVIEW_H

#include "cli/call.h"

/* `fntc PATH...` describes and lints the fonts there, and says what to type next. It takes the
 * options of lint. */
extern const Command overview_command;

/* What fntc is, for someone who has no command prompt open. */
void overview_welcome(Text *out);

#endif
