#include "syntax/lookalike.h"

#include "base/unicode.h"

#define LEFT_QUOTE "\xE2\x80\x9C"
#define RIGHT_QUOTE "\xE2\x80\x9D"

Str false_blank_around(Str text)
{
    /* No-break space, its narrow form, zero-width space, ideographic space, byte order mark. */
    static const char *const blanks[] = {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE3\x80\x80",
                                         UTF8_BOM};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        const Str blank = str_from(blanks[i]);
        if (str_starts_with(text, blank)) {
            return str_slice(text, 0, blank.length);
        }
        if (str_ends_with_nocase(text, blanks[i])) {
            return str_skip(text, text.length - blank.length);
        }
    }
    return (Str){0};
}

const Diag *report_lookalike(Job *job, const Source *source, const IniLine *line, bool any_first)
{
    Str blank = false_blank_around(line->key);
    if (!blank.data && (!any_first || str_contains(line->raw, "\""))) {
        blank = false_blank_around(line->raw);
    }
    if (blank.data) {
        const Span at = {source, blank};
        Diag *diag =
            diag_add(job, RULE_LOOKALIKE, at,
                     "U+%04X is no blank to the engine, which takes it as part of the %s",
                     utf8_take_any(&blank), at.text.data < line->raw.data ? "key" : "value");
        diag_fix(diag_help(diag, "type a plain space"), at, " ");
        if (at.text.data > line->raw.data && byte_in(at.text.data[-1], "0123456789") &&
            byte_in(line->raw.data[0], "-0123456789")) {
            diag->severity = SEVERITY_WARNING;
        }
        return diag;
    }
    const bool curly =
        str_starts_with(line->raw, STR(LEFT_QUOTE)) && str_ends_with_nocase(line->raw, RIGHT_QUOTE);
    if (!curly) {
        return NULL;
    }
    return diag_help(diag_add(job, RULE_LOOKALIKE, (Span){source, line->raw},
                              "the engine takes curly quotes as part of the value"),
                     "remove them, and edit the file with a plain text editor");
}
