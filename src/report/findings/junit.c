/* JUnit XML: one test case for each game and each font. */
#include "base/path.h"
#include "report/findings/findings.h"
#include "syntax/xml.h"

static const Finding *first_failing(const LintView *view, const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].severity >= view->least_failing) {
            return &findings->items[i];
        }
    }
    return NULL;
}

static void print_case(Buf *out, const LintView *view, const char *path, const Findings *findings)
{
    Arena *arena = out->arena;
    Text report = {.buf = {.arena = arena}};
    findings_print(&report, findings, view->least_shown);
    const char *name = xml_escape(arena, path);
    buf_printf(out, "    <testcase classname=\"fntc.lint\" name=\"%s\" file=\"%s\"%s>\n", name,
               name, report.buf.length ? "" : "/");
    if (!report.buf.length) {
        return;
    }
    const Finding *failing = first_failing(view, findings);
    if (failing) {
        buf_printf(out, "      <failure type=\"%s\" message=\"%s\">", rules[failing->rule].name,
                   xml_escape(arena, failing->message));
    } else {
        buf_text(out, "      <system-out>");
    }
    for (Str rest = buf_str(&report.buf); rest.length;) {
        buf_printf(out, "%s\n", xml_escape(arena, str_copy(arena, str_split(&rest, '\n'))));
    }
    buf_printf(out, "</%s>\n    </testcase>\n", failing ? "failure" : "system-out");
}

static const char *path_of_list(const Pack *pack, size_t index)
{
    if (index >= pack->games.count) {
        return pack->fonts.items[index - pack->games.count].path;
    }
    const Game *game = pack->games.items[index].game;
    return game->main ? game->main : path_or_dot(game->root);
}

void lint_print_junit(Text *out, const LintView *view)
{
    const Pack *pack = &view->lint->pack;
    size_t failures = 0;
    for (size_t i = 0; i < pack_list_count(pack); i++) {
        if (first_failing(view, pack_list(pack, i))) {
            failures++;
        }
    }
    const char *counts =
        str_format(out->buf.arena, "name=\"fntc lint\" tests=\"%zu\" failures=\"%zu\"",
                   pack_list_count(pack), failures);
    buf_printf(&out->buf,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s "
               "errors=\"0\">\n",
               counts, counts);
    for (size_t i = 0; i < pack_list_count(pack); i++) {
        print_case(&out->buf, view, path_of_list(pack, i), pack_list(pack, i));
    }
    buf_text(&out->buf, "  </testsuite>\n</testsuites>\n");
}
