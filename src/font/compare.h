/* Compares two fonts by what they draw. It verifies every conversion, and is `fntc diff`. */
#ifndef FNTC_FONT_COMPARE_H
#define FNTC_FONT_COMPARE_H

#include "font/font.h"

typedef enum {
    CHANGE_LINE_ADVANCE,
    CHANGE_SPACE_ADVANCE,
    CHANGE_GLYPH_ADDED,
    CHANGE_GLYPH_REMOVED,
    CHANGE_GLYPH,
    CHANGE_KERNING,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    size_t bank;
    bool is_default_glyph;
    uint32_t codepoint, second;  /* of a glyph, or of a kerning pair */
    int32_t before, after;       /* of an advance of the font, or of kerning */
    const Glyph *was, *is;       /* cut to their ink; NULL on the side that lacks it */
    bool advance, place, pixels; /* what differs in a CHANGE_GLYPH */
} Change;

typedef VEC(Change) Changes;

/* Compares the banks that both fonts have. */
Changes font_compare(Job *job, const Font *before, const Font *after);
/* Like "'A': advance 7 -> 8, pixels differ". */
const char *change_describe(Arena *arena, const Change *change);

/* Marks each bank that draws like no earlier one. */
bool *font_distinct_banks(Job *job, const Font *font);

#endif
