#include "pack/baseline.h"

#include "base/path.h"
#include "syntax/json.h"
#include "syntax/json_tree.h"

#define BASELINE_KEY "fntc-baseline"
enum { BASELINE_FORMAT = 1 };

/* Without links, as far as the path is on disk; the rest may lie in a ZIP, or not be there yet. */
static const char *absolute_folder(Arena *arena, const char *folder)
{
    const char *rest = "";
    const char *real = os_real_path(arena, folder);
    while (!real && strcmp(folder, path_folder(arena, folder)) != 0) {
        rest = path_join(arena, path_name(folder), rest);
        folder = path_folder(arena, folder);
        real = os_real_path(arena, folder);
    }
    return path_join(arena, real ? real : folder, rest);
}

static const char *relative_to(Arena *arena, const char *folder, const char *path)
{
    const char *absolute =
        path_join(arena, absolute_folder(arena, path_folder(arena, path)), path_name(path));
    const char *up = "";
    while (!path_under(folder, absolute) && strcmp(folder, path_folder(arena, folder)) != 0) {
        folder = path_folder(arena, folder);
        up = path_join(arena, up, "..");
    }
    const char *rest = path_under(folder, absolute);
    return rest ? path_join(arena, up, rest) : absolute;
}

/* Findings come file by file, so the last path is remembered. */
typedef struct {
    Arena *arena;
    const char *folder;
    const char *path, *relative;
} Describer;

static KnownFinding describe(Describer *describer, const Finding *finding)
{
    Arena *arena = describer->arena;
    const char *path = finding->at.file ? finding->at.file : "";
    if (!describer->path || strcmp(describer->path, path) != 0) {
        describer->path = path;
        describer->relative =
            utf8_clean(arena, str_from(relative_to(arena, describer->folder, path)));
    }
    const Str line = finding->at.line ? str_trim(str_from(finding->at.excerpt), " ") : STR("");
    return (KnownFinding){.rule = rules[finding->rule].name,
                          .file = describer->relative,
                          .line = str_copy(arena, line),
                          .message = utf8_clean(arena, str_from(finding->message))};
}

static int order_known(const void *left, const void *right)
{
    const KnownFinding *a = left;
    const KnownFinding *b = right;
    const int orders[] = {strcmp(a->file, b->file), strcmp(a->rule, b->rule),
                          strcmp(a->line, b->line)};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i]) {
            return orders[i];
        }
    }
    return strcmp(a->message, b->message);
}

/* One finding on each line and no line numbers, so that the file changes little. */
Str baseline_text(const Pack *pack, const char *path)
{
    Arena *arena = pack->arena;
    Describer describer = {.arena = arena,
                           .folder = absolute_folder(arena, path_folder(arena, path))};
    const Findings all = pack_findings(pack, SEVERITY_WARNING);
    KnownFinding *sorted = NEW_ARRAY(arena, KnownFinding, all.count);
    for (size_t i = 0; i < all.count; i++) {
        sorted[i] = describe(&describer, &all.items[i]);
    }
    sort(sorted, all.count, sizeof(KnownFinding), order_known);
    Buf out = {.arena = arena};
    buf_printf(&out, "{\n  \"" BASELINE_KEY "\": %d,\n  \"findings\": [", BASELINE_FORMAT);
    for (size_t i = 0; i < all.count; i++) {
        const KnownFinding *known = &sorted[i];
        buf_printf(&out, "%s\n    {\"file\": %s, \"rule\": \"%s\", \"text\": %s, \"message\": %s}",
                   i ? "," : "", json_quote(arena, known->file), known->rule,
                   json_quote(arena, known->line), json_quote(arena, known->message));
    }
    buf_text(&out, "\n  ]\n}\n");
    return buf_str(&out);
}

/* Returns the first entry that is damaged, or NULL. */
static const JsonNode *take_findings(Arena *arena, const JsonNode *list, Baseline *baseline)
{
    static const char *const keys[] = {"rule", "file", "text", "message"};
    for (const JsonNode *entry = node_first(list); entry; entry = node_next(list, entry)) {
        const char *values[COUNT_OF(keys)];
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            const JsonNode *value = node_member(entry, keys[i]);
            if (node_kind(value) != NODE_STRING) {
                return entry;
            }
            values[i] = str_copy(arena, node_string(arena, value));
        }
        VEC_PUSH(
            arena, &baseline->findings,
            (KnownFinding){
                .rule = values[0], .file = values[1], .line = values[2], .message = values[3]});
    }
    return NULL;
}

static bool refuse(Job *job, const Source *source, const char *message)
{
    diag_advise(diag_add(job, RULE_BAD_CALL, span_named(job->arena, source->path), "%s", message),
                "lint writes one with {?--write-baseline FILE}");
    return false;
}

static bool refuse_damaged(Job *job, const Source *source, Span at)
{
    const size_t offset = at.source ? span_offset(at) : 0;
    return refuse(job, source,
                  str_format(job->arena, "this baseline is damaged at line %zu",
                             str_count_byte(str_slice(source->bytes, 0, offset), '\n') + 1));
}

bool baseline_parse(Job *job, const Source *source, Baseline *baseline)
{
    Arena *arena = job->arena;
    *baseline = (Baseline){.folder = absolute_folder(arena, path_folder(arena, source->path))};
    if (!str_contains(source->bytes, "\"" BASELINE_KEY "\"")) {
        return refuse(job, source, "this is no baseline");
    }
    /* A stranger's project may name any file as its baseline, so no line of it is printed. */
    Job quiet = {.arena = arena};
    const JsonNode *root = json_tree_read(&quiet, arena, source);
    if (!root) {
        return refuse_damaged(job, source, quiet.diags.items[0].at);
    }
    if (node_number(node_member(root, BASELINE_KEY)) > BASELINE_FORMAT) {
        return refuse(job, source, "a later release of fntc wrote this baseline");
    }
    const JsonNode *list = node_member(root, "findings");
    const JsonNode *wrong =
        node_kind(list) == NODE_ARRAY ? take_findings(arena, list, baseline) : root;
    return !wrong || refuse_damaged(job, source, (Span){source, node_text(wrong)});
}

/* Blanks are left out, so that a line may be indented anew. */
static Str key_of(Arena *arena, const KnownFinding *known, bool with_message)
{
    Buf out = {.arena = arena};
    buf_printf(&out, "%s\n%s\n", known->rule, known->file);
    for (Str rest = str_from(known->line); rest.length;) {
        buf_add(&out, str_take_word(&rest, " "));
    }
    buf_printf(&out, "\n%s", with_message ? known->message : "");
    return buf_str(&out);
}

/* Each entry excuses one finding. */
static bool claims_entry(Describer *describer, Table *unclaimed, const Finding *finding,
                         bool with_message)
{
    const KnownFinding known = describe(describer, finding);
    const Str key = key_of(describer->arena, &known, with_message);
    const size_t left = finding->stands_for_more ? 0 : table_tally(unclaimed, key, 0);
    if (left) {
        table_set(unclaimed, key, left - 1);
    }
    return left > 0;
}

static void drop_known(Pack *pack, const Baseline *baseline, Table *unclaimed, bool with_message)
{
    Describer describer = {.arena = pack->arena, .folder = baseline->folder};
    for (size_t l = 0; l < pack_list_count(pack); l++) {
        Findings *findings = pack_list(pack, l);
        VEC_KEEP(findings, i,
                 !claims_entry(&describer, unclaimed, &findings->items[i], with_message));
    }
}

/* A message may change with a count in it or with a release of fntc, so it only decides first. */
BaselineCounts baseline_apply(const Baseline *baseline, Pack *pack)
{
    Arena *arena = pack->arena;
    Table exact = {.arena = arena};
    for (size_t i = 0; i < baseline->findings.count; i++) {
        table_tally(&exact, key_of(arena, &baseline->findings.items[i], true), 1);
    }
    const size_t all = pack_findings(pack, SEVERITY_NOTE).count;
    drop_known(pack, baseline, &exact, true);
    Table loose = {.arena = arena};
    for (size_t i = 0; i < baseline->findings.count; i++) {
        const size_t left = table_set(&exact, key_of(arena, &baseline->findings.items[i], true), 0);
        table_tally(&loose, key_of(arena, &baseline->findings.items[i], false), left);
    }
    drop_known(pack, baseline, &loose, false);
    const size_t known = all - pack_findings(pack, SEVERITY_NOTE).count;
    return (BaselineCounts){known, baseline->findings.count - known};
}
