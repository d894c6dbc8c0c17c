#include "text/phrase.h"

#include "base/unicode.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LONGEST_PLACEHOLDER = 40 };

bool character_needs_no_glyph(uint32_t codepoint)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    return codepoint == ' ' || codepoint == '\t' || codepoint == '\r' || codepoint == '\n' ||
           codepoint == BYTE_ORDER_MARK;
}

/* The bytes at the start of `text` that are not drawn. */
static size_t percent_length(Str text)
{
    Str rest = str_skip(text, 1);
    if (str_starts_with(rest, STR("("))) {
        rest = str_skip(rest, str_find_byte(rest, ')') + 1);
    }
    rest = str_trim_start(str_trim_start(rest, DIGITS "$+-#."), "l");
    if (!rest.length || !byte_in(rest.data[0], LETTERS)) {
        return 0;
    }
    return text.length - rest.length + 1;
}

static size_t braces_length(Str text, uint32_t markup)
{
    const char *inside = markup & MARKUP_NAMES ? DIGITS LETTERS "_.:!" : DIGITS;
    const Str rest = str_trim_start(str_skip(text, 1), inside);
    const size_t length = text.length - rest.length + 1;
    const bool may_be_empty = markup & MARKUP_NAMES;
    return str_starts_with(rest, STR("}")) && (length > 2 || may_be_empty) ? length : 0;
}

static size_t markup_length(Str text, uint32_t markup)
{
    if (text.data[0] != '\\' && text.data[0] != '%' && text.data[0] != '{') {
        return 0;
    }
    text = str_slice(text, 0, LONGEST_PLACEHOLDER);
    if (markup & MARKUP_BREAKS && str_starts_with(text, STR("\\n"))) {
        return 2;
    }
    if (markup & MARKUP_PERCENT && text.data[0] == '%') {
        return percent_length(text);
    }
    if (markup & (MARKUP_NUMBERS | MARKUP_NAMES) && text.data[0] == '{') {
        return braces_length(text, markup);
    }
    return 0;
}

PhraseCursor phrase_start(const Phrase *phrase)
{
    return (PhraseCursor){.phrase = phrase, .rest = phrase->text, .at = phrase->at};
}

static void take_character(PhraseCursor *cursor)
{
    const Phrase *phrase = cursor->phrase;
    const Str before = cursor->rest;
    cursor->is_valid = utf8_take(&cursor->rest, &cursor->codepoint);
    if (!cursor->is_valid) {
        cursor->codepoint = utf8_take_any(&cursor->rest);
    }
    if (phrase->text.data == phrase->at.text.data) {
        cursor->at.text = (Str){before.data, before.length - cursor->rest.length};
    }
    if (phrase->markup & MARKUP_PERCENT && cursor->codepoint == '%') {
        cursor->rest = str_without_prefix(cursor->rest, STR("%"));
    }
    if (phrase->is_capitalised && unicode_is_lower(cursor->codepoint)) {
        cursor->codepoint = unicode_other_case(cursor->codepoint);
    }
}

bool phrase_next(PhraseCursor *cursor)
{
    while (cursor->rest.length) {
        const size_t hidden = markup_length(cursor->rest, cursor->phrase->markup);
        if (hidden) {
            cursor->rest = str_skip(cursor->rest, hidden);
            continue;
        }
        take_character(cursor);
        if (!character_needs_no_glyph(cursor->codepoint)) {
            return true;
        }
    }
    return false;
}

static void add_stand_in(Buf *out, Str markup)
{
    if (markup.data[0] == '\\') {
        buf_byte(out, '\n');
    } else if (markup.data[0] == '%' && byte_in(markup.data[markup.length - 1], "di")) {
        buf_byte(out, '1');
    }
}

Str phrase_as_drawn(Arena *arena, const Phrase *phrase)
{
    if (!phrase->is_capitalised && str_find_any(phrase->text, "\\%{") == phrase->text.length) {
        return phrase->text;
    }
    Buf out = {.arena = arena};
    for (PhraseCursor cursor = phrase_start(phrase); cursor.rest.length;) {
        const size_t hidden = markup_length(cursor.rest, phrase->markup);
        if (hidden) {
            add_stand_in(&out, str_slice(cursor.rest, 0, hidden));
            cursor.rest = str_skip(cursor.rest, hidden);
        } else {
            take_character(&cursor);
            utf8_add(&out, cursor.codepoint);
        }
    }
    return buf_str(&out);
}
