/* Compares two fonts by what they draw. It verifies every conversion, and is `fntc diff`. */
#ifndef FNTC_FONT_COMPARE_H
#define FNTC_FONT_COMPARE_H

#include "font/font.h"

typedef enum {
    CHANGE_SETTING, /* of the font as a whole */
    CHANGE_GLYPH_ADDED,
    CHANGE_GLYPH_REMOVED,
    CHANGE_GLYPH,
    CHANGE_KERNING,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    size_t bank;
    bool is_default_glyph;
    uint32_t codepoint, second; /* of a glyph, or of a kerning pair */
    const char *key, *message;  /* of a setting; the key is for programs */
    bool is_number;             /* kerning, or a setting that `before` and `after` can hold */
    int32_t before, after;
    const Glyph *was, *is;       /* cut to their ink; NULL on the side that lacks it */
    bool advance, place, pixels; /* what differs in a CHANGE_GLYPH */
} Change;

typedef VEC(Change) Changes;

/* Compares the banks that both fonts have, and the settings that both have a notion of. Ink is
 * held to where it lands from the game's x and y, and told from the line top of `before`. */
Changes font_compare(Job *job, const Font *before, const Font *after);
/* Its first part: the space, the line, where text lands, and the fallback. */
Changes font_compare_settings(Arena *arena, const Font *before, const Font *after);
/* Like "'A': advance 7 -> 8, pixels differ". */
const char *change_describe(Arena *arena, const Change *change);

/* Marks each bank that draws like no earlier one. */
bool *font_distinct_banks(Job *job, const Font *font);

#endif
