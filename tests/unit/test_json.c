#include "support.h"

#include "syntax/json.h"
#include "syntax/json_tree.h"

static const char sample[] =
    "{\"a\": [1, -20, 3.5e-1, 0, {}], \"b\": {\"c\": \"x\\n\\u00e9\\\"\", \"d\": [[], true]},\n"
    "\t\"e\": null, \"f\": false, \"g\": 12345678901, \"h\": \"\"}";

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static bool agree(const JsonNode *node, json_t *value)
{
    size_t count = 0;
    for (const JsonNode *item = node_first(node); item; item = node_next(node, item)) {
        const char *key = str_copy(arena, node_key(item));
        const bool is_comparable = !strchr(key, '\\') && node_member(node, key) == item;
        if (json_is_array(value) && !agree(item, json_array_get(value, count))) {
            return false;
        }
        if (json_is_object(value) && is_comparable && !agree(item, json_object_get(value, key))) {
            return false;
        }
        count++;
    }
    switch (node_kind(node)) {
    case NODE_NULL:
        return json_is_null(value);
    case NODE_BOOLEAN:
        return json_is_boolean(value) && json_is_true(value) == str_is(node_text(node), "true");
    case NODE_NUMBER:
        return json_is_number(value) && json_number_value(value) == node_number(node);
    case NODE_STRING:
        return json_is_string(value) && str_equal(json_str(value), node_string(arena, node));
    case NODE_ARRAY:
        return json_is_array(value) && json_array_size(value) == count;
    default:
        return json_is_object(value) && json_object_size(value) <= count;
    }
}

START_TEST(the_tree_takes_and_refuses_what_jansson_does)
{
    static const char marks[] = "{}[]\":,\\ \n-+.015tn/x";
    size_t taken = 0;
    for (size_t round = 0; round < 5000; round++) {
        char *text = str_copy(arena, str_from(sample));
        const size_t length = strlen(text);
        for (size_t edits = round % 3; edits > 0; edits--) {
            text[random_between(0, (int32_t)length - 1)] =
                marks[random_between(0, sizeof marks - 2)];
        }
        const Source source = {.path = "x", .bytes = {text, round % 7 ? length : round % length}};
        json_t *value = json_loadb(text, source.bytes.length, JSON_DECODE_INT_AS_REAL, NULL);
        const JsonNode *root = json_tree_read(job, arena, &source);
        EXPECT(root ? agree(root, value) : !json_is_object(value), "%.*s", STR_ARG(source.bytes));
        if (root) {
            taken++;
        }
        json_decref(value);
    }
    ck_assert_uint_gt(taken, 1500);
    ck_assert_uint_lt(taken, 3500);
}

TESTS(the_tree_takes_and_refuses_what_jansson_does)
