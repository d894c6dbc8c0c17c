#include "report/findings.h"

static json_t *number_or_null(bool known, size_t number)
{
    return known ? json_integer((json_int_t)number) : json_null();
}

static json_t *text_or_null(Arena *arena, const char *text)
{
    return text ? json_text(arena, text) : json_null();
}

static void place_add_json(Arena *arena, json_t *object, const Place *place)
{
    json_object_set_new(object, "file", json_text(arena, place->file ? place->file : ""));
    json_object_set_new(object, "line", number_or_null(place->line, place->line));
    json_object_set_new(object, "column", number_or_null(place->line, place->column));
}

json_t *finding_json(Arena *arena, const Finding *finding)
{
    json_t *object = json_pack("{ss ss}", "rule", rules[finding->rule].name, "severity",
                               severity_name(finding->severity));
    place_add_json(arena, object, &finding->at);
    if (finding->at.has_offset && !finding->at.line) {
        json_object_set_new(object, "offset", json_integer((json_int_t)finding->at.offset));
    }
    json_object_set_new(object, "message", json_text(arena, finding->message));
    json_object_set_new(object, "help", text_or_null(arena, finding->help));
    json_object_set_new(object, "fixable", json_boolean(finding->fixable));
    if (finding->related.file) {
        json_t *related = json_pack("{so}", "message", json_text(arena, finding->related_message));
        place_add_json(arena, related, &finding->related);
        json_object_set_new(object, "related", related);
    }
    return object;
}

/* All ASCII, so that no control code in a name reaches a terminal. */
void print_json(Text *out, json_t *tree)
{
    buf_text(&out->buf, json_render(out->buf.arena, tree, JSON_INDENT(2) | JSON_ENSURE_ASCII));
    text_end_line(out);
}

typedef struct {
    Arena *arena;
    json_t *array;
} Collecting;

static void add_finding(void *context, const Finding *finding)
{
    const Collecting *collecting = context;
    json_array_append_new(collecting->array, finding_json(collecting->arena, finding));
}

void lint_print_json(Text *out, const LintView *view)
{
    Collecting collecting = {out->buf.arena, json_array()};
    lint_each_shown(&(LintView){.lint = view->lint}, add_finding, &collecting);
    const LintCounts counts = lint_counts(view->lint);
    print_json(out, json_pack("{so s{sI sI sI sI}}", "diagnostics", collecting.array, "summary",
                              "fonts", (json_int_t)view->lint->pack.fonts.count, "errors",
                              (json_int_t)counts.by_severity[SEVERITY_ERROR], "warnings",
                              (json_int_t)counts.by_severity[SEVERITY_WARNING], "notes",
                              (json_int_t)counts.by_severity[SEVERITY_NOTE]));
}
