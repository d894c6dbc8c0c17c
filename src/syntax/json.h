/* Writing JSON, through jansson. Users' files are read with json_tree.h. */
#ifndef FNTC_SYNTAX_JSON_H
#define FNTC_SYNTAX_JSON_H

#include "diag/job.h"

#include <jansson.h>

/* The bytes of a string value; empty for any other. */
Str json_str(const json_t *value);

/* A string value, or null for NULL. jansson refuses invalid UTF-8, so that is mended first. */
json_t *json_text(Arena *arena, const char *text);
/* The same in quotes, for output that is written piece by piece. */
const char *json_quote(Arena *arena, const char *text);
json_t *json_texts(Arena *arena, const StringList *strings);
json_t *json_numbers(const uint32_t *numbers, size_t count);
/* Takes over `value` and returns its text. */
const char *json_render(Arena *arena, json_t *value, size_t flags);

#endif
