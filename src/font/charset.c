#include "font/charset.h"

static bool parse_code(Str text, uint32_t *codepoint)
{
    text = str_trim(text, " \t");
    const Str prefix = str_slice(text, 0, 2);
    const bool hex = str_is_nocase(prefix, "0x") || str_is_nocase(prefix, "u+");
    text = str_skip(text, hex ? 2 : 0);
    return str_take_digits(&text, hex ? 16 : 10, codepoint) && !text.length &&
           *codepoint <= UNICODE_LAST;
}

bool charset_add_spec(CharSet *set, Str spec, Str *wrong)
{
    do {
        *wrong = str_split(&spec, ',');
        Str to = *wrong;
        const Str from = str_split(&to, '-');
        uint32_t first = 0;
        uint32_t last = 0;
        if (!parse_code(from, &first) ||
            !parse_code(from.length == wrong->length ? from : to, &last) || last < first) {
            return false;
        }
        for (uint32_t codepoint = first; codepoint <= last; codepoint++) {
            charset_add(set, codepoint);
        }
    } while (spec.length);
    return true;
}
