#include "syntax/lex.h"

#include "base/buf.h"

/* A semicolon after a blank starts a comment anywhere, even inside quotes. */
static bool comment_starts(Str text, size_t at)
{
    return text.data[at] == ';' && at > 0 && byte_in(text.data[at - 1], PGE_BLANKS);
}

/* Where one of `marks` stands; the length if a comment or the end comes first. */
static size_t find_mark(Str text, const char *marks)
{
    for (size_t at = 0; at < text.length && !comment_starts(text, at); at++) {
        if (byte_in(text.data[at], marks)) {
            return at;
        }
    }
    return text.length;
}

/* Every quote toggles, the escaped ones too. */
static size_t value_length(Str text)
{
    bool quoted = false;
    size_t at = 0;
    for (; at < text.length && !comment_starts(text, at) && (quoted || text.data[at] != ';');
         at++) {
        if (text.data[at] == '"') {
            quoted = !quoted;
        }
    }
    return at;
}

Str pge_unquoted(Str raw)
{
    if (raw.length > 1 && raw.data[0] == '"') {
        return str_slice(raw, 1, raw.length - (raw.data[raw.length - 1] == '"' ? 2 : 1));
    }
    return raw;
}

static const char escape_letters[] = "nrt";
static const char escaped_bytes[] = "\n\r\t";

static char translate(char byte, const char *from, const char *to)
{
    const size_t at = str_find_byte(str_from(from), byte);
    return (char)(from[at] ? to[at] : byte);
}

static Str unescape(Arena *arena, Str text)
{
    if (str_find_byte(text, '\\') == text.length) {
        return text;
    }
    char *out = arena_alloc_raw(arena, text.length);
    size_t length = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (text.data[at] != '\\') {
            out[length++] = text.data[at];
        } else if (++at < text.length) {
            out[length++] = translate(text.data[at], escape_letters, escaped_bytes);
        }
    }
    return (Str){out, length};
}

static void lex_setting(Arena *arena, IniLine *line, size_t mark)
{
    const Str after = str_trim_start(str_skip(line->text, mark + 1), PGE_BLANKS);
    const size_t length = value_length(after);
    line->kind = INI_CONTENT;
    line->key = str_trim_end(str_slice(line->text, 0, mark), PGE_BLANKS);
    line->raw = str_trim_end(str_slice(after, 0, length), PGE_BLANKS);
    line->value = unescape(arena, pge_unquoted(line->raw));
    line->comment = str_skip(after, length);
    line->text.length -= line->comment.length;
    line->text = str_trim_end(line->text, PGE_BLANKS);
}

bool lex_pge(Arena *arena, Str *rest, IniLine *line)
{
    const Str whole = take_line(rest);
    const Str text = str_trim(str_slice(whole, 0, str_find_byte(whole, '\0')), PGE_BLANKS);
    *line = (IniLine){.kind = INI_BROKEN, .whole = whole, .text = text};
    if (!text.length || byte_in(text.data[0], ";#")) {
        *line = (IniLine){
            .kind = INI_BLANK, .whole = whole, .text = str_slice(text, 0, 0), .comment = text};
        return whole.length > 0;
    }
    const bool is_section = text.data[0] == '[';
    const size_t mark = find_mark(text, is_section ? "]" : "=:");
    if (mark < text.length && is_section) {
        line->kind = INI_SECTION;
        line->key = str_slice(text, 1, mark - 1);
    } else if (mark < text.length) {
        lex_setting(arena, line, mark);
    }
    return true;
}

const char *pge_spell(Arena *arena, Str value)
{
    /* An escaped quote at the front turns the rest "inside", which outer quotes would undo. */
    const char *quote = str_starts_with(value, STR("\"")) ? "" : "\"";
    Buf out = {.arena = arena};
    buf_text(&out, "=");
    buf_text(&out, quote);
    for (size_t at = 0; at < value.length; at++) {
        const char byte = value.data[at];
        if (byte_in(byte, "\\\"\n\r\t") || comment_starts(value, at)) {
            buf_byte(&out, '\\');
        }
        buf_byte(&out, (uint8_t)translate(byte, escaped_bytes, escape_letters));
    }
    buf_text(&out, quote);
    Str spelt = buf_str(&out);
    IniLine line;
    lex_pge(arena, &spelt, &line);
    return str_equal(line.value, value) ? buf_cstr(&out) + 1 : NULL;
}
