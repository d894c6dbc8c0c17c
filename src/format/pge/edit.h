/* Reads and changes one key in the text of a PGE file, where every other byte is to stay. */
#ifndef FNTC_FORMAT_PGE_EDIT_H
#define FNTC_FORMAT_PGE_EDIT_H

#include "syntax/lex.h"

/* The line that gives the key its value; all zeros if there is none. */
IniLine pge_setting(Arena *arena, Str text, const char *section, const char *key);
/* `value` is as it is to be written. A new key follows the last one of its section, and a new
 * section ends the file. */
Str pge_with_setting(Arena *arena, Str text, const char *section, const char *key,
                     const char *value);

#endif
