/* The way that nearly every number in a generated file is spelt, read quickly. */
#ifndef FNTC_BASE_INTEGER_H
#define FNTC_BASE_INTEGER_H

#include "base/str.h"

/* Whether `text` is nothing but an optional minus and up to nine digits with no zero in front. */
static inline bool plain_integer(Str text, int32_t *value)
{
    const size_t start = text.length && text.data[0] == '-' ? 1 : 0;
    const size_t digits = text.length - start;
    if (digits < 1 || digits > 9 || (digits > 1 && text.data[start] == '0')) {
        return false;
    }
    int32_t size = 0;
    for (size_t at = start; at < text.length; at++) {
        if (text.data[at] < '0' || text.data[at] > '9') {
            return false;
        }
        size = size * 10 + (text.data[at] - '0');
    }
    *value = start ? -size : size;
    return true;
}

#endif
