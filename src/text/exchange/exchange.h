/* The files in which translators and their tools keep texts. Each reader adds what players see, and
 * returns false, with a message, for a damaged file. */
#ifndef FNTC_TEXT_EXCHANGE_EXCHANGE_H
#define FNTC_TEXT_EXCHANGE_EXCHANGE_H

#include "text/readers.h"

bool properties_read(TextFile *file);
bool apple_strings_read(TextFile *file);
bool renpy_read(TextFile *file);
bool yaml_read(TextFile *file);
bool arb_read(TextFile *file);
/* ResX, XLIFF, Android's resources, or else all the text of any XML. */
bool xml_text_read(TextFile *file);
bool csv_read(TextFile *file);
bool xlsx_read(TextFile *file);

#endif
