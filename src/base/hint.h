/* Finds what a mistyped word was meant to be. Start with `Hint hint = {.typed = word}`, offer
 * every right word, and read `best`, which stays NULL if none is close. */
#ifndef FNTC_BASE_HINT_H
#define FNTC_BASE_HINT_H

#include "base/str.h"

typedef struct {
    Str typed;
    const char *best;
    size_t distance;
} Hint;

void hint_offer(Hint *hint, const char *word);
/* The nearest of a NULL-ended list, or NULL. */
const char *hint_among(Str typed, const char *const *words);

#endif
