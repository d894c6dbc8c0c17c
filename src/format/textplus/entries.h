/* What the map and the sections say about each character. */
#ifndef FNTC_FORMAT_TEXTPLUS_ENTRIES_H
#define FNTC_FORMAT_TEXTPLUS_ENTRIES_H

#include "format/textplus/document.h"

typedef enum {
    GLYPH_ROW,
    GLYPH_COLUMN,
    GLYPH_WIDTH,
    GLYPH_HEIGHT,
    GLYPH_BASELINE,
    GLYPH_X1,
    GLYPH_Y1,
    GLYPH_X2,
    GLYPH_Y2,
    GLYPH_NUMBER_COUNT
} GlyphNumber;

#define NOT_GIVEN INT32_MIN

typedef struct {
    uint32_t codepoint;
    Span origin;
    int32_t numbers[GLYPH_NUMBER_COUNT]; /* or NOT_GIVEN */
    bool is_untinted;
    Span repeat; /* a second mention in the map, or nowhere */
} TextplusEntry;

typedef struct {
    TextplusEntry defaults;
    VEC(TextplusEntry) list; /* the defaults are applied */
    uint32_t map_rows;
    Span longest_row;  /* in bytes */
    size_t most_cells; /* in a row */
} TextplusEntries;

/* False, with a message, if they are too many. */
bool textplus_list_entries(TextplusDocument *document, TextplusEntries *entries);

#endif
