#include "syntax/words.h"

#include <string.h>

size_t word_position(Str word, const char *words)
{
    Str rest = str_from(words);
    for (size_t position = 0; rest.length; position++) {
        if (str_equal(str_split(&rest, ' '), word)) {
            return position;
        }
    }
    return SIZE_MAX;
}

bool key_is_numbered(Str key, const char *prefix, uint32_t *number)
{
    Str rest = str_skip(key, strlen(prefix));
    return str_is_nocase(str_slice(key, 0, strlen(prefix)), prefix) &&
           str_take_digits(&rest, 10, number) && !rest.length;
}
