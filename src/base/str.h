/* Slices of bytes. Nothing here depends on the locale. */
#ifndef FNTC_BASE_STR_H
#define FNTC_BASE_STR_H

#include "base/arena.h"

#include <stdarg.h>

typedef struct {
    const char *data;
    size_t length;
} Str;

typedef VEC(const char *) StringList;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* For printf's "%.*s". */
#define STR_ARG(str) (int)(str).length, (str).data
#define UTF8_BOM "\xEF\xBB\xBF"

Str str_from(const char *text);
/* At most `length` bytes from `start`; both are clipped to `str`. */
Str str_slice(Str str, size_t start, size_t length);
Str str_skip(Str str, size_t count);
Str str_trim(Str str, const char *blanks);
Str str_trim_start(Str str, const char *blanks);
Str str_trim_end(Str str, const char *blanks);
Str str_without_prefix(Str str, Str prefix);

/* These return `str.length` when there is no match. */
size_t str_find_byte(Str str, char byte);
size_t str_find_any(Str str, const char *bytes);
size_t str_find(Str str, Str needle);

size_t str_count_byte(Str str, char byte);

/* Returns the part of `*rest` before `separator` and moves `*rest` past it. */
Str str_split(Str *rest, char separator);
/* The next run of bytes that are not `blanks`; empty at the end. */
Str str_take_word(Str *rest, const char *blanks);

bool byte_in(char byte, const char *set);
bool str_contains(Str str, const char *needle);
bool str_equal(Str a, Str b);
bool str_is(Str str, const char *text);
bool str_is_nocase(Str str, const char *text);
bool str_starts_with(Str str, Str prefix);
bool str_ends_with_nocase(Str str, const char *suffix);

/* Takes digits of `base` from the front of `*rest`; false if there are none. The value saturates
 * at UINT32_MAX. */
bool str_take_digits(Str *rest, uint32_t base, uint32_t *value);
/* Takes an optional sign and decimal digits; false, with 0, if there are none. Saturates. */
bool str_take_integer(Str *rest, int32_t *value);
/* Takes a `+` or `-` if there is one, and returns 1 or -1. */
int32_t str_take_sign(Str *rest);

/* These return NUL-ended copies. */
char *str_copy(Arena *arena, Str str);
StringList strings_copy(Arena *arena, const StringList *strings);
char *str_lower(Arena *arena, Str str);
char *str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *str_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
