/* A piece of text that a game shows, and the characters of it that are drawn. */
#ifndef FNTC_TEXT_PHRASE_H
#define FNTC_TEXT_PHRASE_H

#include "base/source.h"

/* What stands in a text without being drawn. */
typedef enum {
    MARKUP_BREAKS = 1 << 0,  /* the two characters \n */
    MARKUP_PERCENT = 1 << 1, /* %s, %02d */
    MARKUP_NUMBERS = 1 << 2, /* {0} */
    MARKUP_NAMES = 1 << 3,   /* {player} */
} Markup;

/* Where a text is shown, if its file tells. */
typedef enum {
    SHOWN_IN_MENU,    /* the main one, before any episode is loaded */
    SHOWN_AS_HEADING, /* of the options and controls, also during play */
    SHOWN_IN_OPTIONS,
    SHOWN_IN_PLAY, /* the pause menu, hints and errors */
    SHOWN_IN_MESSAGE,
    SHOWN_ON_MAP,
    SHOWN_IN_CREDITS,
    SHOWN_COUNT
} Shown;

typedef struct {
    Span at;
    Str text;            /* the same bytes as `at`, unless they had to be decoded */
    uint32_t markup;     /* of Markup */
    uint32_t places;     /* a bit for each Shown */
    bool is_capitalised; /* the engine draws it in upper case */
} Phrase;

typedef VEC(Phrase) Phrases;

/* Start with `phrase_start`. */
typedef struct {
    const Phrase *phrase;
    Str rest;
    uint32_t codepoint; /* U+FFFD for a byte that is not UTF-8 */
    bool is_valid;
    Span at;
} PhraseCursor;

PhraseCursor phrase_start(const Phrase *phrase);
/* Moves on to the next character that needs a glyph; false at the end. */
bool phrase_next(PhraseCursor *cursor);

/* With its line breaks and capitals. A placeholder for a number becomes 1, and any other nothing.
 */
Str phrase_as_drawn(Arena *arena, const Phrase *phrase);

/* The space, tabs, line ends and the byte order mark. */
bool character_needs_no_glyph(uint32_t codepoint);

#endif
