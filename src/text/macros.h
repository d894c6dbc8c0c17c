/* The lines of a TheXTech message that start with `#`, and pick its text by the player. */
#ifndef FNTC_TEXT_MACROS_H
#define FNTC_TEXT_MACROS_H

#include "diag/job.h"
#include "text/phrase.h"

/* Adds each text that some player gets to see of the message. A line that cuts it short is
 * reported. */
void macros_add_outcomes(Job *job, Phrase message, Phrases *phrases);

#endif
