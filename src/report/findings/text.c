#include "report/findings/findings.h"

#include "base/path.h"

const char *place_label(Arena *arena, const Place *place)
{
    if (place->line) {
        return str_format(arena, "%s:%u:%u", place->file, place->line, place->column);
    }
    if (place->has_offset) {
        return str_format(arena, "%s: byte %zu", place->file, place->offset);
    }
    return place->file ? place->file : "fntc";
}

static void print_excerpt(Text *out, const Place *place, Style style)
{
    if (!place->line) {
        return;
    }
    text_add(out, STYLE_DIM, "%5u | ", place->line);
    text_line(out, STYLE_PLAIN, "%s", place->excerpt);
    text_add(out, STYLE_DIM, "      | ");
    Buf marks = {.arena = out->buf.arena};
    buf_repeat(&marks, '~', MAX(place->caret_width, 1) - 1);
    text_line(out, style, "%*s^%s", (int)place->caret_at, "", buf_cstr(&marks));
}

static void print_head(Text *out, const Place *place, Severity severity)
{
    static const Style styles[] = {[SEVERITY_NOTE] = STYLE_CYAN,
                                   [SEVERITY_WARNING] = STYLE_YELLOW,
                                   [SEVERITY_ERROR] = STYLE_RED};
    text_add(out, STYLE_BOLD, "%s: ", place_label(out->buf.arena, place));
    text_add(out, styles[severity], "%s: ", severity_name(severity));
}

void finding_print(Text *out, const Finding *finding)
{
    print_head(out, &finding->at, finding->severity);
    text_add(out, STYLE_BOLD, "%s", finding->message);
    if (finding->rule != RULE_BAD_CALL) {
        text_add(out, STYLE_DIM, " [%s]", rules[finding->rule].name);
    }
    text_end_line(out);
    print_excerpt(out, &finding->at, STYLE_GREEN);
    if (finding->related.file) {
        print_head(out, &finding->related, SEVERITY_NOTE);
        text_line(out, STYLE_PLAIN, "%s", finding->related_message);
        print_excerpt(out, &finding->related, STYLE_CYAN);
    }
    const char *help = finding_help(out->buf.arena, finding);
    if (help) {
        text_add(out, STYLE_CYAN, "  help: ");
        text_line(out, STYLE_PLAIN, "%s%s", help, finding->fixable ? " (lint --fix does)" : "");
    }
}

void findings_print(Text *out, const Findings *findings, Severity least)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].severity >= least) {
            finding_print(out, &findings->items[i]);
            text_end_line(out);
        }
    }
}

void lint_print_text(Text *out, const LintView *view)
{
    if (view->lint->games.count && !view->has_details) {
        lint_print_folded(out, view);
        return;
    }
    for (size_t i = 0; i < pack_list_count(&view->lint->pack); i++) {
        findings_print(out, pack_list(&view->lint->pack, i), view->least_shown);
    }
}

LintCounts lint_counts(const LintReport *lint)
{
    LintCounts counts = {0};
    for (size_t i = 0; i < lint->pack.games.count; i++) {
        counts.silenced += lint->pack.games.items[i].silenced;
    }
    for (size_t i = 0; i < lint->pack.fonts.count; i++) {
        counts.silenced += lint->pack.fonts.items[i].silenced;
    }
    for (size_t l = 0; l < pack_list_count(&lint->pack); l++) {
        const Findings *findings = pack_list(&lint->pack, l);
        for (size_t i = 0; i < findings->count; i++) {
            counts.by_severity[findings->items[i].severity]++;
            counts.fixable += findings->items[i].fixable;
        }
    }
    return counts;
}

static void print_games(Text *out, const Games *games)
{
    enum { MOST_NAMED = 3 };
    for (size_t i = 0; i < MIN(games->count, (size_t)MOST_NAMED); i++) {
        const Game *game = games->items[i];
        text_add(out, STYLE_PLAIN, "%s: %s", path_or_dot(game->root), game->kind);
        if (game->main) {
            text_add(out, STYLE_PLAIN, ", checked against %s", game->main);
        }
        text_end_line(out);
    }
    if (games->count > MOST_NAMED) {
        text_line(out, STYLE_PLAIN, "and %zu more like these", games->count - MOST_NAMED);
    }
}

static void print_left_out(Text *out, const LintView *view, const LintCounts *counts)
{
    const LintReport *lint = view->lint;
    if (counts->silenced) {
        text_add(out, STYLE_PLAIN, "; %zu silenced", counts->silenced);
    }
    if (lint->baseline.known) {
        text_add(out, STYLE_PLAIN, "; %zu known from the baseline", lint->baseline.known);
    }
    const size_t files = lint->passed_over.count;
    if (files) {
        text_add(out, STYLE_PLAIN, "; %zu file%s passed over", files, plural(files));
    }
    text_end_line(out);
    for (size_t i = 0; i < files && view->has_details; i++) {
        text_line(out, STYLE_DIM, "  passed over: %s", lint->passed_over.items[i]);
    }
    if (lint->baseline.gone) {
        text_line(out, STYLE_PLAIN,
                  "%zu of the baseline's findings did not occur; --write-baseline renews it",
                  lint->baseline.gone);
    }
}

void lint_print_summary(Text *out, const LintView *view)
{
    const LintCounts counts = lint_counts(view->lint);
    const size_t errors = counts.by_severity[SEVERITY_ERROR];
    const size_t warnings = counts.by_severity[SEVERITY_WARNING];
    const size_t notes = counts.by_severity[SEVERITY_NOTE];
    print_games(out, &view->lint->games);
    text_add(out, STYLE_PLAIN, "%zu font%s: ", view->lint->pack.fonts.count,
             plural(view->lint->pack.fonts.count));
    if (errors || warnings) {
        text_add(out, errors ? STYLE_RED : STYLE_YELLOW, "%zu error%s, %zu warning%s", errors,
                 plural(errors), warnings, plural(warnings));
    } else {
        text_add(out, STYLE_GREEN, "no problems");
    }
    if (notes) {
        text_add(out, STYLE_PLAIN, ", %zu note%s%s", notes, plural(notes),
                 view->least_shown > SEVERITY_NOTE ? " (see --notes)" : "");
    }
    if (counts.fixable) {
        text_add(out, STYLE_PLAIN, "; --fix repairs %zu", counts.fixable);
    }
    print_left_out(out, view, &counts);
}
