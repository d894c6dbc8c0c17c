/* The readers of each kind of text file. They add what players see to `phrases`, and return false,
 * with a message, for a damaged file. */
#ifndef FNTC_TEXT_READERS_H
#define FNTC_TEXT_READERS_H

#include "diag/job.h"
#include "syntax/def.h"
#include "text/phrase.h"

/* The phrases of one level follow each other. */
typedef struct {
    const char *file; /* from the episode's folder */
    size_t first, end;
} LevelPhrases;
typedef struct {
    const char *language; /* empty but for sections like [ja.Quotes] */
    Phrases phrases;
} LanguagePhrases;

typedef VEC(LanguagePhrases) PhrasesByLanguage;

typedef struct {
    Job *job;
    const Source *source;
    StringList columns; /* those to take from a table; none for all */

    Phrases phrases;
    bool is_untranslated;        /* it has originals, and no translation of any */
    PhrasesByLanguage languages; /* of a DEF, in place of `phrases` */
    /* Of the translation of a TheXTech episode. */
    StringList ids; /* the `tr-id`s that stand for translations in the levels */
    VEC(LevelPhrases) levels;
} TextFile;

/* The string values of JSON. In the translation of a TheXTech episode these are only the translated
 * ones. */
bool json_text_read(TextFile *file);

/* The messages and titles of a .lvlx or .wldx file. */
bool level_text_read(TextFile *file);

/* Quickly finds the first line of `text`, a part of the source, that may hold one of those, or that
 * names the section of such a line. Empty if there is none. Counts its `steps`. */
Str level_text_part(const Source *source, Str text, uint64_t *steps);

/* What gettext returns at run time: an entry's translation, or else its original. */
bool po_text_read(TextFile *file);

/* The texts of a M.U.G.E.N or Ikemen GO DEF or CNS, but for those that it hides. */
bool def_text_read(TextFile *file);
/* A value without its quotes, which are optional. */
Phrase def_phrase(Span value, uint32_t markup);
/* The lines of an [Infobox Text]. */
void def_add_infobox(Arena *arena, const DefSection *section, Phrases *phrases);

#endif
