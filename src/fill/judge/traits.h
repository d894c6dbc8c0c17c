/* The holes and bays by which a letter is told from those that it could be taken for. */
#ifndef FNTC_FILL_JUDGE_TRAITS_H
#define FNTC_FILL_JUDGE_TRAITS_H

#include "base/util.h"

enum { MOST_TRAITS = 4 };

/* The sides on which a clear cell looks at ink. */
enum { WALL_LEFT = 1, WALL_RIGHT = 2, WALL_ABOVE = 4, WALL_BELOW = 8, ALL_WALLS = 15 };

/* Some clear room with just these walls. Places are in twelfths of the letter's box, from its
 * bottom left. */
typedef struct {
    uint8_t walls;
    int8_t left, bottom, right, top;
    int8_t
        area; /* the least that reads well, in squares of a twelfth of the height; 0 ends a list */
} Trait;

typedef struct {
    uint32_t codepoint;
    Trait traits[MOST_TRAITS];
    bool is_lopsided; /* it would be taken for another letter if it were like its mirror image */
} LetterTraits;

/* NULL if the character's shape is too plain, or too free, to have any. */
const LetterTraits *traits_of(uint32_t codepoint);

#endif
