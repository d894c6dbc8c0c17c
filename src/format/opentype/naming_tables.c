/* The tables by which a system lists the font and chooses it. */
#include "format/opentype/tables.h"

#include "base/unicode.h"

enum { LONGEST_NAME = 63, LONGEST_AUTHOR = 1000 };

static void add_utf16(Buf *out, const char *text, size_t most_characters)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, FIRST_BEYOND = 0x10000 };
    Str rest = str_from(text);
    for (size_t i = 0; i < most_characters && rest.length; i++) {
        const int32_t code = (int32_t)utf8_take_any(&rest);
        if (code < FIRST_BEYOND) {
            WORDS(out, code);
        } else {
            WORDS(out, HIGH + ((code - FIRST_BEYOND) >> 10), LOW + (code & 0x3FF));
        }
    }
}

/* It takes only some ASCII, and systems tell fonts apart by it, so other letters are spelt out. */
static const char *postscript_name(Arena *arena, const char *name)
{
    Buf out = {.arena = arena};
    for (Str rest = str_from(name); rest.length;) {
        const uint32_t code = utf8_take_any(&rest);
        if (code > ASCII_LAST) {
            buf_printf(&out, "%X", code);
        } else if (unicode_is_letter(code) || unicode_is_digit(code)) {
            buf_byte(&out, code);
        } else {
            buf_byte(&out, '-');
        }
    }
    return buf_cstr(&out);
}

void table_name(Buf *out, const TracedFont *traced)
{
    enum { HEADER_BYTES = 6, RECORD_BYTES = 12, WINDOWS = 3, UNICODE = 1, ENGLISH = 0x409 };
    const Font *font = traced->font;
    const char *postscript = postscript_name(out->arena, font->name);
    /* By their ids. The first is the copyright notice. */
    const char *const names[] = {font->author, font->name,    "Regular", postscript,
                                 font->name,   "Version 1.0", postscript};
    const int32_t first = font->author[0] ? 0 : 1;
    const int32_t count = (int32_t)COUNT_OF(names) - first;
    Buf texts = {.arena = out->arena};
    WORDS(out, 0, count, HEADER_BYTES + count * RECORD_BYTES);
    for (int32_t id = first; id < first + count; id++) {
        const int32_t start = (int32_t)texts.length;
        add_utf16(&texts, names[id], id ? LONGEST_NAME : LONGEST_AUTHOR);
        WORDS(out, WINDOWS, UNICODE, ENGLISH, id, (int32_t)texts.length - start, start);
    }
    buf_add(out, buf_str(&texts));
}

/* Windows offers a font for a script only if it claims that. One letter stands for each. */
static const struct {
    uint32_t letter;
    uint8_t range_bit, code_page_bit;
} scripts[] = {
    {'A', 0, 0},      {0xC9, 1, 0},     {0x141, 2, 1},    {0x11E, 2, 4},
    {0x116, 2, 7},    {0x1A0, 3, 8},    {0x3A9, 7, 3},    {0x416, 9, 2},
    {0x5D0, 11, 5},   {0x627, 13, 6},   {0xE01, 24, 16},  {0x3042, 49, 17},
    {0x30A2, 50, 17}, {0x4EEC, 59, 18}, {0x5011, 59, 20}, {0xAC00, 56, 19},
};

static int32_t mean_advance(const TracedFont *traced)
{
    int64_t sum = 0;
    int64_t count = 0;
    for (size_t i = 0; i < traced->glyphs.count; i++) {
        sum += traced->glyphs.items[i].advance;
        count += traced->glyphs.items[i].advance > 0;
    }
    return round_div(sum * traced->units, MAX(count, 1));
}

static int32_t rise_of(const TracedFont *traced, uint32_t letter)
{
    const Glyph *glyph = bank_find(&traced->characters, letter);
    return glyph ? MAX(traced->font->baseline - glyph->y, 0) * traced->units : 0;
}

void table_os2(Buf *out, const TracedFont *traced)
{
    enum { VERSION = 4, NORMAL_WEIGHT = 400, NORMAL_WIDTH = 5, PANOSE_BYTES = 10 };
    enum { REGULAR = 1 << 6, USE_TYPO_METRICS = 1 << 7 };
    const Font *font = traced->font;
    const Bank *characters = &traced->characters;
    const int32_t units = traced->units;
    const int32_t small = traced->size * units * 2 / 3;
    const int32_t descent = font->line_advance - font->baseline;
    const Rect extent = traced_extent(traced);
    uint32_t ranges[4] = {0};
    uint32_t code_pages = 1; /* without any, Windows takes it for no text font */
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        if (bank_find(characters, scripts[i].letter)) {
            ranges[scripts[i].range_bit / 32] |= 1U << scripts[i].range_bit % 32;
            code_pages |= 1U << scripts[i].code_page_bit;
        }
    }
    WORDS(out, VERSION, mean_advance(traced), NORMAL_WEIGHT, NORMAL_WIDTH);
    WORDS(out, 0);                                 /* it may be embedded */
    WORDS(out, small, small, 0, small / 4);        /* subscripts */
    WORDS(out, small, small, 0, small / 2);        /* superscripts */
    WORDS(out, units, font->baseline / 2 * units); /* the stroke through */
    buf_repeat(out, 0, 2 + PANOSE_BYTES);          /* no class */
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        buf_be32(out, ranges[i]);
    }
    buf_text(out, "    "); /* no vendor */
    WORDS(out, REGULAR | USE_TYPO_METRICS, (int32_t)characters->glyphs[0].codepoint,
          (int32_t)MIN(characters->glyphs[characters->count - 1].codepoint, UINT16_MAX));
    WORDS(out, font->baseline * units, -descent * units, 0);
    /* Windows cuts off what lies outside these. */
    WORDS(out, MAX(font->baseline, -extent.y) * units,
          MAX(MAX(descent, 0), rect_bottom(extent)) * units);
    buf_be32(out, code_pages);
    buf_be32(out, 0);
    WORDS(out, rise_of(traced, 'x'), rise_of(traced, 'H'));
    WORDS(out, 0, ' ', font->kerning_count ? 2 : 0); /* default, break, longest context */
}

void table_post(Buf *out, const TracedFont *traced)
{
    enum { WITHOUT_NAMES = 3, MEMORY_BYTES = 16 };
    bool is_monospaced = true;
    for (size_t i = 0; i < traced->characters.count; i++) {
        if (traced->characters.glyphs[i].advance != traced->font->space_advance) {
            is_monospaced = false;
        }
    }
    WORDS(out, WITHOUT_NAMES, 0, 0, 0);
    WORDS(out, -traced->units, traced->units); /* the underline */
    buf_be32(out, is_monospaced);
    buf_repeat(out, 0, MEMORY_BYTES);
}
