/* JSON in and out, through jansson. */
#ifndef FNTC_SYNTAX_JSON_H
#define FNTC_SYNTAX_JSON_H

#include "diag/job.h"

#include <jansson.h>

/* NULL, with a message, for bad syntax or a passed limit. The caller releases the tree. */
json_t *json_parse(Job *job, const Source *source);

/* The bytes of a string value; empty for any other. */
Str json_str(const json_t *value);

/* A string value. jansson refuses invalid UTF-8, so that is mended first. */
json_t *json_text(Arena *arena, const char *text);
/* The same in quotes, for output that is written piece by piece. */
const char *json_quote(Arena *arena, const char *text);
/* Takes over `value` and returns its text. */
const char *json_render(Arena *arena, json_t *value, size_t flags);

/* Calls `visit` with the text of each string, quotes included, and whether it is a key. */
typedef void JsonStringVisitor(void *context, Str quoted, bool is_key);
void json_scan_strings(Str text, JsonStringVisitor *visit, void *context);

#endif
