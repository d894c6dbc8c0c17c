/* JUnit XML: one test case for each font. */
#include "base/xml.h"
#include "report/findings.h"

static const Finding *first_failing(const LintView *view, const PackFont *font)
{
    for (size_t i = 0; i < font->findings.count; i++) {
        if (font->findings.items[i].severity >= view->least_failing) {
            return &font->findings.items[i];
        }
    }
    return NULL;
}

static void print_case(Buf *out, const LintView *view, const PackFont *font)
{
    Arena *arena = out->arena;
    PackFont own = *font;
    Text report = {.buf = {.arena = arena}};
    lint_print_text(&report, &(LintView){&(LintReport){.pack.fonts = {&own, 1, 1}},
                                         .least_shown = view->least_shown});
    const char *name = xml_escape(arena, font->path);
    buf_printf(out, "    <testcase classname=\"fntc.lint\" name=\"%s\" file=\"%s\"%s>\n", name,
               name, report.buf.length ? "" : "/");
    if (!report.buf.length) {
        return;
    }
    const Finding *failing = first_failing(view, font);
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

void lint_print_junit(Text *out, const LintView *view)
{
    const LintReport *lint = view->lint;
    size_t failures = 0;
    for (size_t i = 0; i < lint->pack.fonts.count; i++) {
        failures += first_failing(view, &lint->pack.fonts.items[i]) != NULL;
    }
    const char *counts =
        str_format(out->buf.arena, "name=\"fntc lint\" tests=\"%zu\" failures=\"%zu\"",
                   lint->pack.fonts.count, failures);
    buf_printf(&out->buf,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s "
               "errors=\"0\">\n",
               counts, counts);
    for (size_t i = 0; i < lint->pack.fonts.count; i++) {
        print_case(&out->buf, view, &lint->pack.fonts.items[i]);
    }
    buf_text(&out->buf, "  </testsuite>\n</testsuites>\n");
}
