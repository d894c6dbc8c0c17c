#include "base/hint.h"

#include <ctype.h>

enum { LONGEST_WORD = 40 };

static bool same_letter(char a, char b)
{
    return tolower((uint8_t)a) == tolower((uint8_t)b);
}

/* Edit distance, where swapping two neighbours counts as one edit. */
static size_t distance_between(Str a, Str b)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t replaced = cost[i - 1][j - 1];
            if (!same_letter(a.data[i - 1], b.data[j - 1])) {
                replaced++;
            }
            const size_t added = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(replaced, added);
            const bool is_swap =
                i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1];
            if (is_swap) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.length][b.length];
}

void hint_offer(Hint *hint, const char *word)
{
    const Str right = str_from(word);
    if (hint->typed.length > LONGEST_WORD || right.length > LONGEST_WORD) {
        return;
    }
    const size_t distance = distance_between(hint->typed, right);
    const bool close = distance <= (right.length + 2) / 3 ||
                       (hint->typed.length >= 3 && str_starts_with(right, hint->typed));
    if (close && (!hint->best || distance < hint->distance)) {
        hint->best = word;
        hint->distance = distance;
    }
}

const char *hint_among(Str typed, const char *const *words)
{
    Hint hint = {.typed = typed};
    for (; *words; words++) {
        hint_offer(&hint, *words);
    }
    return hint.best;
}
