#include "truetype/classic.h"

#include "truetype/sfnt.h"

bool classic_finds_cff(Str bytes)
{
    const Sfnt sfnt = sfnt_open(bytes, 0);
    return str_starts_with(str_skip(bytes, sfnt.directory), STR("OTTO")) ||
           (str_starts_with(str_skip(bytes, sfnt.directory), STR("\0\1\0\0")) &&
            !sfnt_has(&sfnt, "glyf") && (sfnt_has(&sfnt, "CFF ") || sfnt_has(&sfnt, "CFF2")));
}

static const char *signature_refusal(const Sfnt *sfnt)
{
    const Str start = str_skip(sfnt->bytes, sfnt->directory);
    if (str_starts_with(start, STR("\0\1\0\0"))) {
        return NULL;
    }
    if (str_starts_with(start, STR("wOF"))) {
        return "it is a WOFF";
    }
    return str_starts_with(start, STR("true")) ? "it has Apple's signature 'true'"
                                               : "it is no TrueType font";
}

static const char *length_refusal(Arena *arena, const Sfnt *sfnt)
{
    SfntTable maxp = sfnt_table(sfnt, "maxp"), hhea = sfnt_table(sfnt, "hhea");
    const struct {
        const char *tag;
        size_t length;
    } expected[] = {
        {"head", 54},
        {"maxp", 32},
        {"hhea", 36},
        {"hmtx", 2 * (size_t)(sfnt_u16(&hhea, 34) + sfnt_u16(&maxp, 4))},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const size_t length = sfnt_table(sfnt, expected[i].tag).bytes.length;
        if (length != expected[i].length) {
            return str_format(arena, "its '%s' table has %zu bytes, not %zu", expected[i].tag,
                              length, expected[i].length);
        }
    }
    return sfnt_has(sfnt, "loca") ? NULL : "it has no outlines";
}

/* The library takes the first map for Unicode 2.0, or else the last one for Windows. */
static uint64_t chosen_map(SfntTable *cmap)
{
    enum { UNICODE_BMP = 3, UNICODE_FULL = 4, SYMBOL = 0x30000, UCS_2, UCS_4 = 0x3000A };
    uint64_t chosen = 0;
    for (uint64_t i = 0, count = sfnt_count(cmap, 2, 8); i < count; i++) {
        const uint32_t kind = sfnt_u32(cmap, 4 + 8 * i);
        if (kind == UNICODE_BMP || kind == UNICODE_FULL) {
            return sfnt_u32(cmap, 8 + 8 * i);
        }
        if (kind == SYMBOL || kind == UCS_2 || kind == UCS_4) {
            chosen = sfnt_u32(cmap, 8 + 8 * i);
        }
    }
    return chosen;
}

static const char *cmap_refusal(Arena *arena, const Sfnt *sfnt)
{
    SfntTable cmap = sfnt_table(sfnt, "cmap");
    const uint64_t map = chosen_map(&cmap);
    if (!map) {
        return "its 'cmap' table has no map for Unicode 2.0 or for Windows";
    }
    const uint32_t format = sfnt_u16(&cmap, map);
    if (format != 4 && format != 12) {
        return str_format(arena, "its 'cmap' table is in format %u, not 4 or 12", format);
    }
    if (format == 4 ? sfnt_u16(&cmap, map + 4) : sfnt_u32(&cmap, map + 8)) {
        return "its 'cmap' table is for one language";
    }
    const bool has_exact_length =
        format == 4 ? sfnt_u16(&cmap, map + 6) % 2 == 0
                    : sfnt_u32(&cmap, map + 4) == 16 + 12 * (uint64_t)sfnt_u32(&cmap, map + 12);
    return has_exact_length ? NULL : "its 'cmap' table states a wrong length";
}

/* Only the first subtable counts. */
static const char *kern_refusal(Arena *arena, const Sfnt *sfnt)
{
    enum { HEADER_BYTES = 14, PAIR_BYTES = 6, PLAIN_PAIRS = 1 };
    SfntTable kern = sfnt_table(sfnt, "kern");
    if (!kern.bytes.length) {
        return NULL;
    }
    if (kern.bytes.length < 4 + HEADER_BYTES || sfnt_u16(&kern, 0) || !sfnt_u16(&kern, 2) ||
        sfnt_u16(&kern, 8) != PLAIN_PAIRS) {
        return "its 'kern' table does not start with a plain list of pairs";
    }
    const uint32_t length = sfnt_u16(&kern, 6), pairs = sfnt_u16(&kern, 10);
    return length == HEADER_BYTES + PAIR_BYTES * pairs
               ? NULL
               : str_format(arena, "its 'kern' table states a length of %u for %u pairs", length,
                            pairs);
}

const char *classic_refusal(Arena *arena, Str bytes)
{
    const Sfnt sfnt = sfnt_open(bytes, 0);
    const char *refusal = signature_refusal(&sfnt);
    if (!refusal) {
        refusal = length_refusal(arena, &sfnt);
    }
    if (!refusal) {
        refusal = cmap_refusal(arena, &sfnt);
    }
    return refusal ? refusal : kern_refusal(arena, &sfnt);
}
