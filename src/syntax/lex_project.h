/* The dialect of fntc.ini. Unlike the engines' dialects, it takes a line as it looks. */
#ifndef FNTC_SYNTAX_LEX_PROJECT_H
#define FNTC_SYNTAX_LEX_PROJECT_H

#include "syntax/lex.h"

/* Takes a line from the front of `*rest`; false at the end. Any of CR and LF ends a line. `raw` is
 * a value with its quotes. For INI_BROKEN, `raw` is set if the quotes are at fault. */
bool lex_project(Str *rest, IniLine *line);

#endif
