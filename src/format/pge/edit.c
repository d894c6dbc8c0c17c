#include "format/pge/edit.h"

#include "base/buf.h"

typedef struct {
    IniLine setting;
    Str last_line; /* of the section, that is not blank; NULL if there is no such section */
} SettingSearch;

static SettingSearch search(Arena *arena, Str text, const char *section, const char *key)
{
    SettingSearch found = {0};
    bool is_inside = false;
    IniLine line;
    for (Str rest = str_without_prefix(text, STR(UTF8_BOM)); lex_pge(arena, &rest, &line);) {
        if (line.kind == INI_SECTION) {
            is_inside = str_is(line.key, section);
        }
        if (is_inside && line.kind != INI_BLANK) {
            found.last_line = line.whole;
        }
        if (is_inside && line.kind == INI_CONTENT && str_is_nocase(line.key, key)) {
            found.setting = line;
        }
    }
    return found;
}

IniLine pge_setting(Arena *arena, Str text, const char *section, const char *key)
{
    return search(arena, text, section, key).setting;
}

Str pge_with_setting(Arena *arena, Str text, const char *section, const char *key,
                     const char *value)
{
    const SettingSearch found = search(arena, text, section, key);
    Buf out = {.arena = arena};
    if (found.setting.whole.data) {
        const size_t start = (size_t)(found.setting.raw.data - text.data);
        buf_add(&out, str_slice(text, 0, start));
        buf_text(&out, value);
        buf_add(&out, str_skip(text, start + found.setting.raw.length));
        return buf_str(&out);
    }
    const char *line_end = str_contains(text, "\r\n") ? "\r\n" : "\n";
    const Str last = found.last_line;
    const size_t at = last.data ? (size_t)(last.data - text.data) + last.length : text.length;
    buf_add(&out, str_slice(text, 0, at));
    if (at && text.data[at - 1] != '\n') {
        buf_text(&out, line_end);
    }
    if (!last.data) {
        buf_printf(&out, "%s[%s]%s", at ? line_end : "", section, line_end);
    }
    buf_printf(&out, "%s = %s%s", key, value, line_end);
    buf_add(&out, str_skip(text, at));
    return buf_str(&out);
}
