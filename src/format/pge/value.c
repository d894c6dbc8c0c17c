/* The traps in the way PGE engines cut and unescape a value. */
#include "format/pge/document.h"

#include <ctype.h>

typedef struct {
    Str stray_backslash, stray_quote; /* the first of each; NULL if none */
    bool unclosed;
} Traps;

static Traps find_traps(Str raw)
{
    const Str inner = pge_unquoted(raw);
    Traps traps = {.unclosed = str_starts_with(raw, STR("\"")) && inner.length + 2 != raw.length};
    for (size_t at = 0; at < inner.length; at++) {
        const Str here = str_slice(inner, at, 1);
        if (inner.data[at] == '"' && !traps.stray_quote.data) {
            traps.stray_quote = here;
        } else if (inner.data[at] == '\\') {
            at++;
            const bool stray = at == inner.length || (isalnum((uint8_t)inner.data[at]) &&
                                                      !byte_in(inner.data[at], "nrt"));
            if (stray && !traps.stray_backslash.data) {
                traps.stray_backslash = here;
            }
        }
    }
    return traps;
}

/* An entry that is one such character and digits can only have meant that character. */
static void offer_escape(Diag *diag, const IniLine *line, bool is_entry)
{
    const Str inner = pge_unquoted(line->raw);
    if (is_entry && inner.data == diag->at.text.data && inner.length <= 3 &&
        !str_trim_start(str_skip(inner, 1), "0123456789").length) {
        diag_fix(diag, (Span){diag->at.source, str_slice(inner, 0, 0)}, "\\");
    }
}

bool value_check(Reader *reader, const Source *source, const IniLine *line, bool is_entry)
{
    if (str_find_any(pge_unquoted(line->raw), "\\\"") + 2 == line->raw.length &&
        line->raw.data[0] == '"') {
        return false;
    }
    Job *job = reader->job;
    const Traps traps = find_traps(line->raw);
    const bool ends_in_escaped_quote = str_ends_with_nocase(line->raw, "\\\"") &&
                                       traps.stray_backslash.data && line->raw.data[0] == '"';
    if ((traps.unclosed || ends_in_escaped_quote) && str_contains(line->comment, "\"")) {
        diag_help(diag_add(job, RULE_VALUE_CUT, (Span){source, str_slice(line->comment, 0, 1)},
                           "the engine takes this ';' as a comment and cuts the value here"),
                  traps.unclosed ? "write it as \\;" : "leave out the outer quotes, as in \\\";2");
        return true;
    }
    if (traps.stray_backslash.data) {
        Diag *diag = diag_add(job, RULE_UNESCAPED_BACKSLASH, (Span){source, traps.stray_backslash},
                              "the engine drops this backslash and reads the value as '%.*s'",
                              STR_ARG(line->value));
        diag->help = is_entry ? "write a backslash as \\\\" : "write \\\\, or / between folders";
        offer_escape(diag, line, is_entry);
        return true;
    }
    if (traps.unclosed) {
        diag_help(diag_add(job, RULE_UNESCAPED_QUOTE, (Span){source, line->raw},
                           "this quote is never closed; the engine reads the value as '%.*s'",
                           STR_ARG(line->value)),
                  "close the value with a quote, and put a space before any comment");
    } else if (traps.stray_quote.data) {
        Diag *diag = diag_add(job, RULE_UNESCAPED_QUOTE, (Span){source, traps.stray_quote},
                              "this quote is not escaped; the engine reads the value as '%.*s'",
                              STR_ARG(line->value));
        diag->help = "write a quote as \\\"";
        offer_escape(diag, line, is_entry);
    }
    return false;
}
