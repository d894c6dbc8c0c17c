/* SARIF 2.1.0, which code scanning services take. */
#include "base/version.h"
#include "report/findings.h"

#include <ctype.h>

typedef struct {
    Arena *arena;
    json_t *results;
} Sarif;

static const char *uri_of(Arena *arena, const char *path)
{
    Buf uri = {.arena = arena};
    buf_text(&uri, path[0] == '/' ? "file://" : "");
    for (; *path; path++) {
        const bool plain = isalnum((uint8_t)*path) || byte_in(*path, "-._~/");
        buf_printf(&uri, plain ? "%c" : "%%%02X", (uint8_t)*path);
    }
    return buf_cstr(&uri);
}

static json_t *location_of(Arena *arena, const Place *place)
{
    json_t *physical = json_pack("{s{ss}}", "artifactLocation", "uri",
                                 uri_of(arena, place->file ? place->file : "."));
    if (place->line) {
        json_object_set_new(physical, "region",
                            json_pack("{si si si}", "startLine", (int)place->line, "startColumn",
                                      (int)place->column, "endColumn", (int)place->end_column));
    } else if (place->has_offset) {
        json_object_set_new(physical, "region",
                            json_pack("{sI}", "byteOffset", (json_int_t)place->offset));
    }
    return json_pack("{so}", "physicalLocation", physical);
}

/* In a SARIF message, square brackets make links and braces make placeholders. */
static json_t *message_of(Arena *arena, const char *text, const char *help)
{
    Buf escaped = {.arena = arena};
    for (text = str_format(arena, "%s%s%s", text, help ? ". Help: " : "", help ? help : ""); *text;
         text++) {
        buf_repeat(&escaped, '\\', byte_in(*text, "[]"));
        buf_repeat(&escaped, (uint8_t)*text, byte_in(*text, "{}") ? 2 : 1);
    }
    return json_pack("{so}", "text", json_text(arena, buf_cstr(&escaped)));
}

static void add_result(void *context, const Finding *finding)
{
    const Sarif *sarif = context;
    Arena *arena = sarif->arena;
    json_t *result =
        json_pack("{ss si ss so s[o]}", "ruleId", rules[finding->rule].name, "ruleIndex",
                  (int)finding->rule, "level", severity_name(finding->severity), "message",
                  message_of(arena, finding->message, finding->help), "locations",
                  location_of(arena, &finding->at));
    if (finding->related.file) {
        json_t *related = location_of(arena, &finding->related);
        json_object_set_new(related, "message", message_of(arena, finding->related_message, NULL));
        json_object_set_new(result, "relatedLocations", json_pack("[o]", related));
    }
    json_array_append_new(sarif->results, result);
}

void lint_print_sarif(Text *out, const LintView *view)
{
    json_t *descriptions = json_array();
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        json_array_append_new(descriptions,
                              json_pack("{ss s{ss} s{ss} s{ss} s{ss}}", "id", rule->name,
                                        "shortDescription", "text", rule->summary,
                                        "fullDescription", "text", rule->explanation, "help",
                                        "text", rule->remedy, "defaultConfiguration", "level",
                                        severity_name(rule->severity)));
    }
    Sarif sarif = {out->buf.arena, json_array()};
    lint_each_shown(view, add_result, &sarif);
    print_json(out, json_pack("{ss ss s[{s{s{ss ss so}} ss so}]}", "$schema",
                              "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0",
                              "runs", "tool", "driver", "name", "fntc", "version", FNTC_VERSION,
                              "rules", descriptions, "columnKind", "unicodeCodePoints", "results",
                              sarif.results));
}
