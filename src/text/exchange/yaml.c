/* The values of a YAML file. Which key holds a value does not matter, so no tree is built. */
#include "text/exchange/escapes.h"

#define BLANKS " \t\r\n"

typedef struct {
    TextFile *file;
    Str rest;
    const char *line; /* where the present one starts */
    size_t parent;    /* the column of the latest key or dash */
    size_t brackets;
    bool is_after_plain; /* so a deeper line goes on with that text, whatever it starts with */
} YamlScan;

static bool is_blank_at(Str text, size_t at)
{
    return at >= text.length || byte_in(text.data[at], BLANKS);
}

static size_t indent_of(Str text)
{
    return text.length - str_trim_start(text, " ").length;
}

static void skip_line(YamlScan *scan)
{
    str_split(&scan->rest, '\n');
    scan->line = scan->rest.data;
}

/* After `|` or `>`, the lines that lie deeper than the parent are text as they stand. */
static void take_block(YamlScan *scan)
{
    skip_line(scan);
    const char *start = scan->rest.data;
    while (scan->rest.length) {
        const size_t indent = indent_of(scan->rest);
        if (indent <= scan->parent && !is_blank_at(scan->rest, indent)) {
            break;
        }
        skip_line(scan);
    }
    text_file_add(scan->file, (Str){start, (size_t)(scan->rest.data - start)}, MARKUP_NUMBERS);
}

static Str take_plain(YamlScan *scan)
{
    const Str text = scan->rest;
    size_t end = 1;
    for (; end < text.length && text.data[end] != '\n'; end++) {
        const char byte = text.data[end];
        const bool ends_key = byte == ':' && is_blank_at(text, end + 1);
        const bool starts_comment = byte == '#' && is_blank_at(text, end - 1);
        if (ends_key || starts_comment || (scan->brackets && byte_in(byte, ",]}"))) {
            break;
        }
    }
    scan->rest = str_skip(text, end);
    return str_trim_end(str_slice(text, 0, end), BLANKS);
}

static bool take_scalar(YamlScan *scan, bool is_quoted)
{
    const char first = scan->rest.data[0];
    TextFile *file = scan->file;
    const size_t column = (size_t)(scan->rest.data - scan->line);
    Str text;
    if (!is_quoted) {
        text = take_plain(scan);
    } else if (!(first == '"' ? take_quoted : take_doubly_quoted)(file, &scan->rest, &text)) {
        return false;
    }
    const Str after = str_trim_start(scan->rest, " \t");
    const bool is_key = str_starts_with(after, STR(":"));
    scan->is_after_plain = !is_quoted && !is_key && !scan->brackets;
    if (is_key) {
        scan->rest = str_skip(after, 1);
        scan->parent = column;
    } else if (is_quoted && first == '"') {
        return text_file_add_escaped(file, text, ESCAPES_YAML, MARKUP_NUMBERS);
    } else if (is_quoted) {
        VEC_PUSH(file->job->arena, &file->phrases, phrase_undoubled(file, text, first));
    } else if (!str_is(text, "~") && !str_is(text, "null")) {
        text_file_add(file, text, MARKUP_NUMBERS);
    }
    return true;
}

static bool take_token(YamlScan *scan)
{
    const Str rest = scan->rest;
    const char first = rest.data[0];
    const size_t column = (size_t)(rest.data - scan->line);
    const bool is_marker = str_starts_with(rest, STR("---")) || str_starts_with(rest, STR("..."));
    if (first == '\n' || first == '#' || (first == '%' && !column)) {
        skip_line(scan);
    } else if (byte_in(first, BLANKS)) {
        scan->rest = str_skip(rest, 1);
    } else if (scan->is_after_plain && column > scan->parent) {
        return take_scalar(scan, false);
    } else if ((is_marker && !column) || byte_in(first, "!&*")) {
        scan->rest = str_skip(rest, str_find_any(rest, scan->brackets ? BLANKS ",]}" : BLANKS));
        scan->is_after_plain = false;
    } else if (byte_in(first, "-?:") && is_blank_at(rest, 1)) {
        *scan = (YamlScan){.file = scan->file,
                           .rest = str_skip(rest, 1),
                           .line = scan->line,
                           .parent = column,
                           .brackets = scan->brackets};
    } else if (byte_in(first, "|>")) {
        take_block(scan);
    } else if (byte_in(first, "[{")) {
        scan->brackets++;
        scan->rest = str_skip(rest, 1);
    } else if (scan->brackets && byte_in(first, ",]}")) {
        scan->brackets -= first == ',' ? 0 : 1;
        scan->rest = str_skip(rest, 1);
    } else {
        return take_scalar(scan, byte_in(first, "\"'"));
    }
    return true;
}

bool yaml_read(TextFile *file)
{
    const Str text = str_without_prefix(file->source->bytes, STR(UTF8_BOM));
    for (YamlScan scan = {.file = file, .rest = text, .line = text.data}; scan.rest.length;) {
        if (!take_token(&scan)) {
            return false;
        }
    }
    return true;
}
