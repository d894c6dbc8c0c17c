#include "syntax/json.h"

#include "base/bounds.h"
#include "base/unicode.h"

#include <stdlib.h>

#define BLANKS " \t\r\n"

/* `text` starts with a quote. */
static size_t string_length(Str text)
{
    size_t at = 1;
    while (at < text.length && text.data[at] != '"') {
        at += text.data[at] == '\\' ? 2 : 1;
    }
    return MIN(at + 1, text.length);
}

/* jansson builds the whole tree before anything could be counted in it. */
static bool shape_within_limits(Job *job, const Source *source)
{
    const Str text = source->bytes;
    size_t depth = 0;
    size_t values = 0;
    for (size_t at = 0; at < text.length; at++) {
        const char byte = text.data[at];
        if (byte == '"') {
            at += string_length(str_skip(text, at)) - 1;
        } else if (byte == '[' || byte == '{') {
            values += 2;
            if (++depth > LIMIT_NESTING) {
                return within_limit(job, span_at(source, at), depth, LIMIT_NESTING,
                                    "levels of nesting");
            }
        } else if (byte == ',') {
            values++;
        } else if (depth && (byte == ']' || byte == '}')) {
            depth--;
        }
    }
    return within_limit(job, span_file(source), values, LIMIT_JSON_VALUES, "JSON values");
}

json_t *json_parse(Job *job, const Source *source)
{
    if (!shape_within_limits(job, source)) {
        return NULL;
    }
    const Str text = str_trim_start(str_without_prefix(source->bytes, STR(UTF8_BOM)), BLANKS);
    json_error_t error;
    json_t *tree = json_loadb(text.data, text.length, JSON_ALLOW_NUL, &error);
    if (!tree) {
        const Span at = {source, str_slice(text, (size_t)MAX(error.position - 1, 0), 1)};
        diag_add(job, RULE_DAMAGED_FILE, at, "this is not valid JSON: %s", error.text);
    }
    return tree;
}

Str json_str(const json_t *value)
{
    return json_is_string(value) ? (Str){json_string_value(value), json_string_length(value)}
                                 : STR("");
}

json_t *json_text(Arena *arena, const char *text)
{
    return allocated(json_string(utf8_clean(arena, str_from(text))));
}

const char *json_quote(Arena *arena, const char *text)
{
    return json_render(arena, json_text(arena, text), JSON_ENCODE_ANY);
}

const char *json_render(Arena *arena, json_t *value, size_t flags)
{
    char *dumped = allocated(json_dumps(value, flags));
    const char *text = str_copy(arena, str_from(dumped));
    free(dumped);
    json_decref(value);
    return text;
}

void json_scan_strings(Str text, JsonStringVisitor *visit, void *context)
{
    for (text = str_skip(text, str_find_byte(text, '"')); text.length;
         text = str_skip(text, str_find_byte(text, '"'))) {
        const Str quoted = str_slice(text, 0, string_length(text));
        text = str_trim_start(str_skip(text, quoted.length), BLANKS);
        visit(context, quoted, str_starts_with(text, STR(":")));
    }
}
