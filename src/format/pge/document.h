/* One PGE INI file as the engines' parser leaves it: sections of keys, each with its last value. */
#ifndef FNTC_FORMAT_PGE_DOCUMENT_H
#define FNTC_FORMAT_PGE_DOCUMENT_H

#include "format/reader.h"
#include "syntax/lex.h"

typedef struct {
    const Source *source;
    Str header; /* the first `[name]`; NULL if there is none */
    VEC(IniLine) settings;
    Table by_key;
    bool is_misnamed; /* its keys stand under a wrong header or none, which was reported */
} Section;

/* Fills one section for each of the NULL-ended `names`, of which the engine reads the first two.
 * False if it reads the file as empty. */
bool document_parse(Reader *reader, Source *source, const char *const *names, Section *sections);

/* `key` is in lower case. NULL if absent. */
const IniLine *section_find(const Section *section, const char *key);
/* The value of a key if it is there, else the section's header or the file. */
Span section_span(const Section *section, const char *key);
int32_t section_number(Reader *reader, const Section *section, const char *key, int32_t absent);
/* The same for all 32 bits, as of a colour. */
uint32_t section_bits(Reader *reader, const Section *section, const char *key, uint32_t absent);
bool section_says_yes(const Section *section, const char *key);
void section_check_keys(Reader *reader, const Section *section, const char *const *known);
/* Says that `key` lacks the header `name` above it, and marks that section. */
void section_report_headless(Reader *reader, Span key, const char *name, Section *section);
/* Opens the file that a setting names. */
Source *section_follow(Reader *reader, const Section *section, const IniLine *line,
                       const char *what);

/* Ends a message that stands for `others` further findings too. */
const char *and_more(Arena *arena, size_t others);

/* Reports quotes, backslashes, blanks and comments that the engine takes otherwise than they look.
 * Returns whether the value came out damaged. */
bool value_check(Reader *reader, const Source *source, const IniLine *line, bool is_entry);
/* Whether value_check names a cause for junk in this number. */
bool value_has_other_fault(const IniLine *line);

#endif
