/* Single words of a text. */
#ifndef FNTC_SYNTAX_WORDS_H
#define FNTC_SYNTAX_WORDS_H

#include "base/str.h"

/* `words` has a space between each two. SIZE_MAX if it is none of them. */
size_t word_position(Str word, const char *words);

static inline bool word_is_among(Str word, const char *words)
{
    return word_position(word, words) != SIZE_MAX;
}

/* Whether the key is like `font12` for the `prefix` "font", in any letter case. */
bool key_is_numbered(Str key, const char *prefix, uint32_t *number);

#endif
