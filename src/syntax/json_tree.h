/* The reader of users' JSON. jansson takes several times as long, and keeps no positions. */
#ifndef FNTC_SYNTAX_JSON_TREE_H
#define FNTC_SYNTAX_JSON_TREE_H

#include "diag/job.h"

/* A value, as its place in the source. Its items follow it in one array. */
typedef struct {
    const char *start;   /* of its name, quote included, if it is a member; else of the value */
    uint32_t key_length; /* without the quotes */
    uint32_t value_at, value_length;
    uint32_t size; /* how many nodes it takes, with all that it holds */
} JsonNode;

typedef enum {
    NODE_NULL,
    NODE_BOOLEAN,
    NODE_NUMBER,
    NODE_STRING,
    NODE_ARRAY,
    NODE_OBJECT
} NodeKind;

/* The outermost object, in `arena`. NULL, with a message, for bad syntax or a passed limit. */
const JsonNode *json_tree_read(Job *job, Arena *arena, const Source *source);
/* The same where an array may be outermost too. */
const JsonNode *json_tree_read_any(Job *job, Arena *arena, const Source *source);

/* Here NULL counts as a value that is null, except for node_key. */
NodeKind node_kind(const JsonNode *node);
/* The last member of that name; NULL if there is none. */
const JsonNode *node_member(const JsonNode *object, const char *key);
/* What a string says. False, with the text as it is spelt, if its escapes give no Unicode. */
bool node_decode(Arena *arena, const JsonNode *string, Str *text);
/* The same up to a NUL; empty for any other value. */
Str node_string(Arena *arena, const JsonNode *node);
/* 0 for what is no number. */
double node_number(const JsonNode *node);

/* The value as it is spelt. */
static inline Str node_text(const JsonNode *node)
{
    return node ? (Str){node->start + node->value_at, node->value_length} : STR("null");
}

/* A member's name as it is spelt; empty for an array's item. */
static inline Str node_key(const JsonNode *node)
{
    return (Str){node->start + 1, node->key_length};
}

/* The first item or member, and the one after `item`; NULL at the end. */
static inline const JsonNode *node_first(const JsonNode *node)
{
    return node && node->size > 1 ? node + 1 : NULL;
}

static inline const JsonNode *node_next(const JsonNode *node, const JsonNode *item)
{
    return item + item->size < node + node->size ? item + item->size : NULL;
}

#endif
