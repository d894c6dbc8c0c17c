/* Ren'Py's scripts: the strings of dialogue, menus and translations. */
#include "base/buf.h"
#include "syntax/words.h"
#include "text/exchange/escapes.h"

/* The strings of these statements name files, or are the originals of a translation. */
static bool shows_no_text(Str line)
{
    const Str first = str_take_word(&line, " \t\r\n\"'");
    return word_is_among(first, "old image play queue voice scene show add") &&
           !str_is(str_take_word(&line, " \t\r\n"), "text");
}

/* Takes out {tags} and [variables]. Doubled, an opening bracket stands for itself. */
static Str without_markup(Arena *arena, Str text)
{
    if (str_find_any(text, "{[") == text.length) {
        return text;
    }
    Buf out = {.arena = arena};
    while (text.length) {
        const char first = text.data[0];
        const bool is_doubled = text.length > 1 && text.data[1] == first;
        if (byte_in(first, "{[") && !is_doubled) {
            str_split(&text, first == '{' ? '}' : ']');
        } else {
            buf_byte(&out, (uint8_t)first);
            text = str_skip(text, byte_in(first, "{[") ? 2 : 1);
        }
    }
    return buf_str(&out);
}

static bool take_string(TextFile *file, Str *rest, bool is_shown)
{
    const Str fence = str_slice(*rest, 0, 3);
    Str text;
    if (str_is(fence, "\"\"\"") || str_is(fence, "'''")) {
        const Str inside = str_skip(*rest, fence.length);
        text = str_slice(inside, 0, str_find(inside, fence));
        *rest = str_skip(inside, text.length + fence.length);
    } else if (!take_quoted(file, rest, &text)) {
        return false;
    }
    if (!is_shown) {
        return true;
    }
    if (!text_file_add_escaped(file, text, ESCAPES_PYTHON, 0)) {
        return false;
    }
    Phrase *phrase = &file->phrases.items[file->phrases.count - 1];
    phrase->text = without_markup(file->job->arena, phrase->text);
    return true;
}

bool renpy_read(TextFile *file)
{
    Str rest = str_without_prefix(file->source->bytes, STR(UTF8_BOM));
    while (rest.length) {
        rest = str_trim_start(rest, " \t\r\n");
        const bool is_shown = !shows_no_text(rest);
        rest = str_skip(rest, str_find_any(rest, "\"'#\n"));
        while (rest.length && byte_in(rest.data[0], "\"'")) {
            if (!take_string(file, &rest, is_shown)) {
                return false;
            }
            rest = str_skip(rest, str_find_any(rest, "\"'#\n"));
        }
        str_split(&rest, '\n');
    }
    return true;
}
