#include "base/json.h"

#include "base/bounds.h"
#include "base/unicode.h"

#include <stdlib.h>

#define BLANKS " \t\r\n"
#define ONE_VALUE (JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK)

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
        } else {
            depth -= depth && (byte == ']' || byte == '}');
            values += byte == ',';
        }
    }
    return within_limit(job, span_file(source), values, LIMIT_JSON_VALUES, "JSON values");
}

typedef struct {
    Job *job;
    const Source *source;
    Str rest;
    const char *const *lists;
    JsonVisitor *visit;
    void *context;
} Walk;

static bool report_syntax(const Walk *walk, size_t offset, const char *fault)
{
    diag_add(walk->job, RULE_DAMAGED_FILE, (Span){walk->source, str_slice(walk->rest, offset, 1)},
             "this is not valid JSON: %s", fault);
    return false;
}

static json_t *take_value(Walk *walk, size_t flags, Span *at)
{
    walk->rest = str_trim_start(walk->rest, BLANKS);
    json_error_t error;
    json_t *value = json_loadb(walk->rest.data, walk->rest.length, flags | JSON_ALLOW_NUL, &error);
    if (!value) {
        report_syntax(walk, (size_t)MAX(error.position - 1, 0), error.text);
        return NULL;
    }
    *at = (Span){walk->source, str_slice(walk->rest, 0, (size_t)error.position)};
    walk->rest = str_skip(walk->rest, at->text.length);
    return value;
}

json_t *json_parse(Job *job, const Source *source)
{
    Walk walk = {job, source, str_without_prefix(source->bytes, STR(UTF8_BOM))};
    return shape_within_limits(job, source) ? take_value(&walk, 0, &(Span){0}) : NULL;
}

static bool take_mark(Walk *walk, char mark)
{
    walk->rest = str_trim_start(walk->rest, BLANKS);
    const bool found = walk->rest.length && walk->rest.data[0] == mark;
    walk->rest = str_skip(walk->rest, found);
    return found;
}

static bool take_key(Walk *walk, const char **key)
{
    Span at;
    json_t *name = take_value(walk, ONE_VALUE, &at);
    if (!name) {
        return false;
    }
    const bool is_string = json_is_string(name);
    *key = str_copy(walk->job->arena, json_str(name));
    json_decref(name);
    return (is_string && take_mark(walk, ':')) ||
           report_syntax(walk, 0, "a name and ':' are expected");
}

static bool visit_value(Walk *walk, JsonPiece piece)
{
    json_t *value = take_value(walk, ONE_VALUE, &piece.at);
    piece.value = value;
    const bool sound = value && walk->visit(walk->context, &piece);
    json_decref(value);
    return sound;
}

/* Calls `each` for the items of the array or object that was just opened. */
static bool take_items(Walk *walk, char close, Str member,
                       bool (*each)(Walk *walk, JsonPiece piece))
{
    if (take_mark(walk, close)) {
        return true;
    }
    do {
        JsonPiece piece = {.member = member};
        if ((close == '}' && !take_key(walk, &piece.key)) || !each(walk, piece)) {
            return false;
        }
    } while (take_mark(walk, ','));
    return take_mark(walk, close) || report_syntax(walk, 0, "',' or a closing bracket is expected");
}

static bool visit_member(Walk *walk, JsonPiece piece)
{
    const Str member = str_from(piece.key ? piece.key : "");
    for (const char *const *list = walk->lists; *list; list++) {
        if (str_is(member, *list)) {
            const bool is_array = take_mark(walk, '[');
            if (is_array || take_mark(walk, '{')) {
                return take_items(walk, is_array ? ']' : '}', member, visit_value);
            }
        }
    }
    return visit_value(walk, (JsonPiece){.member = member});
}

bool json_read_pieces(Job *job, const Source *source, const char *const *lists, JsonVisitor *visit,
                      void *context)
{
    Walk walk = {job,   source, str_without_prefix(source->bytes, STR(UTF8_BOM)),
                 lists, visit,  context};
    return shape_within_limits(job, source) &&
           (take_mark(&walk, '{') || report_syntax(&walk, 0, "'{' is expected")) &&
           take_items(&walk, '}', STR(""), visit_member) &&
           (!str_trim(walk.rest, BLANKS).length ||
            report_syntax(&walk, 0, "more follows the closing '}'"));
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
