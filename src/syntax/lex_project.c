#include "syntax/lex_project.h"

#define BLANKS " \t\r\n\v\f"

static bool is_comment_or_end(Str rest)
{
    rest = str_trim_start(rest, BLANKS);
    return !rest.length || byte_in(rest.data[0], ";#");
}

static void lex_header(IniLine *line)
{
    const size_t close = str_find_byte(line->text, ']');
    line->key = str_trim(str_slice(line->text, 1, close - 1), BLANKS);
    const bool is_closed =
        close < line->text.length && is_comment_or_end(str_skip(line->text, close + 1));
    if (is_closed && line->key.length) {
        line->kind = INI_SECTION;
    }
}

/* A comment after a value needs a blank before it, so that `a#1` is a name. */
static Str without_comment(Str value)
{
    for (size_t i = 1; i < value.length; i++) {
        if (byte_in(value.data[i], ";#") && byte_in(value.data[i - 1], BLANKS)) {
            return str_slice(value, 0, i);
        }
    }
    return value;
}

static void lex_setting(IniLine *line)
{
    const size_t equals = str_find_byte(line->text, '=');
    line->key = str_trim(str_slice(line->text, 0, equals), BLANKS);
    const bool has_key = line->key.length && str_find_any(line->key, ";#") == line->key.length;
    if (equals == line->text.length || !has_key) {
        return;
    }
    const Str after = str_skip(line->text, equals + 1);
    line->raw = str_trim_start(after, BLANKS);
    if (line->raw.length && byte_in(line->raw.data[0], "\"'")) {
        line->value =
            str_slice(line->raw, 1, str_find_byte(str_skip(line->raw, 1), line->raw.data[0]));
        const size_t length = line->value.length + 2;
        if (length > line->raw.length || !is_comment_or_end(str_skip(line->raw, length))) {
            return;
        }
        line->raw.length = length;
    } else {
        line->value = str_trim(without_comment(after), BLANKS);
        line->raw = line->value;
    }
    line->kind = INI_CONTENT;
}

bool lex_project(Str *rest, IniLine *line)
{
    const Str whole = str_slice(*rest, 0, str_find_any(*rest, "\r\n") + 1);
    *rest = str_skip(*rest, whole.length);
    *line = (IniLine){.kind = INI_BROKEN, .whole = whole, .text = str_trim(whole, BLANKS)};
    if (is_comment_or_end(line->text)) {
        line->kind = INI_BLANK;
    } else if (line->text.data[0] == '[') {
        lex_header(line);
    } else {
        lex_setting(line);
    }
    return whole.length > 0;
}
