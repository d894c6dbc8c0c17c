/* The sections and values of a textplus font, as its Lua loader takes them. */
#ifndef FNTC_FORMAT_TEXTPLUS_DOCUMENT_H
#define FNTC_FORMAT_TEXTPLUS_DOCUMENT_H

#include "format/reader.h"

typedef struct {
    Str key;
    Str raw;  /* as written */
    Str text; /* without its quotes */
} TextplusValue;

typedef struct {
    Str name, header;
    VEC(TextplusValue) values;
    Table value_by_key;
} TextplusSection;

typedef struct {
    Reader *reader;
    const Source *source;
    VEC(TextplusSection) sections;
    Table section_by_name;
    bool has_bad_number; /* reported */
} TextplusDocument;

TextplusDocument textplus_parse(Reader *reader, const Source *source);
/* NULL if absent. A section that is NULL has no values. */
const TextplusSection *textplus_section(const TextplusDocument *document, Str name);
const TextplusValue *textplus_value(const TextplusSection *section, const char *key);
/* The value as a whole number, or `absent` for NULL. A bad one is reported, and is `absent` too. */
int32_t textplus_number(TextplusDocument *document, const TextplusValue *value, int32_t absent);
/* Whether the loader makes a number of it, and not text. */
bool textplus_is_number(Arena *arena, const TextplusValue *value);

#endif
