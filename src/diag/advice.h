/* Help that names a command or an option. A front end can print it, or make buttons of it. */
#ifndef FNTC_DIAG_ADVICE_H
#define FNTC_DIAG_ADVICE_H

#include "base/str.h"

/* The pattern is the program's own text, never a user's. Its remedies stand in braces:
 *
 *     {--chars 0-0xFFFF}     add this to the present call
 *     {?--merge FONT}        the same, but from the `?` on the user has to supply the values
 *     {!--strict}            take this from the present call
 *     {info @ --glyphs}      run this command; it ends the sentence and has no `?`, so that it can
 *                            be pasted
 *
 * `$` stands for `value` and `@` for `font`, which outside braces is only its path. */
typedef struct {
    const char *pattern; /* NULL for no advice */
    const char *value;
    StringList font; /* its path, and then the options that it is read with */
} Advice;

typedef enum { REMEDY_ADD, REMEDY_DROP, REMEDY_RUN } RemedyKind;

typedef struct {
    RemedyKind kind;
    StringList arguments; /* without the program's name */
    StringList asks;      /* further options, whose values only the user knows */
} Remedy;

typedef VEC(Remedy) Remedies;

Remedies advice_remedies(Arena *arena, const Advice *advice);
/* The sentence, with each remedy as it is typed into a shell. */
const char *advice_text(Arena *arena, const Advice *advice);
Advice advice_copy(Arena *keep, const Advice *advice);

/* A path as it is typed into cmd, PowerShell or bash. */
const char *shell_path(Arena *arena, const char *path);

#endif
