/* The text of a MUGEN font, whatever its version. */
#ifndef FNTC_FORMAT_MUGEN_DEFINITION_H
#define FNTC_FORMAT_MUGEN_DEFINITION_H

#include "format/mugen/quirk.h"
#include "syntax/lex.h"

typedef enum {
    KEY_TYPE,
    KEY_BANK_TYPE,
    KEY_SIZE,
    KEY_SPACING,
    KEY_OFFSET,
    KEY_COLORS,
    KEY_FILE,
    KEY_SPRITES,
    KEY_BLEND,
    KEY_COUNT,
} DefKey;

typedef struct {
    int32_t x, y;
} Pair;

typedef struct {
    const Source *source;
    IniLine settings[KEY_COUNT];   /* all zeros if absent */
    bool has_lookalike[KEY_COUNT]; /* which was reported, and accounts for a bad number there */
    Pair size, spacing, offset;
    Str name, author;
    EngineSet engines;     /* those to be suited that know this kind of font */
    bool has_fnt_v2;       /* the section */
    bool has_unread_lines; /* which were reported, and may hold what seems to be missing */
    Str header;            /* the name in the first [Def]; NULL if none */
    Str map; /* from after the first [Map] header to the end of the text; NULL if none */
} Definition;

/* Also sets the font's metrics, name and engine. */
void definition_read(Reader *reader, const Source *source, Definition *def, Font *font);
/* Reports what a font of version 1, or else 2, lacks or misspells. */
void definition_check(Reader *reader, const Definition *def, bool is_version_1);
/* The value of a key if it is there, else the file. */
Span definition_span(const Definition *def, DefKey key);
bool definition_says(const Definition *def, DefKey key, const char *word);
/* An integer as the engine reads it; junk is reported. */
int32_t mugen_integer(Reader *reader, Span text);
int32_t definition_integer(Reader *reader, const Definition *def, DefKey key);

Str mugen_unquoted(Str text);

/* Looks for the file that a key names, where the engine would. */
Lookup definition_find(Reader *reader, const Definition *def, DefKey key, const char *what,
                       Reference *reference);

/* Readers of the three kinds of pixels. */
void strip_read(Reader *reader, const Definition *def, const Picture *picture, Font *font);
bool strip_has_ink_below(const Image *image, uint32_t index);
/* Gives the glyphs of an indexed strip their banks. */
void strip_set_banks(Reader *reader, const Definition *def, const Image *strip, Font *font);
bool sprite_font_read(Reader *reader, const Definition *def, Font *font);
bool outline_font_read(Reader *reader, const Definition *def, Font *font);

#endif
