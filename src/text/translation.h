/* Which characters a text file shows to players: plain UTF-8, the string values of JSON, the
 * translations of a gettext .po, or the quoted strings of an Ikemen DEF. */
#ifndef FNTC_TEXT_TRANSLATION_H
#define FNTC_TEXT_TRANSLATION_H

#include "base/job.h"
#include "base/table.h"

typedef struct {
    uint32_t codepoint;
    size_t count;
    Span first;
} CharUse;

/* A file, or one language of a DEF. Without any character it is untranslated. */
typedef struct {
    const Source *source;
    const char *language; /* empty but for sections like [ja.Quotes] */
    VEC(CharUse) uses;    /* by code point; no space, tab or line end */
    Table use_by_codepoint;
} Translation;

typedef VEC(Translation *) Translations;

/* Whether a search of a folder should take a file of this name. */
bool translation_may_be(const char *name);
/* Adds at least one to `translations`, unless it fails. The kind is told by the extension. */
bool translation_read(Job *job, const Source *source, Translations *translations);

#endif
