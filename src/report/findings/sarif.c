/* SARIF 2.1.0, with all that GitHub's code scanning requires beyond the standard. */
#include "base/path.h"
#include "base/unicode.h"
#include "base/version.h"
#include "report/findings/findings.h"
#include "report/findings/fingerprints.h"

#include <ctype.h>

/* GitHub rejects a whole file that has more. */
enum { MOST_RESULTS = 25000, LONGEST_DESCRIPTION = 1000 };

static const char *uri_of(Arena *arena, const char *path)
{
    Buf uri = {.arena = arena};
    const Str root = {path, os_root_length(path)};
    if (str_starts_with(root, STR("//"))) {
        buf_text(&uri, "file:");
    } else if (root.length) {
        buf_printf(&uri, "file:///%.*s", STR_ARG(str_trim_start(root, "/")));
        path += root.length;
    }
    for (; *path; path++) {
        const uint8_t byte = (uint8_t)*path;
        if (isalnum(byte) || byte_in(*path, "-._~/")) {
            buf_byte(&uri, byte);
        } else {
            buf_printf(&uri, "%%%02X", byte);
        }
    }
    return buf_cstr(&uri);
}

/* GitHub wants lines and columns even in binary data, so that is put at the file's start. */
static json_t *region_of(const Place *place)
{
    const int line = (int)MAX(place->line, 1);
    const int column = (int)MAX(place->column, 1);
    json_t *region = json_pack("{si si si si}", "startLine", line, "startColumn", column, "endLine",
                               line, "endColumn", MAX((int)place->end_column, column));
    if (!place->line && place->has_offset) {
        json_object_set_new(region, "byteOffset", json_integer((json_int_t)place->offset));
    }
    return region;
}

static json_t *location_of(Arena *arena, const Place *place)
{
    const char *uri = uri_of(arena, path_or_dot(place->file ? place->file : ""));
    return json_pack("{s{s{ss} so}}", "physicalLocation", "artifactLocation", "uri", uri, "region",
                     region_of(place));
}

/* In a SARIF message, square brackets make links and braces make placeholders. */
static void add_escaped(Buf *out, const char *text)
{
    for (; *text; text++) {
        if (byte_in(*text, "[]")) {
            buf_byte(out, '\\');
        } else if (byte_in(*text, "{}")) {
            buf_byte(out, (uint8_t)*text);
        }
        buf_byte(out, (uint8_t)*text);
    }
}

static json_t *message_of(Buf *text)
{
    return json_pack("{so}", "text", json_text(text->arena, buf_cstr(text)));
}

/* GitHub shows neither a byte offset nor a related place, unless the message has them. */
static json_t *result_message(Arena *arena, const Finding *finding)
{
    Buf text = {.arena = arena};
    add_escaped(&text, finding->message);
    if (!finding->at.line && finding->at.has_offset) {
        buf_printf(&text, " (at byte %zu)", finding->at.offset);
    }
    if (finding->related.file) {
        buf_text(&text, "; see [");
        add_escaped(&text, finding->related_message);
        buf_text(&text, "](1)");
    }
    const char *help = finding_help(arena, finding);
    if (help) {
        buf_text(&text, ". Help: ");
        add_escaped(&text, help);
    }
    return message_of(&text);
}

static json_t *result_of(Arena *arena, const Finding *finding, const char *fingerprint)
{
    json_t *result =
        json_pack("{ss si ss so s[o]}", "ruleId", rules[finding->rule].name, "ruleIndex",
                  (int)finding->rule, "level", severity_name(finding->severity), "message",
                  result_message(arena, finding), "locations", location_of(arena, &finding->at));
    if (fingerprint) {
        json_object_set_new(result, "partialFingerprints",
                            json_pack("{ss}", "primaryLocationLineHash", fingerprint));
    }
    if (finding->related.file) {
        Buf text = {.arena = arena};
        add_escaped(&text, finding->related_message);
        json_t *related = location_of(arena, &finding->related);
        json_object_set_new(related, "id", json_integer(1));
        json_object_set_new(related, "message", message_of(&text));
        json_object_set_new(result, "relatedLocations", json_pack("[o]", related));
    }
    return result;
}

static json_t *description_of(Arena *arena, const Rule *rule)
{
    Str explanation = str_slice(str_from(rule->explanation), 0, LONGEST_DESCRIPTION);
    explanation.length = utf8_valid_length(explanation);
    const char *level = severity_name(rule->severity);
    return json_pack("{ss ss s{ss} s{ss} s{ss} s{ss} s{ss}}", "id", rule->name, "name", rule->name,
                     "shortDescription", "text", rule->summary, "fullDescription", "text",
                     str_copy(arena, explanation), "help", "text", rule->remedy,
                     "defaultConfiguration", "level", level, "properties", "problem.severity",
                     rule->severity == SEVERITY_NOTE ? "recommendation" : level);
}

/* The gravest findings that fit, in their order. */
static Findings those_that_fit(Arena *arena, const Findings *all)
{
    size_t room[SEVERITY_ERROR + 1] = {0};
    for (size_t i = 0; i < all->count; i++) {
        room[all->items[i].severity]++;
    }
    size_t left = MOST_RESULTS;
    for (size_t severity = COUNT_OF(room); severity-- > 0;) {
        room[severity] = MIN(room[severity], left);
        left -= room[severity];
    }
    Findings kept = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (room[all->items[i].severity]) {
            room[all->items[i].severity]--;
            VEC_PUSH(arena, &kept, all->items[i]);
        }
    }
    return kept;
}

static json_t *invocations_leaving_out(Arena *arena, size_t count)
{
    const char *text = str_format(
        arena, "%zu findings are left out, as GitHub takes no more than %d", count, MOST_RESULTS);
    return json_pack("[{sb s[{ss s{ss}}]}]", "executionSuccessful", true,
                     "toolExecutionNotifications", "level", "warning", "message", "text", text);
}

void lint_print_sarif(Text *out, const LintView *view)
{
    Arena *arena = out->buf.arena;
    json_t *descriptions = json_array();
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        json_array_append_new(descriptions, description_of(arena, rule));
    }
    const Findings shown = pack_findings(&view->lint->pack, view->least_shown);
    const Findings kept = those_that_fit(arena, &shown);
    const char **fingerprints = fingerprints_of(arena, &kept);
    json_t *results = json_array();
    for (size_t i = 0; i < kept.count; i++) {
        json_array_append_new(results, result_of(arena, &kept.items[i], fingerprints[i]));
    }
    json_t *run = json_pack("{s{s{ss ss so}} ss so}", "tool", "driver", "name", "fntc", "version",
                            FNTC_VERSION, "rules", descriptions, "columnKind", "unicodeCodePoints",
                            "results", results);
    if (kept.count < shown.count) {
        json_object_set_new(run, "invocations",
                            invocations_leaving_out(arena, shown.count - kept.count));
    }
    print_json(out,
               json_pack("{ss ss s[o]}", "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
                         "version", "2.1.0", "runs", run));
}
