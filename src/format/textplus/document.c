#include "format/textplus/document.h"

#include "base/bounds.h"
#include "format/textplus/textplus.h"

#include <math.h>
#include <stdlib.h>

#define BLANKS " \t\v\f"

typedef struct {
    enum { LINE_NOTHING, LINE_HEADER, LINE_VALUE, LINE_IGNORED } kind;
    Str text;
    TextplusValue value; /* a header's name is its key */
} TextplusLine;

static Str inside(Str text)
{
    return str_slice(text, 1, text.length - 2);
}

static TextplusLine take_line(Str *rest)
{
    const size_t length = str_find_any(*rest, "\r\n");
    const Str text = str_trim(str_slice(*rest, 0, length), BLANKS);
    *rest = str_skip(*rest, length + 1);
    if (!text.length || byte_in(text.data[0], ";#")) {
        return (TextplusLine){.kind = LINE_NOTHING};
    }
    if (text.length > 2 && text.data[0] == '[' && text.data[text.length - 1] == ']') {
        return (TextplusLine){.kind = LINE_HEADER, .text = text, .value.key = inside(text)};
    }
    Str after = text;
    const Str key = str_trim(str_split(&after, '='), BLANKS);
    const Str raw = str_trim(after, BLANKS);
    if (!key.length || !raw.length || str_find_any(key, BLANKS) < key.length) {
        return (TextplusLine){.kind = LINE_IGNORED, .text = text};
    }
    const bool is_quoted =
        raw.length > 1 && byte_in(raw.data[0], "'\"") && raw.data[0] == raw.data[raw.length - 1];
    return (TextplusLine){
        .kind = LINE_VALUE, .text = text, .value = {key, raw, is_quoted ? inside(raw) : raw}};
}

/* A font whose `[main]` is miswritten is still known by its map, and gets its message. */
bool textplus_probe(const Source *head)
{
    if (!str_ends_with_nocase(str_from(head->path), ".ini")) {
        return false;
    }
    bool is_in_main = false;
    for (Str rest = str_without_prefix(head->bytes, STR(UTF8_BOM)); rest.length;) {
        const TextplusLine line = take_line(&rest);
        if (line.kind == LINE_HEADER) {
            is_in_main = str_is(line.value.key, "main");
        }
        const bool is_map = line.kind == LINE_HEADER && str_is_nocase(line.value.key, "glyphmap");
        if (is_map || (is_in_main && line.kind == LINE_VALUE && str_is(line.value.key, "image"))) {
            return true;
        }
    }
    return false;
}

static size_t open_section(TextplusDocument *document, const TextplusLine *line)
{
    Arena *arena = document->reader->job->arena;
    const Str name = line->value.key;
    const size_t index = table_add(&document->section_by_name, name, document->sections.count);
    if (index == document->sections.count) {
        VEC_PUSH(
            arena, &document->sections,
            (TextplusSection){.name = name, .header = line->text, .value_by_key.arena = arena});
    }
    return index;
}

static void set_value(Arena *arena, TextplusSection *section, TextplusValue value)
{
    const size_t index = table_add(&section->value_by_key, value.key, section->values.count);
    if (index == section->values.count) {
        VEC_PUSH(arena, &section->values, value);
    }
    section->values.items[index] = value;
}

static void report_ignored(const TextplusDocument *document, Str line)
{
    const bool is_header = line.data[0] == '[';
    diag_help(diag_add(document->reader->job, RULE_STRAY_LINE, (Span){document->source, line},
                       is_header ? "this is no header to SMBX2, so the keys below it go to the "
                                   "section above"
                                 : "SMBX2 ignores this line"),
              is_header ? "end the line with ]; a comment needs a line of its own"
                        : "write key=value under a header, or start a comment with #");
}

static void check_start(const TextplusDocument *document)
{
    const Str mark = STR(UTF8_BOM);
    const Str bytes = document->source->bytes;
    Str rest = str_skip(bytes, mark.length);
    if (str_starts_with(bytes, mark) && take_line(&rest).kind == LINE_HEADER) {
        const Span at = {document->source, str_slice(bytes, 0, mark.length)};
        Diag *diag = diag_add(document->reader->job, RULE_LUA_ERROR, at,
                              "a byte order mark hides the first header from SMBX2");
        diag_fix(diag_help(diag, "save the file as UTF-8 without BOM"), at, "");
    }
}

static void apply_names(TextplusDocument *document)
{
    Arena *arena = document->reader->job->arena;
    document->section_by_name = (Table){.arena = arena};
    for (size_t i = 0; i < document->sections.count; i++) {
        TextplusSection *section = &document->sections.items[i];
        const TextplusValue *name = textplus_value(section, "name");
        if (name) {
            section->name = textplus_is_number(arena, name) ? STR("") : name->text;
        }
        table_set(&document->section_by_name, section->name, i);
    }
}

TextplusDocument textplus_parse(Reader *reader, const Source *source)
{
    Arena *arena = reader->job->arena;
    TextplusDocument document = {
        .reader = reader, .source = source, .section_by_name.arena = arena};
    check_start(&document);
    size_t section = TABLE_NONE;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM)); rest.length;) {
        const TextplusLine line = take_line(&rest);
        if (line.kind == LINE_HEADER) {
            section = open_section(&document, &line);
        } else if (line.kind == LINE_VALUE && section != TABLE_NONE) {
            set_value(arena, &document.sections.items[section], line.value);
        } else if (line.kind != LINE_NOTHING) {
            report_ignored(&document, line.text);
        }
    }
    apply_names(&document);
    return document;
}

const TextplusSection *textplus_section(const TextplusDocument *document, Str name)
{
    const size_t index = table_get(&document->section_by_name, name);
    return index == TABLE_NONE ? NULL : &document->sections.items[index];
}

const TextplusValue *textplus_value(const TextplusSection *section, const char *key)
{
    const size_t index = section ? table_get(&section->value_by_key, str_from(key)) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : &section->values.items[index];
}

/* Lua's numbers are C's, but for the words for infinity and the like. */
static bool parse_number(Arena *arena, Str text, double *number)
{
    const char *copy = str_copy(arena, text);
    char *end = NULL;
    *number = strtod(copy, &end);
    return text.length && end == copy + text.length && str_find_any(text, "nN") == text.length;
}

bool textplus_is_number(Arena *arena, const TextplusValue *value)
{
    return parse_number(arena, value->raw, &(double){0});
}

/* The comment moves to a line of its own, below. */
static void report_comment(const TextplusDocument *document, Str number, Str rest)
{
    const Source *source = document->source;
    const Span comment = {source, str_trim_start(rest, BLANKS)};
    const Span gap = {source, str_slice(rest, 0, rest.length - comment.text.length)};
    Diag *diag = diag_add(document->reader->job, RULE_LUA_ERROR, comment,
                          "SMBX2 takes the comment for a part of the number %.*s, and stops with a "
                          "Lua error",
                          STR_ARG(number));
    diag_fix(diag_help(diag, "put the comment on a line of its own"), gap,
             str_contains(source->bytes, "\r\n") ? "\r\n" : "\n");
}

int32_t textplus_number(TextplusDocument *document, const TextplusValue *value, int32_t absent)
{
    Job *job = document->reader->job;
    if (!value) {
        return absent;
    }
    const size_t comment = str_find_any(value->text, ";#");
    const Str text = str_trim(str_slice(value->text, 0, comment), BLANKS);
    double number = 0;
    const bool is_number = parse_number(job->arena, text, &number);
    if (!is_number || fabs(number) > LIMIT_METRIC || number != floor(number)) {
        diag_help(diag_add(job, RULE_BAD_METRIC, (Span){document->source, value->raw}, "%.*s %s",
                           STR_ARG(value->key),
                           is_number ? "has a fraction or is too large, so glyphs miss the pixels"
                                     : "is no number, so SMBX2 stops with a Lua error"),
                  "write a whole number");
        document->has_bad_number = true;
        return absent;
    }
    if (comment < value->text.length) {
        const size_t end = (size_t)(text.data - value->text.data) + text.length;
        report_comment(document, text, str_skip(value->text, end));
    }
    return (int32_t)number;
}
