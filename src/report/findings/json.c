#include "report/findings/findings.h"

#include "base/path.h"

static json_t *number_or_null(bool known, size_t number)
{
    return known ? json_integer((json_int_t)number) : json_null();
}

void place_add_json(Arena *arena, json_t *object, const Place *place)
{
    json_object_set_new(object, "file", json_text(arena, place->file ? place->file : ""));
    json_object_set_new(object, "line", number_or_null(place->line, place->line));
    json_object_set_new(object, "column", number_or_null(place->line, place->column));
}

json_t *remedies_json(Arena *arena, const Advice *advice)
{
    static const char *const actions[] = {
        [REMEDY_ADD] = "add", [REMEDY_DROP] = "drop", [REMEDY_RUN] = "run"};
    const Remedies remedies = advice_remedies(arena, advice);
    json_t *array = json_array();
    for (size_t i = 0; i < remedies.count; i++) {
        const Remedy *remedy = &remedies.items[i];
        json_array_append_new(array, json_pack("{ss so so}", "action", actions[remedy->kind],
                                               "arguments", json_texts(arena, &remedy->arguments),
                                               "asks", json_texts(arena, &remedy->asks)));
    }
    return array;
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
    json_object_set_new(object, "help", json_text(arena, finding_help(arena, finding)));
    json_object_set_new(object, "remedies", remedies_json(arena, &finding->advice));
    json_object_set_new(object, "fixable", json_boolean(finding->fixable));
    if (finding->related.file) {
        json_t *related = json_pack("{so}", "message", json_text(arena, finding->related_message));
        place_add_json(arena, related, &finding->related);
        json_object_set_new(object, "related", related);
    }
    return object;
}

json_t *findings_as_json(Arena *arena, const Findings *findings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < findings->count; i++) {
        json_array_append_new(array, finding_json(arena, &findings->items[i]));
    }
    return array;
}

/* All ASCII, so that no control code in a name reaches a terminal. */
void print_json(Text *out, json_t *tree)
{
    buf_text(&out->buf, json_render(out->buf.arena, tree, JSON_INDENT(2) | JSON_ENSURE_ASCII));
    text_end_line(out);
}

json_t *games_json(Arena *arena, const Games *games)
{
    json_t *array = json_array();
    for (size_t i = 0; i < games->count; i++) {
        const Game *game = games->items[i];
        json_array_append_new(
            array, json_pack("{so ss so so}", "path", json_text(arena, path_or_dot(game->root)),
                             "kind", game->kind, "engine",
                             json_text(arena, game->engine ? game->engine->name : NULL), "main",
                             json_text(arena, game->main)));
    }
    return array;
}

static json_t *summary_json(const LintReport *lint)
{
    const LintCounts counts = lint_counts(lint);
    const struct {
        const char *key;
        size_t count;
    } rows[] = {{"fonts", lint->pack.fonts.count},
                {"errors", counts.by_severity[SEVERITY_ERROR]},
                {"warnings", counts.by_severity[SEVERITY_WARNING]},
                {"notes", counts.by_severity[SEVERITY_NOTE]},
                {"silenced", counts.silenced},
                {"known", lint->baseline.known},
                {"passed_over", lint->passed_over.count}};
    json_t *summary = json_object();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        json_object_set_new(summary, rows[i].key, json_integer((json_int_t)rows[i].count));
    }
    return summary;
}

void lint_print_json(Text *out, const LintView *view)
{
    Arena *arena = out->buf.arena;
    const LintReport *lint = view->lint;
    const Findings all = pack_findings(&lint->pack, SEVERITY_NOTE);
    json_t *report = json_pack("{so so}", "diagnostics", findings_as_json(arena, &all), "summary",
                               summary_json(lint));
    if (lint->games.count) {
        json_object_set_new(report, "games", games_json(arena, &lint->games));
    }
    if (lint->passed_over.count) {
        json_object_set_new(report, "passed_over", json_texts(arena, &lint->passed_over));
    }
    print_json(out, report);
}
