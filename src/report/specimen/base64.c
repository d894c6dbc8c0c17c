#include "report/specimen/base64.h"

Str base64_from(Arena *arena, Str bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = (size_t)divide_up(bytes.length, 3) * 4;
    char *text = arena_alloc_raw(arena, length);
    for (size_t from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
        const size_t count = MIN(bytes.length - from, (size_t)3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (uint32_t)(uint8_t)bytes.data[from + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            text[to + i] = (char)(i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    return (Str){text, length};
}
