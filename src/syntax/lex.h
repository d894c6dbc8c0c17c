/* The INI dialects of PGE and MUGEN, each cut up exactly as its engines do it. Every Str but a
 * decoded value points into the source, and the lines tile it, so edits can keep all other bytes.
 */
#ifndef FNTC_SYNTAX_LEX_H
#define FNTC_SYNTAX_LEX_H

#include "base/str.h"

typedef enum {
    INI_BLANK,   /* nothing, or only a comment */
    INI_SECTION, /* `key` is its name */
    INI_CONTENT,
    INI_BROKEN, /* PGE: voids the file. MUGEN: a `[` that ends a section and opens none */
} IniLineKind;

typedef struct {
    IniLineKind kind;
    Str whole;   /* with its line end */
    Str text;    /* trimmed, without the comment */
    Str comment; /* from its mark on */
    Str key;
    Str raw;   /* the value as written */
    Str value; /* as the engine sees it */
} IniLine;

#define PGE_BLANKS " \t\r\n"
#define MUGEN_BLANKS " \t\r\n\v\f"

/* Each takes a line from the front of `*rest`; false at the end. The caller skips a BOM. */
bool lex_pge(Arena *arena, Str *rest, IniLine *line);
bool lex_mugen(Str *rest, IniLine *line);

/* A PGE value as written, without its outer quotes. */
Str pge_unquoted(Str raw);
/* Spells `value` so that lex_pge gives it back. NULL if there is no such spelling. */
const char *pge_spell(Arena *arena, Str value);

static inline Str take_line(Str *rest)
{
    const Str whole = str_slice(*rest, 0, str_find_byte(*rest, '\n') + 1);
    *rest = str_skip(*rest, whole.length);
    return whole;
}

#endif
