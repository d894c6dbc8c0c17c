#include "base/str.h"

#include <stdio.h>
#include <string.h>

static char lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

Str str_from(const char *text)
{
    return (Str){text, strlen(text)};
}

Str str_slice(Str str, size_t start, size_t length)
{
    start = MIN(start, str.length);
    return (Str){start ? str.data + start : str.data, MIN(length, str.length - start)};
}

Str str_skip(Str str, size_t count)
{
    return str_slice(str, count, SIZE_MAX);
}

bool byte_in(char byte, const char *set)
{
    while (*set && *set != byte) {
        set++;
    }
    return *set != '\0';
}

Str str_trim_start(Str str, const char *blanks)
{
    size_t start = 0;
    while (start < str.length && byte_in(str.data[start], blanks)) {
        start++;
    }
    return str_skip(str, start);
}

Str str_trim_end(Str str, const char *blanks)
{
    while (str.length && byte_in(str.data[str.length - 1], blanks)) {
        str.length--;
    }
    return str;
}

Str str_trim(Str str, const char *blanks)
{
    return str_trim_end(str_trim_start(str, blanks), blanks);
}

Str str_without_prefix(Str str, Str prefix)
{
    return str_starts_with(str, prefix) ? str_skip(str, prefix.length) : str;
}

size_t str_find_byte(Str str, char byte)
{
    const char *found = str.length ? memchr(str.data, byte, str.length) : NULL;
    return found ? (size_t)(found - str.data) : str.length;
}

/* memchr is many times as fast as a loop. In blocks, a byte that never comes costs little. */
size_t str_find_any(Str str, const char *bytes)
{
    enum { BLOCK = 128 };
    for (size_t start = 0; start < str.length; start += BLOCK) {
        const Str block = str_slice(str, start, BLOCK);
        Str before = block;
        for (const char *byte = bytes; *byte; byte++) {
            before.length = str_find_byte(before, *byte);
        }
        if (before.length < block.length) {
            return start + before.length;
        }
    }
    return str.length;
}

size_t str_find(Str str, Str needle)
{
    for (size_t at = 0; at < str.length; at++) {
        at += str_find_byte(str_skip(str, at), needle.data[0]);
        if (str_starts_with(str_skip(str, at), needle)) {
            return at;
        }
    }
    return str.length;
}

size_t str_count_byte(Str str, char byte)
{
    size_t count = 0;
    for (size_t i = 0; i < str.length; i++) {
        if (str.data[i] == byte) {
            count++;
        }
    }
    return count;
}

Str str_take_word(Str *rest, const char *blanks)
{
    *rest = str_trim_start(*rest, blanks);
    const Str word = str_slice(*rest, 0, str_find_any(*rest, blanks));
    *rest = str_skip(*rest, word.length);
    return word;
}

Str str_split(Str *rest, char separator)
{
    const Str head = str_slice(*rest, 0, str_find_byte(*rest, separator));
    *rest = str_skip(*rest, head.length + 1);
    return head;
}

bool str_contains(Str str, const char *needle)
{
    return str_find(str, str_from(needle)) < str.length;
}

bool str_equal(Str a, Str b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

bool str_is(Str str, const char *text)
{
    return str_equal(str, str_from(text));
}

bool str_is_nocase(Str str, const char *text)
{
    size_t at = 0;
    while (at < str.length && text[at] && lower(str.data[at]) == lower(text[at])) {
        at++;
    }
    return at == str.length && !text[at];
}

bool str_starts_with(Str str, Str prefix)
{
    return str_equal(str_slice(str, 0, prefix.length), prefix);
}

bool str_ends_with_nocase(Str str, const char *suffix)
{
    const size_t length = strlen(suffix);
    return str.length >= length && str_is_nocase(str_skip(str, str.length - length), suffix);
}

static uint32_t digit_value(char byte)
{
    if (byte >= '0' && byte <= '9') {
        return (uint32_t)(byte - '0');
    }
    byte = lower(byte);
    return byte >= 'a' && byte <= 'f' ? (uint32_t)(byte - 'a' + 10) : UINT32_MAX;
}

bool str_take_digits(Str *rest, uint32_t base, uint32_t *value)
{
    uint64_t total = 0;
    size_t count = 0;
    for (; count < rest->length && digit_value(rest->data[count]) < base; count++) {
        total = MIN(total * base + digit_value(rest->data[count]), UINT32_MAX);
    }
    *rest = str_skip(*rest, count);
    *value = (uint32_t)total;
    return count > 0;
}

int32_t str_take_sign(Str *rest)
{
    const bool negative = str_starts_with(*rest, STR("-"));
    *rest = str_without_prefix(*rest, negative ? STR("-") : STR("+"));
    return negative ? -1 : 1;
}

bool str_take_integer(Str *rest, int32_t *value)
{
    const int32_t sign = str_take_sign(rest);
    uint32_t size = 0;
    const bool found = str_take_digits(rest, 10, &size);
    *value = sign * (int32_t)MIN(size, INT32_MAX);
    return found;
}

char *str_copy(Arena *arena, Str str)
{
    char *copy = arena_alloc_raw(arena, str.length + 1);
    if (str.length) {
        memcpy(copy, str.data, str.length);
    }
    copy[str.length] = '\0';
    return copy;
}

StringList strings_copy(Arena *arena, const StringList *strings)
{
    StringList copy = {0};
    for (size_t i = 0; i < strings->count; i++) {
        VEC_PUSH(arena, &copy, str_copy(arena, str_from(strings->items[i])));
    }
    return copy;
}

char *str_lower(Arena *arena, Str str)
{
    char *copy = str_copy(arena, str);
    for (size_t i = 0; i < str.length; i++) {
        copy[i] = lower(copy[i]);
    }
    return copy;
}

char *str_vformat(Arena *arena, const char *format, va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    const int printed = vsnprintf(small, sizeof small, format, again);
    va_end(again);
    const size_t length = (size_t)MAX(printed, 0);
    if (length < sizeof small) {
        return str_copy(arena, (Str){small, length});
    }
    char *text = arena_alloc_raw(arena, length + 1);
    (void)vsnprintf(text, length + 1, format, arguments);
    return text;
}

char *str_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
