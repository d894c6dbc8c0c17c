/* What the readers of the kinds of translation share. */
#ifndef FNTC_TEXT_TALLY_H
#define FNTC_TEXT_TALLY_H

#include "text/translation.h"

Translation *tally_start(Job *job, const Source *source, Str language, Translations *translations);
/* Counts text that stands in the source as it is. */
bool tally_literal(Job *job, Translation *translation, Str text);
/* Counts text that was decoded from the part `at` of the source. */
bool tally_decoded(Job *job, Translation *translation, Str text, Str at);

bool po_read(Job *job, const Source *source, Translations *translations);
bool def_strings_read(Job *job, const Source *source, Translations *translations);

#endif
