#include "report/screens.h"
#include "cli/linting.h"

static void add_faults(Arena *arena, const Findings *findings, Findings *faults)
{
    for (size_t i = 0; i < findings->count; i++) {
        Finding finding = findings->items[i];
        if (finding.severity == SEVERITY_ERROR || finding.rule == RULE_SYSTEM_FONT) {
            finding.severity = SEVERITY_WARNING;
            VEC_PUSH(arena, faults, finding);
        }
    }
}

/* What keeps texts from being placed: the files that are missing, and fonts that do not load. */
static void warn_of_faults(Call *call, const Pack *pack)
{
    Findings faults = {0};
    for (size_t i = 0; i < pack->games.count; i++) {
        add_faults(pack->arena, &pack->games.items[i].findings, &faults);
        if (pack->games.items[i].game->reader.job->passed_limit) {
            call_fail(call, STATUS_FONT_FAULT);
        }
    }
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const PackFont *font = &pack->fonts.items[i];
        if (!font->engine && table_has(&pack->captions_by_font, str_from(font->path))) {
            add_faults(pack->arena, &font->findings, &faults);
        }
    }
    call_report(call, &(Outcome){faults, STATUS_OK});
}

static void run(Call *call)
{
    const Options *options = &call->options;
    const LintOptions lint = {.read = read_options(call->run, options)};
    const char *folder = option_text(options, OPTION_PICTURE_FOLDER);
    if (!call_settle(call)) {
        return;
    }
    const Survey survey = lint_survey(call, options, &lint);
    if (!survey.games.count) {
        if (survey.inputs.count) {
            diag_help(diag_add(options->job, RULE_BAD_CALL, (Span){0}, "no game was found"),
                      "name the folder of a game, a screenpack or an episode");
        }
        return;
    }
    LintReport report = lint_start(call->run, &survey, &lint);
    report.pack.keeps_pixels = folder != NULL;
    const Inputs used = lint_used_fonts(&report, &survey);
    lint_add_fonts(call->run, &used, &lint, &report);
    lint_finish(&survey, &lint, &report);
    GameScreens screens =
        screens_gather(call->run, &report.pack, option_text(options, OPTION_LANGUAGE));
    if (!call_settle(call)) {
        return;
    }
    warn_of_faults(call, &report.pack);
    if (folder) {
        screens_save_pictures(call->run, &screens, folder);
    }
    if (call_wants_json(call)) {
        screens_print_json(&call->out, &screens);
    } else {
        screens_print(&call->out, &screens, option_given(options, OPTION_NOTES));
    }
    screens_print_summary(&call->summary, &screens, folder);
    if (option_given(options, OPTION_DENY_WARNINGS) && screens_count(&screens).overflowing) {
        call_fail(call, STATUS_FONT_FAULT);
    }
}

const Command screens_command = {
    .name = "screens",
    .id = SCREENS,
    .operands = "GAME [-o DIR]",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "see each text of a game on its screen, and what does not fit",
    .description = "Lays each text out as the game's engine does, in every language, and lists "
                   "those that leave the screen or their window. With -o it draws each screen: "
                   "windows are blue and overflow is red.",
    .examples = "fntc screens mygame\n"
                "fntc screens mygame -o pictures",
    .run = run,
};
