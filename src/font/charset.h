/* Sets and lists of characters. */
#ifndef FNTC_FONT_CHARSET_H
#define FNTC_FONT_CHARSET_H

#include "base/unicode.h"

typedef struct {
    uint8_t bits[(UNICODE_LAST + 1) / 8];
} CharSet;

static inline void charset_add(CharSet *set, uint32_t codepoint)
{
    set->bits[codepoint / 8] |= (uint8_t)(1U << codepoint % 8);
}

static inline void charset_remove(CharSet *set, uint32_t codepoint)
{
    set->bits[codepoint / 8] &= (uint8_t) ~(1U << codepoint % 8);
}

static inline bool charset_has(const CharSet *set, uint32_t codepoint)
{
    return codepoint <= UNICODE_LAST && set->bits[codepoint / 8] >> codepoint % 8 & 1;
}

/* The lowest member that is not below `from`; above UNICODE_LAST if there is none. */
uint32_t charset_next(const CharSet *set, uint32_t from);

typedef struct {
    const char *name;
    const char *members; /* numbers and ranges, as in a SPEC */
} NamedSet;

/* Ends with a row whose name is NULL. */
extern const NamedSet named_sets[];

/* Where each kind of part of a SPEC goes. Several may be the same set. */
typedef struct {
    CharSet *singles, *ranges, *named;
} SpecSets;

/* Adds a list like `32-126,0xA0-0xFF,U+20AC,greek`. If false, `*wrong` is the part at fault. */
bool charset_add_spec(CharSet *set, Str spec, Str *wrong);
/* The same, with the kinds of parts kept apart. */
bool charset_split_spec(const SpecSets *sets, Str spec, Str *wrong);

typedef VEC(uint32_t) Codepoints;

/* Also leaves each character once. */
void codepoints_sort(Codepoints *list);
bool codepoints_have(const Codepoints *sorted, uint32_t codepoint);
/* The first and the last code of each run of neighbours. */
Codepoints codepoints_runs(Arena *arena, const Codepoints *sorted);
/* Adds a character that is above all the others. */
void runs_add(Arena *arena, Codepoints *runs, uint32_t codepoint);
/* Runs as a SPEC, like "U+0041-U+005A,U+00E9". */
const char *runs_spec(Arena *arena, const Codepoints *runs, const char *separator);
/* For messages: like "'a' (U+0061), 'b' (U+0062) and 3 more". */
enum { MOST_LISTED_CHARACTERS = 8 };
const char *list_characters(Arena *arena, const uint32_t *codepoints, size_t count);

#endif
