#include "syntax/lex.h"

bool lex_mugen(Str *rest, IniLine *line)
{
    const Str whole = take_line(rest);
    const size_t comment_at = str_find_byte(whole, ';');
    const Str text = str_trim(str_slice(whole, 0, comment_at), MUGEN_BLANKS);
    *line = (IniLine){.kind = text.length ? INI_CONTENT : INI_BLANK,
                      .whole = whole,
                      .text = text,
                      .comment = str_trim_end(str_skip(whole, comment_at), MUGEN_BLANKS)};
    if (str_starts_with(text, STR("["))) {
        line->kind = text.data[text.length - 1] == ']' ? INI_SECTION : INI_BROKEN;
        line->key = str_slice(text, 1, str_find_byte(text, ']') - 1);
    } else {
        const size_t key_end = str_find_any(text, "= \t");
        line->key = str_slice(text, 0, key_end < text.length ? key_end : 0);
        line->raw = str_trim_start(str_skip(text, str_find_byte(text, '=') + 1), MUGEN_BLANKS);
        line->value = line->raw;
    }
    return whole.length > 0;
}
