#include "report/rules.h"

static const char *const topic_titles[TOPIC_COUNT] = {
#define TOPIC(id, title) title,
#include "diag/rules/topics.def"
#undef TOPIC
};

static const char *effect_of(const Rule *rule)
{
    static const char *const effects[] = {
        [IMPACT_LINT_ONLY] = "Only lint reports it.",
        [IMPACT_SHOWN] = "convert prints it and goes on.",
        [IMPACT_LOSS] = "convert refuses the font without --allow-loss.",
        [IMPACT_FATAL] = "convert refuses the font.",
        [IMPACT_CALL] = "The exit status is 2.",
    };
    return effects[rule->impact];
}

static const char *fixing_of(const Rule *rule)
{
    return rule->fixing == FIXED_BY_TOOL ? " lint --fix repairs the certain cases." : "";
}

void rules_print_list(Text *out)
{
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        if (rule == rules || rule->topic != rule[-1].topic) {
            buf_text(&out->buf, rule == rules ? "" : "\n");
            text_line(out, STYLE_BOLD, "%s", topic_titles[rule->topic]);
        }
        text_add(out, STYLE_CYAN, "  %-21s", rule->name);
        text_add(out, STYLE_PLAIN, "%-8s", severity_name(rule->severity));
        text_wrap(out, rule->summary, 31);
    }
}

static void print_example(Text *out, const Rule *rule)
{
    for (Str rest = str_from(rule->example); rest.length;) {
        const Str line = str_split(&rest, '\n');
        text_line(out, STYLE_PLAIN, "%*s%.*s", line.length ? 4 : 0, "", STR_ARG(line));
    }
    buf_text(&out->buf, rule->example[0] ? "\n" : "");
}

void rule_print(Text *out, const Rule *rule)
{
    text_add(out, STYLE_BOLD, "%s", rule->name);
    text_line(out, STYLE_PLAIN, " (%s): %s", severity_name(rule->severity), rule->summary);
    text_end_line(out);
    text_wrap(
        out,
        str_format(out->buf.arena, "%s %s%s", rule->explanation, effect_of(rule), fixing_of(rule)),
        0);
    buf_text(&out->buf, rule->example[0] ? "\nExample:\n" : "\n");
    print_example(out, rule);
    text_wrap(out, str_format(out->buf.arena, "Fix: %s", rule->remedy), 0);
}

void rule_print_markdown(Text *out, const Rule *rule)
{
    buf_printf(&out->buf, "### %s\n\n**%s.** (%s) %s%s\n\n%s\n\n", rule->name, rule->summary,
               severity_name(rule->severity), effect_of(rule), fixing_of(rule), rule->explanation);
    print_example(out, rule);
    buf_printf(&out->buf, "Fix: %s\n", rule->remedy);
}

void rules_print_markdown(Text *out)
{
    Buf *page = &out->buf;
    buf_text(page,
             "# Rules\n\n<!-- Made by `make docs` from src/diag/rules/. -->\n\n"
             "An error means that the game will show something wrong. A warning means that it "
             "probably will,\nor that engines disagree. The rest are notes. `fntc explain RULE` "
             "tells why, shows an example,\nand says whether `convert` goes on.\n");
    for (const Rule *rule = rules; rule < rules + RULE_COUNT; rule++) {
        if (rule == rules || rule->topic != rule[-1].topic) {
            buf_printf(page, "\n## %s\n", topic_titles[rule->topic]);
        }
        buf_printf(page, "\n### %s\n\n**%s.** (%s)%s\n\nFix: %s\n", rule->name, rule->summary,
                   severity_name(rule->severity), fixing_of(rule), rule->remedy);
    }
}
