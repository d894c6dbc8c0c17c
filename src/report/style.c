#include "report/style.h"

static void add_styled(Text *out, Style style, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void add_styled(Text *out, Style style, const char *format, va_list arguments)
{
    static const char *const codes[] = {
        [STYLE_BOLD] = "\033[1m",      [STYLE_RED] = "\033[1;31m",  [STYLE_GREEN] = "\033[1;32m",
        [STYLE_YELLOW] = "\033[1;33m", [STYLE_CYAN] = "\033[1;36m", [STYLE_DIM] = "\033[2m"};
    Arena *arena = out->buf.arena;
    const bool styled = out->coloured && style != STYLE_PLAIN;
    const Str text = str_from(str_vformat(arena, format, arguments));
    /* CI services run a line that starts with `::` as a command. Only a path can start so. */
    const Str before = str_trim_end(buf_str(&out->buf), " ");
    const bool starts_line = !before.length || before.data[before.length - 1] == '\n';
    buf_text(&out->buf, styled ? codes[style] : "");
    buf_text(&out->buf,
             starts_line && str_starts_with(str_trim_start(text, " "), STR("::")) ? "./" : "");
    buf_text(&out->buf, utf8_printable(arena, text));
    buf_text(&out->buf, styled ? "\033[0m" : "");
}

void text_add(Text *out, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_styled(out, style, format, arguments);
    va_end(arguments);
}

void text_line(Text *out, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_styled(out, style, format, arguments);
    va_end(arguments);
    text_end_line(out);
}

void text_end_line(Text *out)
{
    buf_byte(&out->buf, '\n');
}

void text_wrap(Text *out, const char *words, size_t indent)
{
    enum { WIDTH = 80 };
    size_t column = indent;
    for (Str rest = str_from(words); rest.length;) {
        const Str word = str_take_word(&rest, " ");
        if (column > indent && column + 1 + word.length > WIDTH) {
            text_end_line(out);
            buf_repeat(&out->buf, ' ', indent);
            column = indent;
        }
        if (column > indent) {
            buf_byte(&out->buf, ' ');
            column++;
        }
        text_add(out, STYLE_PLAIN, "%.*s", STR_ARG(word));
        column += word.length;
    }
    text_end_line(out);
}
