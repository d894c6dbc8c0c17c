#include "report/coverage.h"
#include "cli/linting.h"

enum { MOST_ADVISED = 10 };

static void print_report(Call *call, const Coverage *coverage, bool is_for_game)
{
    const bool has_details = option_given(&call->options, OPTION_DETAILS);
    if (call_wants_json(call)) {
        coverage_print_json(&call->out, coverage);
        return;
    }
    if (!is_for_game || has_details) {
        coverage_print(&call->out, coverage, is_for_game);
    }
    if (is_for_game) {
        buf_text(&call->out.buf, call->out.buf.length ? "\n" : "");
        coverage_print_table(&call->out, coverage, has_details);
    }
    if (is_for_game && !coverage->pairings.count) {
        text_line(&call->summary, STYLE_PLAIN,
                  "no text of this game was found; name some with --text");
    }
}

static void run(Call *call)
{
    const Options *options = &call->options;
    const CoverageOptions measuring = {.read = read_options(call->run, options),
                                       .allow_loss = option_given(options, OPTION_ALLOW_LOSS),
                                       .bank = option_bank(options, OPTION_BANK),
                                       .fallbacks = option_list(options, OPTION_FALLBACK)};
    if (!call_settle(call)) {
        return;
    }
    const StringList paths = option_list(options, OPTION_TEXT);
    const StringList columns = option_list(options, OPTION_COLUMN);
    const Translations texts = load_translations(call->run, &paths, &columns, NULL);
    const Survey survey = lint_survey(call, options, &(LintOptions){.read = measuring.read});
    if (!paths.count && !survey.games.count) {
        if (survey.inputs.count) {
            option_required(options, OPTION_TEXT);
        }
        return;
    }
    Coverage coverage;
    if (!coverage_measure(call->run, &survey, paths.count ? &texts : NULL, &measuring, &coverage)) {
        return;
    }
    call_report(call, &(Outcome){coverage.game_faults, STATUS_OK});
    for (size_t i = 0; i < coverage.fonts.count; i++) {
        call_report(call, &coverage.fonts.items[i].outcome);
    }
    print_report(call, &coverage, !paths.count);
    if (option_given(options, OPTION_MISSING_TO) && coverage.pairings.count) {
        call_save(call, option_text(options, OPTION_MISSING_TO),
                  coverage_missing_text(call->run->arena, &coverage));
    }
    if (call_settle(call) && !call_wants_json(call)) {
        coverage_print_advice(&call->summary, &coverage,
                              option_given(options, OPTION_DETAILS) ? SIZE_MAX : MOST_ADVISED);
    }
    call_fail(call, coverage_passes(&coverage) ? STATUS_OK : STATUS_FONT_FAULT);
}

const Command coverage_command = {
    "coverage",
    COVERAGE,
    "INPUT... [--text PATH]",
    1,
    SIZE_MAX,
    "list the characters of a translation that a font lacks",
    "For each font and text, lists every character that the font cannot draw, how often it occurs "
    "and where first. A game needs no --text: each of its texts is paired with the font that draws "
    "it, in one table of fonts by languages. The exit status is 1 if one is missing or a text is "
    "untranslated.",
    "fntc coverage fonts/ --text languages/\n"
    "fntc coverage big.def --text de.po --missing-to missing.txt\n"
    "fntc coverage font1.font.ini --text ja.json --fallback Noto.ttf",
    run,
};
