/* Terminal colours. Reports are built in a Buf; only the command line prints them. */
#ifndef FNTC_REPORT_STYLE_H
#define FNTC_REPORT_STYLE_H

#include "base/unicode.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_CYAN,
    STYLE_DIM
} Style;

typedef struct {
    Buf buf;
    bool coloured, is_terminal;
} Text;

/* Whatever the arguments hold comes out as printable text on one line. */
void text_add(Text *out, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same, and ends the line. */
void text_line(Text *out, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void text_end_line(Text *out);
/* Fills lines up to column 80, where the first is already `indent` columns in. Ends the last. */
void text_wrap(Text *out, const char *words, size_t indent);

#endif
