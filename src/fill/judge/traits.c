#include "fill/judge/traits.h"

enum {
    HOLE = ALL_WALLS,
    OPEN_LEFT = ALL_WALLS - WALL_LEFT,
    OPEN_RIGHT = ALL_WALLS - WALL_RIGHT,
    OPEN_UP = ALL_WALLS - WALL_ABOVE,
    OPEN_DOWN = ALL_WALLS - WALL_BELOW,
    UNDER_RIGHT_ARM = WALL_LEFT + WALL_ABOVE,
    UNDER_LEFT_ARM = WALL_RIGHT + WALL_ABOVE,
    OVER_RIGHT_ARM = WALL_LEFT + WALL_BELOW,
};

/* clang-format off */
static const LetterTraits letters[] = {
    {'0', {{HOLE, 0, 0, 12, 12, 4}}},
    {'6', {{HOLE, 0, 0, 12, 7, 2}, {OPEN_RIGHT, 0, 6, 12, 12, 2}}},
    {'8', {{HOLE, 0, 0, 12, 6, 2}, {HOLE, 0, 6, 12, 12, 2}}},
    {'9', {{HOLE, 0, 5, 12, 12, 2}, {OPEN_LEFT, 0, 0, 12, 6, 2}}},
    {'A', {{HOLE, 0, 3, 12, 12, 1}, {OPEN_DOWN, 0, 0, 12, 5, 1}}},
    {'B', {{HOLE, 0, 0, 12, 6, 2}, {HOLE, 0, 6, 12, 12, 2}}},
    {'D', {{HOLE, 0, 0, 12, 12, 4}}},
    {'E', {{OPEN_RIGHT, 0, 0, 12, 6, 2}, {OPEN_RIGHT, 0, 6, 12, 12, 2}}},
    {'H', {{OPEN_UP, 0, 6, 12, 12, 2}, {OPEN_DOWN, 0, 0, 12, 6, 2}}},
    {'K', {{OPEN_UP, 0, 6, 12, 12, 1}, {OPEN_DOWN, 0, 0, 12, 6, 1}, {OPEN_RIGHT, 4, 2, 12, 10, 1}}},
    {'O', {{HOLE, 0, 0, 12, 12, 4}}},
    {'P', {{HOLE, 0, 4, 12, 12, 1}}},
    {'R', {{HOLE, 0, 4, 12, 12, 1}, {OPEN_DOWN, 0, 0, 12, 6, 1}}},
    {'T', {{UNDER_LEFT_ARM, 0, 0, 6, 12, 6}, {UNDER_RIGHT_ARM, 6, 0, 12, 12, 6}}},
    {'a', {{HOLE, 0, 0, 12, 12, 2}}},
    {'e', {{HOLE, 0, 5, 12, 12, 2}}},
    {U'Ø', {{HOLE, 0, 0, 12, 12, 2}}},
    {U'Þ', {{HOLE, 0, 0, 12, 12, 2}}},
    {U'ß', {{HOLE, 0, 0, 12, 12, 4}}},
    {U'Ł', {{OPEN_RIGHT, 3, 0, 12, 8, 3}, {UNDER_LEFT_ARM, 0, 0, 5, 6, 1}}},
    {U'Є', {{OPEN_RIGHT, 0, 0, 12, 6, 2}, {OPEN_RIGHT, 0, 6, 12, 12, 2}}},
    {U'Б', {{HOLE, 0, 0, 12, 7, 3}, {OPEN_RIGHT, 4, 7, 12, 12, 4}}},
    {U'Г', {{UNDER_RIGHT_ARM, 4, 0, 12, 10, 10}}},
    {U'Д', {{HOLE, 0, 2, 12, 12, 6}, {OPEN_DOWN, 0, 0, 12, 4, 4}}},
    {U'Ж', {{OPEN_UP, 0, 6, 6, 12, 3}, {OPEN_UP, 6, 6, 12, 12, 3},
            {OPEN_DOWN, 0, 0, 6, 6, 3}, {OPEN_LEFT, 0, 3, 6, 9, 1}}},
    {U'З', {{OPEN_LEFT, 0, 0, 12, 6, 3}, {OPEN_LEFT, 0, 6, 12, 12, 3},
            {OPEN_RIGHT, 6, 4, 12, 9, 1}}},
    {U'И', {{OPEN_UP, 0, 4, 7, 12, 3}, {OPEN_DOWN, 5, 0, 12, 8, 3}}, .is_lopsided = true},
    {U'Л', {{OPEN_DOWN, 2, 0, 12, 12, 8}}},
    {U'М', {{OPEN_UP, 2, 6, 10, 12, 3}, {OPEN_DOWN, 0, 3, 6, 9, 1}, {OPEN_DOWN, 6, 3, 12, 9, 1}}},
    {U'П', {{OPEN_DOWN, 0, 0, 12, 6, 5}, {OPEN_DOWN, 0, 6, 12, 12, 3}}},
    {U'У', {{OPEN_UP, 0, 6, 12, 12, 3}, {OPEN_LEFT, 0, 0, 12, 6, 2}}},
    {U'Ф', {{HOLE, 0, 0, 6, 12, 4}, {HOLE, 6, 0, 12, 12, 4}}},
    {U'Ц', {{OPEN_UP, 0, 7, 12, 12, 4}, {OPEN_UP, 0, 2, 12, 7, 2}}},
    {U'Ч', {{OPEN_UP, 0, 6, 12, 12, 4}, {UNDER_LEFT_ARM, 0, 0, 9, 6, 8}}},
    {U'Ш', {{OPEN_UP, 0, 2, 6, 12, 7}, {OPEN_UP, 6, 2, 12, 12, 7}}},
    {U'Щ', {{OPEN_UP, 0, 3, 5, 12, 5}, {OPEN_UP, 5, 3, 12, 12, 5}}},
    {U'Ъ', {{HOLE, 0, 0, 12, 8, 3}, {UNDER_LEFT_ARM, 0, 0, 4, 11, 6}}},
    {U'Ы', {{HOLE, 0, 0, 8, 8, 3}, {OPEN_UP, 0, 6, 12, 12, 4}}},
    {U'Ь', {{HOLE, 0, 0, 12, 8, 3}, {OVER_RIGHT_ARM, 3, 6, 12, 12, 6}}},
    {U'Э', {{OPEN_LEFT, 0, 0, 12, 6, 3}, {OPEN_LEFT, 0, 6, 12, 12, 3}}},
    {U'Ю', {{HOLE, 4, 0, 12, 12, 7}, {OPEN_UP, 0, 6, 7, 12, 2}, {OPEN_DOWN, 0, 0, 7, 6, 2}}},
    {U'Я', {{HOLE, 0, 5, 12, 12, 2}, {OPEN_DOWN, 0, 0, 12, 6, 2}, {OPEN_LEFT, 0, 1, 6, 8, 1}}},
    {U'б', {{HOLE, 0, 0, 12, 8, 3}, {OPEN_RIGHT, 0, 6, 12, 12, 2}}},
    {U'ф', {{HOLE, 0, 0, 6, 12, 2}, {HOLE, 6, 0, 12, 12, 2}}},
};
/* clang-format on */

const LetterTraits *traits_of(uint32_t codepoint)
{
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        if (letters[i].codepoint == codepoint) {
            return &letters[i];
        }
    }
    return NULL;
}
