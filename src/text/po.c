/* The msgstr strings of a gettext .po file. */
#include "base/buf.h"
#include "text/tally.h"

#define BLANKS " \t\r"

static Str unescaped(Arena *arena, Str text)
{
    Buf out = {.arena = arena};
    while (text.length) {
        buf_add(&out, str_split(&text, '\\'));
        const bool hex = str_starts_with(text, STR("x"));
        const Str code = str_slice(text, hex, hex ? 2 : 3);
        Str digits = code;
        uint32_t byte = 0;
        if (str_take_digits(&digits, hex ? 16 : 8, &byte)) {
            buf_byte(&out, byte);
            text = str_skip(text, hex + code.length - digits.length);
        } else if (text.length) {
            /* These stand for control codes, which no font is asked to draw. */
            buf_byte(&out, byte_in(text.data[0], "abfnrtv") ? ' ' : (uint8_t)text.data[0]);
            text = str_skip(text, 1);
        }
    }
    return buf_str(&out);
}

bool po_read(Job *job, const Source *source, Translations *translations)
{
    Translation *translation = tally_start(job, source, STR(""), translations);
    Str keyword = STR("");
    bool is_header = true; /* the entry with an empty msgid describes the file */
    const char *ends = str_contains(source->bytes, "\n") ? "\n" : "\r";
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM)); rest.length;) {
        const Str line = str_trim(str_take_word(&rest, ends), BLANKS);
        if (!line.length || line.data[0] == '#') {
            continue;
        }
        const Str quoted = str_skip(line, str_find_byte(line, '"'));
        const Str word = str_trim(str_slice(line, 0, line.length - quoted.length), BLANKS);
        if (quoted.length < 2 || quoted.data[quoted.length - 1] != '"' ||
            (word.length && !str_starts_with(word, STR("msg")))) {
            diag_help(diag_add(job, RULE_DAMAGED_FILE, (Span){source, line},
                               "this line is no comment, and no keyword with a quoted string"),
                      "check the file with msgfmt --check");
            return false;
        }
        const Str text = str_slice(quoted, 1, quoted.length - 2);
        keyword = word.length ? word : keyword;
        if (str_is(keyword, "msgid")) {
            is_header = (is_header || word.length) && !text.length;
        } else if (str_starts_with(keyword, STR("msgstr")) && !is_header &&
                   !tally_decoded(job, translation,
                                  str_contains(text, "\\") ? unescaped(job->arena, text) : text,
                                  text)) {
            return false;
        }
    }
    return true;
}
