#include "font/charset.h"

#include <stdlib.h>
#include <string.h>

#define ASCII "0x20-0x7E"
/* Dashes, curly quotes, the bullet, the ellipsis, single guillemets and the euro. */
#define TYPOGRAPHY "0x2013-0x2014,0x2018-0x201A,0x201C-0x201E,0x2022,0x2026,0x2039-0x203A,0x20AC"

const NamedSet named_sets[] = {
    {"ascii", ASCII},
    {"latin", ASCII ",0xA0-0x17F,0x218-0x21B,0x1E80-0x1E85,0x1E9E,0x1EF2-0x1EF3," TYPOGRAPHY},
    {"cyrillic", "0x400-0x45F,0x490-0x491,0x2116"},
    {"greek", "0x37E,0x384-0x38A,0x38C,0x38E-0x3A1,0x3A3-0x3CE"},
    {"vietnamese", "0xC0-0xC3,0xC8-0xCA,0xCC-0xCD,0xD2-0xD5,0xD9-0xDA,0xDD,0xE0-0xE3,0xE8-0xEA,"
                   "0xEC-0xED,0xF2-0xF5,0xF9-0xFA,0xFD,0x102-0x103,0x110-0x111,0x128-0x129,"
                   "0x168-0x169,0x1A0-0x1A1,0x1AF-0x1B0,0x1EA0-0x1EF9,0x20AB"},
    {"kana", "0x3000-0x3002,0x300C-0x300F,0x3041-0x3096,0x309B-0x309E,0x30A1-0x30FE"},
    {NULL, NULL},
};

uint32_t charset_next(const CharSet *set, uint32_t from)
{
    static const uint8_t none[256];
    const uint32_t block = sizeof none * 8;
    while (from <= UNICODE_LAST && !charset_has(set, from)) {
        const bool block_is_empty =
            from % block == 0 && memcmp(&set->bits[from / 8], none, sizeof none) == 0;
        from += block_is_empty ? block : 1;
    }
    return from;
}

static bool parse_code(Str text, uint32_t *codepoint)
{
    text = str_trim(text, " \t");
    const Str prefix = str_slice(text, 0, 2);
    const bool hex = str_is_nocase(prefix, "0x") || str_is_nocase(prefix, "u+");
    if (hex) {
        text = str_skip(text, 2);
    }
    return str_take_digits(&text, hex ? 16 : 10, codepoint) && !text.length &&
           *codepoint <= UNICODE_LAST;
}

static bool add_numbers(CharSet *singles, CharSet *ranges, Str part)
{
    Str to = part;
    const Str from = str_split(&to, '-');
    const bool is_single = from.length == part.length;
    uint32_t first = 0;
    uint32_t last = 0;
    if (!parse_code(from, &first) || !parse_code(is_single ? from : to, &last) || last < first) {
        return false;
    }
    for (uint32_t codepoint = first; codepoint <= last; codepoint++) {
        charset_add(is_single ? singles : ranges, codepoint);
    }
    return true;
}

static bool add_named(CharSet *set, Str name)
{
    for (const NamedSet *named = named_sets; named->name; named++) {
        if (str_is_nocase(str_trim(name, " \t"), named->name)) {
            for (Str rest = str_from(named->members); rest.length;) {
                add_numbers(set, set, str_split(&rest, ','));
            }
            return true;
        }
    }
    return false;
}

bool charset_split_spec(const SpecSets *sets, Str spec, Str *wrong)
{
    do {
        *wrong = str_split(&spec, ',');
        if (!add_named(sets->named, *wrong) && !add_numbers(sets->singles, sets->ranges, *wrong)) {
            return false;
        }
    } while (spec.length);
    return true;
}

bool charset_add_spec(CharSet *set, Str spec, Str *wrong)
{
    return charset_split_spec(&(SpecSets){set, set, set}, spec, wrong);
}

static int order_codepoints(const void *left, const void *right)
{
    return ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

bool codepoints_have(const Codepoints *sorted, uint32_t codepoint)
{
    return sorted->count &&
           bsearch(&codepoint, sorted->items, sorted->count, sizeof(uint32_t), order_codepoints);
}

void codepoints_sort(Codepoints *list)
{
    sort(list->items, list->count, sizeof(uint32_t), order_codepoints);
    VEC_KEEP(list, i, !i || list->items[i - 1] != list->items[i]);
}

void runs_add(Arena *arena, Codepoints *runs, uint32_t codepoint)
{
    if (runs->count && runs->items[runs->count - 1] + 1 == codepoint) {
        runs->items[runs->count - 1] = codepoint;
    } else {
        VEC_PUSH(arena, runs, codepoint);
        VEC_PUSH(arena, runs, codepoint);
    }
}

Codepoints codepoints_runs(Arena *arena, const Codepoints *sorted)
{
    Codepoints runs = {0};
    for (size_t i = 0; i < sorted->count; i++) {
        runs_add(arena, &runs, sorted->items[i]);
    }
    return runs;
}

const char *runs_spec(Arena *arena, const Codepoints *runs, const char *separator)
{
    Buf out = {.arena = arena};
    for (size_t i = 0; i < runs->count; i += 2) {
        buf_printf(&out, "%sU+%04X", i ? separator : "", runs->items[i]);
        if (runs->items[i + 1] > runs->items[i]) {
            buf_printf(&out, "-U+%04X", runs->items[i + 1]);
        }
    }
    return buf_cstr(&out);
}

const char *list_characters(Arena *arena, const uint32_t *codepoints, size_t count)
{
    Buf out = {.arena = arena};
    for (size_t i = 0; i < MIN(count, (size_t)MOST_LISTED_CHARACTERS); i++) {
        buf_printf(&out, "%s%s", i ? ", " : "", unicode_label(arena, codepoints[i]));
    }
    if (count > MOST_LISTED_CHARACTERS) {
        buf_printf(&out, " and %zu more", count - MOST_LISTED_CHARACTERS);
    }
    return buf_cstr(&out);
}
