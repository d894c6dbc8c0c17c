#include "text/exchange/escapes.h"

#include "base/unicode.h"

enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATES = 0x400, ASTRAL = 0x10000 };
enum { NO_BREAK_SPACE = 0xA0 };

static size_t digits_after(char letter, Escapes escapes)
{
    const bool has_long_forms = escapes == ESCAPES_PYTHON || escapes == ESCAPES_YAML;
    if (letter == 'u' || (letter == 'U' && escapes == ESCAPES_APPLE)) {
        return 4;
    }
    if (letter == 'U' && has_long_forms) {
        return 8;
    }
    return letter == 'x' && has_long_forms ? 2 : 0;
}

/* `*rest` starts after a backslash, and stays there on failure. */
static bool take_number(Str *rest, Escapes escapes, uint32_t *value)
{
    const size_t count = rest->length ? digits_after(rest->data[0], escapes) : 0;
    Str digits = str_slice(*rest, 1, count);
    if (digits.length < count || !str_take_digits(&digits, 16, value) || digits.length) {
        return false;
    }
    *rest = str_skip(*rest, 1 + count);
    return true;
}

static bool take_character(Str *rest, Escapes escapes, uint32_t *codepoint)
{
    if (!take_number(rest, escapes, codepoint)) {
        return false;
    }
    Str second = str_skip(*rest, 1);
    uint32_t low = 0;
    const bool may_pair =
        *codepoint - HIGH_SURROGATES < SURROGATES && str_starts_with(*rest, STR("\\"));
    if (may_pair && take_number(&second, escapes, &low) && low - LOW_SURROGATES < SURROGATES) {
        *codepoint = ASTRAL + (*codepoint - HIGH_SURROGATES) * SURROGATES + low - LOW_SURROGATES;
        *rest = second;
    }
    return unicode_is_scalar(*codepoint);
}

static bool take_escape(Str *rest, Escapes escapes, Buf *out)
{
    const char letter = rest->data[0];
    if (digits_after(letter, escapes)) {
        uint32_t codepoint = 0;
        if (!take_character(rest, escapes, &codepoint)) {
            return false;
        }
        utf8_add(out, codepoint);
        return true;
    }
    /* These stand for control codes, which no font is asked to draw. */
    const char *controls = escapes == ESCAPES_YAML ? "0abefnrtvLNP" : "fnrt";
    if (escapes == ESCAPES_YAML && letter == '_') {
        utf8_add(out, NO_BREAK_SPACE);
    } else {
        buf_byte(out, byte_in(letter, controls) ? ' ' : (uint8_t)letter);
    }
    *rest = str_skip(*rest, 1);
    return true;
}

bool phrase_unescape(Job *job, Phrase *phrase, Escapes escapes)
{
    if (!str_contains(phrase->text, "\\")) {
        return true;
    }
    Buf out = {.arena = job->arena};
    for (Str rest = phrase->text; rest.length;) {
        buf_add(&out, str_split(&rest, '\\'));
        if (rest.length && !take_escape(&rest, escapes, &out)) {
            diag_help(diag_add(job, RULE_DAMAGED_FILE, phrase->at,
                               "an escape in this text names no character"),
                      "write a letter like \\u0416, and a backslash as two");
            return false;
        }
    }
    phrase->text = buf_str(&out);
    return true;
}

void text_file_add(TextFile *file, Str text, uint32_t markup)
{
    VEC_PUSH(file->job->arena, &file->phrases,
             (Phrase){.at = {file->source, text}, .text = text, .markup = markup});
}

bool text_file_add_escaped(TextFile *file, Str text, Escapes escapes, uint32_t markup)
{
    text_file_add(file, text, markup);
    return phrase_unescape(file->job, &file->phrases.items[file->phrases.count - 1], escapes);
}

static bool end_quoted(const TextFile *file, Str *rest, size_t end, Str *inside)
{
    if (end >= rest->length) {
        diag_add(file->job, RULE_DAMAGED_FILE, (Span){file->source, str_slice(*rest, 0, 1)},
                 "this quote is never closed");
        return false;
    }
    *inside = str_slice(*rest, 1, end - 1);
    *rest = str_skip(*rest, end + 1);
    return true;
}

bool take_quoted(const TextFile *file, Str *rest, Str *inside)
{
    size_t end = 1;
    while (end < rest->length && rest->data[end] != rest->data[0]) {
        end += rest->data[end] == '\\' ? 2 : 1;
    }
    return end_quoted(file, rest, end, inside);
}

bool take_doubly_quoted(const TextFile *file, Str *rest, Str *inside)
{
    const char quote = rest->data[0];
    size_t end = 1 + str_find_byte(str_skip(*rest, 1), quote);
    while (end + 1 < rest->length && rest->data[end + 1] == quote) {
        end += 2 + str_find_byte(str_skip(*rest, end + 2), quote);
    }
    return end_quoted(file, rest, end, inside);
}

Phrase phrase_undoubled(const TextFile *file, Str inside, char quote)
{
    Phrase phrase = {.at = {file->source, inside}, .text = inside, .markup = MARKUP_NUMBERS};
    if (str_find_byte(inside, quote) == inside.length) {
        return phrase;
    }
    Buf out = {.arena = file->job->arena};
    for (size_t i = 0; i < inside.length; i += inside.data[i] == quote ? 2 : 1) {
        buf_byte(&out, (uint8_t)inside.data[i]);
    }
    phrase.text = buf_str(&out);
    return phrase;
}
