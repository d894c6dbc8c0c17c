/* GitHub Actions workflow commands, which become annotations. */
#include "report/findings/findings.h"

static void add_escaped(Buf *out, const char *text, const char *reserved)
{
    for (text = utf8_printable(out->arena, str_from(text)); *text; text++) {
        if (byte_in(*text, reserved)) {
            buf_printf(out, "%%%02X", (uint8_t)*text);
        } else {
            buf_byte(out, (uint8_t)*text);
        }
    }
}

static void print_annotation(Buf *out, const Finding *finding)
{
    const Place *at = &finding->at;
    buf_printf(out, "::%s file=",
               finding->severity == SEVERITY_NOTE ? "notice" : severity_name(finding->severity));
    add_escaped(out, at->file ? at->file : "", "%:,");
    if (at->line) {
        buf_printf(out, ",line=%u,col=%u,endColumn=%u", at->line, at->column, at->end_column);
    }
    buf_printf(out, ",title=%s::", rules[finding->rule].name);
    /* The log shows only the message, so the place is repeated there. */
    add_escaped(
        out, str_format(out->arena, "%s: %s", place_label(out->arena, at), finding->message), "%");
    const char *help = finding_help(out->arena, finding);
    if (help) {
        buf_text(out, "%0Ahelp: ");
        add_escaped(out, help, "%");
    }
    buf_byte(out, '\n');
}

void lint_print_github(Text *out, const LintView *view)
{
    const Findings shown = pack_findings(&view->lint->pack, view->least_shown);
    for (size_t i = 0; i < shown.count; i++) {
        print_annotation(&out->buf, &shown.items[i]);
    }
}
