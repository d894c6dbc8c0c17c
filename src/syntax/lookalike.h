/* Characters from web pages, word processors and input methods that pass for INI punctuation. */
#ifndef FNTC_SYNTAX_LOOKALIKE_H
#define FNTC_SYNTAX_LOOKALIKE_H

#include "diag/job.h"
#include "syntax/lex.h"

/* The false blank that `text` starts or ends with; NULL if there is none. */
Str false_blank_around(Str text);
/* Reports a false blank round a key or value, or curly quotes round a value, and returns that or
 * NULL. With `any_first`, an unquoted value may start with any character. */
const Diag *report_lookalike(Job *job, const Source *source, const IniLine *line, bool any_first);

#endif
