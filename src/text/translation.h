/* Which characters a text file shows to players. */
#ifndef FNTC_TEXT_TRANSLATION_H
#define FNTC_TEXT_TRANSLATION_H

#include "base/table.h"
#include "text/exchange/exchange.h"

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

typedef struct {
    const char *extensions; /* each followed by a space */
    bool (*read)(TextFile *file);
    bool is_def;
    bool is_game_file;  /* an engine reads it, and it need not hold any text */
    bool is_named_only; /* a search of a folder leaves it out */
} TextKind;

/* By its extension. A file of no known kind is plain text. */
const TextKind *text_kind_of(const char *name);
/* Adds at least one to `translations`, unless it fails or a search found a DEF or a level without
 * text. */
bool translation_read(TextFile *file, bool was_named, Translations *translations);

/* The steps, for text that was read elsewhere. */
Translation *translation_new(Arena *arena, const Source *source, const char *language);
void translation_count(Arena *arena, Translation *translation, const PhraseCursor *character);
void translation_finish(Translation *translation);

#endif
