/* Defects that only some of the engines suffer from. */
#ifndef FNTC_FORMAT_MUGEN_QUIRK_H
#define FNTC_FORMAT_MUGEN_QUIRK_H

#include "format/reader.h"

/* The advice for whatever the writers do better than the source did. */
#define REWRITE_AS_DEF "write it anew: {convert @ --to mugen -o out}"
#define REWRITE_AS_FNT "write it anew: {convert @ --to mugen-fnt -o out}"

/* Reads as "CAUSE, so OUTCOME in ENGINES". */
typedef struct {
    RuleId rule;
    EngineSet engines;
    Fate fate;
    Span at;
    const char *cause;
    const char *outcome; /* may be left out if the font does not load, or crashes the game */
    const char *advice;  /* a pattern; see advice.h */
} Quirk;

/* Of the engines that are to be suited. */
EngineSet suited_with(const Reader *reader, Habit habit);
EngineSet suited_without(const Reader *reader, Habit habit);

/* Also keeps the reader's `fate`. NULL if no engine suffers from it. */
Diag *quirk_report(Reader *reader, const Quirk *quirk);
/* False, with a message, if the font is read as shown, and its engine shows none of it. */
bool quirks_allow_font(Reader *reader, const Font *font);

#endif
