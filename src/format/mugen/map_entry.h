/* One line of a [Map], as each engine reads it. */
#ifndef FNTC_FORMAT_MUGEN_MAP_ENTRY_H
#define FNTC_FORMAT_MUGEN_MAP_ENTRY_H

#include "format/mugen/map.h"

#define WORD_BLANKS " \t\r\f"

/* A comment that may have been meant as the entry for `;`. */
typedef struct {
    Str text;
    bool fits;        /* it has the form of the entries round it */
    bool after_colon; /* where that entry usually stands */
    size_t next_cell; /* the index of the entry after it */
} Semicolon;

typedef struct {
    Reader *reader;
    const Definition *def;
    MapCells cells;
    Table by_character;
    int32_t column;
    int32_t sum_of_widths; /* where Elecbyte's engines put an entry that gives no position */
    bool has_reported_drift;
    Str blank_line; /* the first since an entry last gave its position */
    VEC(Semicolon) semicolons;
    VEC(Str) zeros; /* each ` 0 0` of a Fixed font */
    bool has_digit_0;
    Str harming_disguise; /* the last, if it leaves M.U.G.E.N a wrong glyph for the digit 0 */
} Mapping;

static inline Span map_span(const Mapping *mapping, Str text)
{
    return (Span){mapping->def->source, text};
}

void map_add_entry(Mapping *mapping, const IniLine *line);
/* Takes what the engine reads of an entry's first word: a code in hex, or else one byte. */
uint32_t map_take_character(const Mapping *mapping, Str *word);
void map_report_capital_x(const Mapping *mapping, Str word);
bool map_is_multibyte(Str text);
bool map_takes_zeros_as_written(const Reader *reader);

#endif
