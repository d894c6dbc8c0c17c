#include "syntax/json_tree.h"

#include "base/bounds.h"
#include "base/integer.h"
#include "syntax/json.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Job *job;
    Arena *arena;
    const Source *source;
    const char *at, *end;
    VEC(JsonNode) nodes;
} JsonParser;

/* NUL at the end. */
static inline char peek(const JsonParser *parser)
{
    if (parser->at == parser->end) {
        return '\0';
    }
    return *parser->at;
}

static Span here(const JsonParser *parser)
{
    return (Span){parser->source, {parser->at, parser->at < parser->end ? 1 : 0}};
}

static bool expected(const JsonParser *parser, const char *what)
{
    Diag *diag = diag_add(parser->job, RULE_DAMAGED_FILE, here(parser),
                          "this is not valid JSON: %s is expected", what);
    if (parser->at == parser->end) {
        diag->help = "the file was cut short: restore it from its source";
    } else if (peek(parser) == '/') {
        diag->help = "JSON has no comments: remove this one";
    } else if (byte_in(peek(parser), "]}")) {
        diag->help = "look for a comma too many, or a bracket that does not match";
    }
    return false;
}

static inline bool take(JsonParser *parser, char byte)
{
    if (peek(parser) != byte) {
        return false;
    }
    parser->at++;
    return true;
}

static inline void skip_blanks(JsonParser *parser)
{
    const char *at = parser->at;
    while (at < parser->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) {
        at++;
    }
    parser->at = at;
}

static bool take_escape(JsonParser *parser)
{
    if (!take(parser, 'u')) {
        return (byte_in(peek(parser), "\"\\/bfnrt") && take(parser, peek(parser))) ||
               expected(parser, "an escape like \\\\ or \\n");
    }
    for (int digits = 0; digits < 4; digits++) {
        if (!byte_in(peek(parser), "0123456789abcdefABCDEF")) {
            return expected(parser, "a hexadecimal digit");
        }
        parser->at++;
    }
    return true;
}

/* After the opening quote. */
static inline bool take_string(JsonParser *parser)
{
    for (;;) {
        const char *at = parser->at;
        while (at < parser->end && *at != '"' && *at != '\\' && (uint8_t)*at >= ' ') {
            at++;
        }
        parser->at = at;
        if (!take(parser, '\\')) {
            return take(parser, '"') || expected(parser, "a closing quote");
        }
        if (!take_escape(parser)) {
            return false;
        }
    }
}

static inline bool take_digits(JsonParser *parser)
{
    const char *start = parser->at;
    const char *at = start;
    while (at < parser->end && *at >= '0' && *at <= '9') {
        at++;
    }
    parser->at = at;
    return at > start || expected(parser, "a digit");
}

static inline bool take_number(JsonParser *parser)
{
    take(parser, '-');
    if (!take(parser, '0') && !take_digits(parser)) {
        return false;
    }
    if (take(parser, '.') && !take_digits(parser)) {
        return false;
    }
    if (!take(parser, 'e') && !take(parser, 'E')) {
        return true;
    }
    if (!take(parser, '-')) {
        take(parser, '+');
    }
    return take_digits(parser);
}

static bool take_word(JsonParser *parser)
{
    static const char *const words[] = {"true", "false", "null"};
    const Str rest = {parser->at, (size_t)(parser->end - parser->at)};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (str_starts_with(rest, str_from(words[i]))) {
            parser->at += strlen(words[i]);
            return true;
        }
    }
    return expected(parser, "a value");
}

static inline bool take_key(JsonParser *parser, JsonNode *node)
{
    if (!take(parser, '"')) {
        return expected(parser, "a name in quotes");
    }
    if (!take_string(parser)) {
        return false;
    }
    node->key_length = (uint32_t)(parser->at - node->start - 2);
    skip_blanks(parser);
    if (!take(parser, ':')) {
        return expected(parser, "':'");
    }
    skip_blanks(parser);
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is limited. */
static bool take_items(JsonParser *parser, char close, size_t depth);

static inline bool take_value(JsonParser *parser, size_t depth)
{
    const char first = peek(parser);
    if (first == '-' || (first >= '0' && first <= '9')) {
        return take_number(parser);
    }
    if (take(parser, '"')) {
        return take_string(parser);
    }
    if (take(parser, '{')) {
        return take_items(parser, '}', depth + 1);
    }
    return take(parser, '[') ? take_items(parser, ']', depth + 1) : take_word(parser);
}

static bool make_room(JsonParser *parser)
{
    if (!within_limit(parser->job, here(parser), parser->nodes.count + 1, LIMIT_JSON_VALUES,
                      "JSON values")) {
        return false;
    }
    parser->nodes.items = vec_reserve(parser->arena, parser->nodes.items, parser->nodes.count,
                                      &parser->nodes.capacity, sizeof(JsonNode));
    return true;
}

static inline bool take_node(JsonParser *parser, bool is_member, size_t depth)
{
    const size_t index = parser->nodes.count;
    const bool is_full = index == parser->nodes.capacity || index == LIMIT_JSON_VALUES;
    if (is_full && !make_room(parser)) {
        return false;
    }
    parser->nodes.count++;
    JsonNode node = {.start = parser->at};
    if (is_member && !take_key(parser, &node)) {
        return false;
    }
    const char *value = parser->at;
    if (!take_value(parser, depth)) {
        return false;
    }
    node.value_at = (uint32_t)(value - node.start);
    node.value_length = (uint32_t)(parser->at - value);
    node.size = (uint32_t)(parser->nodes.count - index);
    parser->nodes.items[index] = node;
    return true;
}

/* After the opening bracket. */
static bool take_items(JsonParser *parser, char close, size_t depth)
{
    if (depth > LIMIT_NESTING) {
        return within_limit(parser->job, here(parser), depth, LIMIT_NESTING, "levels of nesting");
    }
    skip_blanks(parser);
    if (take(parser, close)) {
        return true;
    }
    do {
        skip_blanks(parser);
        if (!take_node(parser, close == '}', depth)) {
            return false;
        }
        skip_blanks(parser);
    } while (take(parser, ','));
    return take(parser, close) || expected(parser, "',' or a closing bracket");
}
/* NOLINTEND(misc-no-recursion) */

static const JsonNode *read_root(Job *job, Arena *arena, const Source *source, const char *openings)
{
    const Str text = str_without_prefix(source->bytes, STR(UTF8_BOM));
    JsonParser parser = {.job = job,
                         .arena = arena,
                         .source = source,
                         .at = text.data,
                         .end = text.data + text.length};
    skip_blanks(&parser);
    if (!byte_in(peek(&parser), openings)) {
        expected(&parser, "'{'");
        return NULL;
    }
    if (!take_node(&parser, false, 0)) {
        return NULL;
    }
    skip_blanks(&parser);
    if (parser.at < parser.end) {
        expected(&parser, "the end of the file");
        return NULL;
    }
    return parser.nodes.items;
}

const JsonNode *json_tree_read(Job *job, Arena *arena, const Source *source)
{
    return read_root(job, arena, source, "{");
}

const JsonNode *json_tree_read_any(Job *job, Arena *arena, const Source *source)
{
    return read_root(job, arena, source, "{[");
}

NodeKind node_kind(const JsonNode *node)
{
    switch (node_text(node).data[0]) {
    case 'n':
        return NODE_NULL;
    case 't':
    case 'f':
        return NODE_BOOLEAN;
    case '"':
        return NODE_STRING;
    case '[':
        return NODE_ARRAY;
    case '{':
        return NODE_OBJECT;
    default:
        return NODE_NUMBER;
    }
}

const JsonNode *node_member(const JsonNode *object, const char *key)
{
    const size_t length = strlen(key);
    const JsonNode *found = NULL;
    for (const JsonNode *member = node_first(object); member; member = node_next(object, member)) {
        if (member->key_length == length && member->start[1] == key[0] &&
            str_equal(node_key(member), (Str){key, length})) {
            found = member;
        }
    }
    return found;
}

bool node_decode(Arena *arena, const JsonNode *string, Str *text)
{
    const Str quoted = node_text(string);
    *text = (Str){quoted.data + 1, quoted.length - 2};
    if (str_find_byte(*text, '\\') == text->length) {
        return true;
    }
    json_t *value = json_loadb(quoted.data, quoted.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    if (!value) {
        return false;
    }
    *text = (Str){str_copy(arena, json_str(value)), json_str(value).length};
    json_decref(value);
    return true;
}

Str node_string(Arena *arena, const JsonNode *node)
{
    Str text = STR("");
    if (node_kind(node) == NODE_STRING) {
        node_decode(arena, node, &text);
    }
    return str_slice(text, 0, str_find_byte(text, '\0'));
}

double node_number(const JsonNode *node)
{
    if (node_kind(node) != NODE_NUMBER) {
        return 0;
    }
    const Str text = node_text(node);
    int32_t whole = 0;
    /* A bracket follows, at the latest, so strtod stops inside the file. */
    return plain_integer(text, &whole) ? whole : strtod(text.data, NULL);
}
