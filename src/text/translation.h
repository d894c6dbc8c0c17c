/* Which characters a text file shows to players. It may be plain UTF-8 or a kind of readers.h. */
#ifndef FNTC_TEXT_TRANSLATION_H
#define FNTC_TEXT_TRANSLATION_H

#include "base/table.h"
#include "diag/job.h"
#include "text/phrase.h"

typedef struct {
    uint32_t codepoint;
    size_t count;
    Span first;
} CharUse;

/* A file, or one language of a DEF. */
typedef struct {
    const Source *source;
    const char *language; /* empty but for sections like [ja.Quotes] */
    VEC(CharUse) uses;    /* by code point once finished; only those that need a glyph */
    Table use_by_codepoint;
    bool is_untranslated; /* nothing is filled in */
} Translation;

typedef VEC(Translation *) Translations;

/* Whether a search of a folder should take a file of this name. */
bool translation_may_be(const char *name);
bool translation_is_def(const char *name);
/* Adds at least one to `translations`, unless it fails or a search found a DEF or a level without
 * text. The kind is told by the extension. */
bool translation_read(Job *job, const Source *source, bool was_named, Translations *translations);

/* The steps, for text that was read elsewhere. */
Translation *translation_new(Arena *arena, const Source *source, const char *language);
void translation_count(Arena *arena, Translation *translation, const PhraseCursor *character);
void translation_finish(Translation *translation);

#endif
