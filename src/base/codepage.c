#include "base/codepage.h"

#include "base/unicode.h"

enum {
    UTF8_NUMBER = 65001,
    /* In EUC-JP it comes before a pair of JIS X 0212. */
    SINGLE_SHIFT = 0x8F,
    LONGEST_NAME = 32,
};

/* Characters by their two bytes, row after row. Here and in `singles`, 0 is no character. */
typedef struct {
    uint8_t first_lead, last_lead, first_trail, last_trail;
    const uint16_t *cells;
} Pairs;

struct CodePage {
    const char *name, *other_names;
    uint32_t number;
    uint16_t singles[128]; /* from 0x80 */
    Pairs pairs, shifted_pairs;
};

static const CodePage pages[] = {
    {.name = "UTF-8", .number = UTF8_NUMBER, .other_names = ""},
#include "codepages.inc"
};

const CodePage *codepage_at(size_t index)
{
    return index < COUNT_OF(pages) ? &pages[index] : NULL;
}

const char *codepage_name(const CodePage *page)
{
    return page->name;
}

const CodePage *codepage_numbered(uint32_t number)
{
    for (size_t i = 0; i < COUNT_OF(pages) && number != 0; i++) {
        if (pages[i].number == number) {
            return &pages[i];
        }
    }
    return NULL;
}

/* Without punctuation. A name that fills `room` is cut, and matches none. */
static Str bare_name(Str name, char room[LONGEST_NAME])
{
    size_t length = 0;
    for (size_t i = 0; i < name.length && length < LONGEST_NAME - 1; i++) {
        if (!byte_in(name.data[i], "-_.: ")) {
            room[length++] = name.data[i];
        }
    }
    room[length] = '\0';
    return (Str){room, length};
}

static bool has_name(const CodePage *page, const char *bare)
{
    char room[LONGEST_NAME];
    Str others = str_from(page->other_names);
    for (Str name = bare_name(str_from(page->name), room); name.length;
         name = str_take_word(&others, " ")) {
        if (str_is_nocase(name, bare)) {
            return true;
        }
    }
    return false;
}

/* The number in a name like "cp932", or 0. */
static uint32_t number_in(Str bare)
{
    static const char *const prefixes[] = {"",   "cp",  "windows", "win",         "ibm",
                                           "ms", "dos", "oem",     "microsoftcp", "ibmcp"};
    const size_t start = str_find_any(bare, "0123456789");
    Str rest = str_skip(bare, start);
    uint32_t number = 0;
    if (!str_take_digits(&rest, 10, &number) || rest.length) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (str_is_nocase(str_slice(bare, 0, start), prefixes[i])) {
            return number;
        }
    }
    return 0;
}

const CodePage *codepage_named(Str name)
{
    char room[LONGEST_NAME];
    const Str bare = bare_name(name, room);
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        if (has_name(&pages[i], room)) {
            return &pages[i];
        }
    }
    return codepage_numbered(number_in(bare));
}

static uint32_t pair_at_start(const Pairs *pairs, Str text)
{
    if (!pairs->cells || text.length < 2) {
        return 0;
    }
    const uint8_t lead = (uint8_t)text.data[0];
    const uint8_t trail = (uint8_t)text.data[1];
    if (lead < pairs->first_lead || lead > pairs->last_lead || trail < pairs->first_trail ||
        trail > pairs->last_trail) {
        return 0;
    }
    const int columns = pairs->last_trail - pairs->first_trail + 1;
    return pairs->cells[((lead - pairs->first_lead) * columns) + (trail - pairs->first_trail)];
}

bool codepage_take(const CodePage *page, Str *rest, uint32_t *codepoint)
{
    if (!rest->length) {
        return false;
    }
    const uint8_t first = (uint8_t)rest->data[0];
    if (first <= ASCII_LAST || page->number == UTF8_NUMBER) {
        return utf8_take(rest, codepoint);
    }
    size_t length = 1;
    uint32_t found = page->singles[first - (ASCII_LAST + 1)];
    if (!found && first == SINGLE_SHIFT && page->shifted_pairs.cells) {
        length = 3;
        found = pair_at_start(&page->shifted_pairs, str_skip(*rest, 1));
    } else if (!found) {
        length = 2;
        found = pair_at_start(&page->pairs, *rest);
    }
    if (!found) {
        return false;
    }
    *codepoint = found;
    *rest = str_skip(*rest, length);
    return true;
}

bool codepage_character(const CodePage *page, uint32_t code, uint32_t *codepoint)
{
    const char bytes[] = {(char)(code >> 24), (char)(code >> 16), (char)(code >> 8), (char)code};
    Str rest = {bytes, sizeof bytes};
    while (rest.length > 1 && rest.data[0] == '\0') {
        rest = str_skip(rest, 1);
    }
    return codepage_take(page, &rest, codepoint) && !rest.length;
}

size_t codepage_decode(const CodePage *page, Str text, Buf *out)
{
    Str rest = text;
    uint32_t codepoint = 0;
    while (codepage_take(page, &rest, &codepoint)) {
        utf8_add(out, codepoint);
    }
    return text.length - rest.length;
}

bool codepage_encode(const CodePage *page, uint32_t codepoint, Buf *out)
{
    if (codepoint <= ASCII_LAST || page->number == UTF8_NUMBER) {
        utf8_add(out, codepoint);
        return true;
    }
    const uint32_t last = page->pairs.cells ? UINT16_MAX : UINT8_MAX;
    for (uint32_t code = ASCII_LAST + 1; code <= last; code++) {
        uint32_t found = 0;
        if (codepage_character(page, code, &found) && found == codepoint) {
            if (code > UINT8_MAX) {
                buf_byte(out, code >> 8);
            }
            buf_byte(out, code & UINT8_MAX);
            return true;
        }
    }
    return false;
}
