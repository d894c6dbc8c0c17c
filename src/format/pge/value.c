/* The traps in the way PGE engines cut and unescape a value. */
#include "format/pge/document.h"

#include "syntax/lookalike.h"

#include <ctype.h>

typedef struct {
    Str stray_backslash, stray_quote; /* the first of each; NULL if none */
    bool unclosed;
} Traps;

/* In a name or a path, even \t and \n were not meant as escapes. */
static Traps find_traps(Str raw, const char *escapes)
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
                                                      !byte_in(inner.data[at], escapes));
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

/* The `#` or `//` that follows a closed quote or, in a setting, a number. NULL if none. */
static Str false_comment_mark(Str raw, bool is_entry)
{
    size_t end = 0;
    if (str_starts_with(raw, STR("\"")) && !str_starts_with(raw, STR("\"\""))) {
        for (end = 1; end < raw.length && raw.data[end] != '"';) {
            end += raw.data[end] == '\\' ? 2 : 1;
        }
        end++;
    } else if (!is_entry) {
        end = raw.length - str_trim_start(raw, "-0123456789").length;
    }
    const Str after = str_skip(raw, end);
    const Str rest = str_trim_start(after, PGE_BLANKS);
    const Str mark = str_starts_with(rest, STR("#")) ? STR("#") : STR("//");
    const bool follows_value_and_blank = end > 0 && rest.length < after.length;
    return follows_value_and_blank && str_starts_with(rest, mark) ? str_slice(rest, 0, mark.length)
                                                                  : (Str){0};
}

bool value_has_other_fault(const IniLine *line)
{
    return false_comment_mark(line->raw, false).data || false_blank_around(line->raw).data;
}

static bool check_escapes(Job *job, const Source *source, const IniLine *line, bool is_entry)
{
    if (str_find_any(pge_unquoted(line->raw), "\\\"") + 2 == line->raw.length &&
        line->raw.data[0] == '"') {
        return false;
    }
    const Traps traps = find_traps(line->raw, is_entry ? "nrt" : "");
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

bool value_check(Reader *reader, const Source *source, const IniLine *line, bool is_entry)
{
    Job *job = reader->job;
    const Span mark = {source, false_comment_mark(line->raw, is_entry)};
    if (mark.text.data) {
        Diag *diag = diag_add(job, RULE_INLINE_COMMENT, mark,
                              "'%.*s' starts no comment here: the engine reads the value as '%.*s'",
                              STR_ARG(mark.text), STR_ARG(line->value));
        diag_fix(diag_help(diag, "start the comment with ';'"), mark, ";");
        reader_note_misread(reader, diag);
        /* A number ends at the blank, and an entry after its second padding. */
        const Str value = str_slice(line->value, 0, str_find(line->value, STR("\" ")));
        if (is_entry ? utf8_count(value) >= 3 : line->raw.data[0] != '"') {
            diag->severity = SEVERITY_WARNING;
        }
        return true;
    }
    const Diag *lookalike = report_lookalike(job, source, line, is_entry);
    if (lookalike) {
        reader_note_misread(reader, lookalike);
        return true;
    }
    return check_escapes(job, source, line, is_entry);
}
