#include "truetype/encodings.h"

#include "base/unicode.h"

enum { ROW_FIRST = 0x21, ROW_LENGTH = 94, HIGH_BITS = 0x8080, THIRD_SET = 0x8F0000 };

/* A name matches a font's by its start and its end, since the year between them varies. */
typedef struct FontCodes {
    const char *start, *end;
    bool has_rows;
    const uint32_t *characters; /* 256 of them, or the rows; 0 for none */
} FontCodes;

static const FontCodes tables[] = {
#include "font_codes.inc"
};

static const struct {
    const char *start, *page;
    EncodingKind kind;
    uint32_t page_bits;
} registries[] = {
    {.start = "iso10646", .page = "UTF-8", .kind = ENCODING_AS_IT_IS},
    {.start = "jisx0201", .page = "Shift-JIS", .kind = ENCODING_JIS_ROMAN},
    {.start = "jisx0208", .page = "EUC-JP", .kind = ENCODING_ROWS, .page_bits = HIGH_BITS},
    {.start = "jisc6226", .page = "EUC-JP", .kind = ENCODING_ROWS, .page_bits = HIGH_BITS},
    {.start = "jisx0212",
     .page = "EUC-JP",
     .kind = ENCODING_ROWS,
     .page_bits = THIRD_SET | HIGH_BITS},
    {.start = "gb2312", .page = "GB2312", .kind = ENCODING_ROWS, .page_bits = HIGH_BITS},
    {.start = "ksc5601.1992-3", .page = "Johab", .kind = ENCODING_PAGE},
    {.start = "ksc5601", .page = "CP949", .kind = ENCODING_ROWS, .page_bits = HIGH_BITS},
    {.start = "ksx1001", .page = "CP949", .kind = ENCODING_ROWS, .page_bits = HIGH_BITS},
    {.start = "gbk", .page = "GBK", .kind = ENCODING_PAGE},
    {.start = "gb18030", .page = "GBK", .kind = ENCODING_PAGE},
    {.start = "big5", .page = "Big5", .kind = ENCODING_PAGE},
    {.start = "tis620", .page = "ISO-8859-11", .kind = ENCODING_PAGE},
};

FaceEncoding encoding_named(Arena *arena, const char *name)
{
    const Str lower = str_from(str_lower(arena, str_from(name)));
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (str_starts_with(lower, str_from(tables[i].start)) &&
            str_ends_with_nocase(lower, tables[i].end)) {
            return (FaceEncoding){.kind = ENCODING_TABLE, .table = &tables[i]};
        }
    }
    for (size_t i = 0; i < COUNT_OF(registries); i++) {
        if (str_starts_with(lower, str_from(registries[i].start))) {
            return (FaceEncoding){.kind = registries[i].kind,
                                  .page = codepage_named(str_from(registries[i].page)),
                                  .page_bits = registries[i].page_bits};
        }
    }
    if (str_contains(lower, "fontspecific")) {
        return (FaceEncoding){.kind = ENCODING_AS_IT_IS};
    }
    /* Either half may name the page: "paratype-pt154", "cp1251-0". */
    Str second = lower;
    const Str first = str_split(&second, '-');
    const Str names[] = {lower, first, second};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const CodePage *page = names[i].length ? codepage_named(names[i]) : NULL;
        if (page) {
            return (FaceEncoding){.kind = ENCODING_PAGE, .page = page};
        }
    }
    return (FaceEncoding){.kind = ENCODING_UNKNOWN};
}

/* 0 if there is none. */
static uint32_t table_character(const FontCodes *table, uint32_t code)
{
    if (!table->has_rows) {
        return code <= UINT8_MAX ? table->characters[code] : 0;
    }
    const uint32_t row = (code >> 8 & ASCII_LAST) - ROW_FIRST;
    const uint32_t cell = (code & ASCII_LAST) - ROW_FIRST;
    return row < ROW_LENGTH && cell < ROW_LENGTH ? table->characters[row * ROW_LENGTH + cell] : 0;
}

bool encoding_character(const FaceEncoding *encoding, uint32_t code, uint32_t *codepoint)
{
    enum { YEN_SIGN = 0xA5, OVERLINE = 0x203E };
    *codepoint = code;
    switch (encoding->kind) {
    case ENCODING_UNKNOWN:
        return code <= ASCII_LAST;
    case ENCODING_AS_IT_IS:
        return true;
    case ENCODING_JIS_ROMAN:
        if (code == '\\' || code == '~') {
            *codepoint = code == '~' ? OVERLINE : YEN_SIGN;
            return true;
        }
        return codepage_character(encoding->page, code, codepoint);
    case ENCODING_PAGE:
        return codepage_character(encoding->page, code, codepoint);
    case ENCODING_ROWS:
        return code <= ASCII_LAST ||
               (code > UINT8_MAX &&
                codepage_character(encoding->page, code | encoding->page_bits, codepoint));
    case ENCODING_TABLE:
        if (table_character(encoding->table, code)) {
            *codepoint = table_character(encoding->table, code);
            return true;
        }
        return code <= ASCII_LAST;
    }
    return false;
}
