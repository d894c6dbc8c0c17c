/* Strings in quotes, and letters that are written with a backslash. */
#ifndef FNTC_TEXT_EXCHANGE_ESCAPES_H
#define FNTC_TEXT_EXCHANGE_ESCAPES_H

#include "text/exchange/exchange.h"

/* All have \uXXXX. Apple's \U has four digits too, where Python's and YAML's has eight. */
typedef enum { ESCAPES_JAVA, ESCAPES_APPLE, ESCAPES_PYTHON, ESCAPES_YAML } Escapes;

/* Replaces the phrase's text. False, with a message, if an escape names no character. */
bool phrase_unescape(Job *job, Phrase *phrase, Escapes escapes);
/* Adds `text`, a part of the file. */
bool text_file_add_escaped(TextFile *file, Str text, Escapes escapes, uint32_t markup);
void text_file_add(TextFile *file, Str text, uint32_t markup);

/* `*rest` starts with a quote. These move it past the closing one, and give what lies between;
 * false, with a message, if there is none. A quote inside has a backslash before it, or is doubled.
 */
bool take_quoted(const TextFile *file, Str *rest, Str *inside);
bool take_doubly_quoted(const TextFile *file, Str *rest, Str *inside);
/* What take_doubly_quoted gave, with each quote once. */
Phrase phrase_undoubled(const TextFile *file, Str inside, char quote);

#endif
