#include "base/path.h"
#include "cli/linting.h"
#include "pipeline/convert/conversion.h"
#include "report/filling.h"

static bool is_folder(Job *job, const char *path)
{
    const FileKind kind = os_info(path).kind;
    if (kind != FILE_FOLDER) {
        diag_advise(diag_add(job, RULE_BAD_CALL, span_named(job->arena, path), "%s",
                             kind == FILE_ABSENT ? "there is no such folder" : "this is no folder"),
                    "name the game's folder, and unpack a ZIP first; convert fills a single font");
    }
    return kind == FILE_FOLDER;
}

static bool fill(Call *call, GameFillOptions *filling, GameFill *result)
{
    const Options *options = &call->options;
    const FillRequest shapes = {.shapes = option_list(options, OPTION_GAME_SHAPES)};
    fill_prepare(call->run, &shapes, NULL, &filling->fill);
    if (!call_settle(call)) {
        return false;
    }
    const Survey survey = lint_survey(call, options, &(LintOptions){.read = filling->read});
    if (!survey.games.count && survey.inputs.count) {
        diag_advise(diag_add(options->job, RULE_BAD_CALL,
                             span_named(options->job->arena, options->operands.items[0]),
                             "this folder has fonts, but no game that tells what they draw"),
                    "name the game's own folder; convert fills fonts for any text");
    }
    if (!survey.games.count || call->status == STATUS_CALL_FAULT) {
        return false;
    }
    *result = game_fill(call->run, &survey, filling);
    call_report_own(call, &result->games);
    for (size_t i = 0; i < result->fonts.count; i++) {
        call_report(call, &result->fonts.items[i].outcome);
    }
    return true;
}

static void run(Call *call)
{
    const Options *options = &call->options;
    const char *operand = options->operands.items[0];
    GameFillOptions filling = {.folder = path_normal(call->run->arena, str_from(operand)),
                               .read = read_options(call->run, options),
                               .is_dry_run = option_given(options, OPTION_DRY_RUN)};
    GameFill result = {0};
    const FillView view = {.fill = &result,
                           .options = &filling,
                           .is_undo = option_given(options, OPTION_UNDO),
                           .others = &call->own_findings};
    is_folder(options->job, operand);
    bool has_run = call_settle(call);
    if (has_run && view.is_undo) {
        result = game_unfill(call->run, &filling);
    } else if (has_run) {
        has_run = fill(call, &filling, &result);
    }
    const bool is_sound = call_settle(call);
    if (call_wants_json(call)) {
        filling_print_json(&call->out, &view);
        return;
    }
    filling_print(&call->out, &view);
    if (has_run && (is_sound || result.changes.count)) {
        filling_print_summary(&call->summary, &view);
    }
}

const Command fill_command = {
    "fill",
    FILL,
    "GAME",
    1,
    1,
    "give each font of a game the letters that it has to draw",
    "Makes the characters that the game's texts need, in each font's own style, and adds them to "
    "the font's own files. Every engine must still draw the old glyphs as before, and all files "
    "change or none. The exit status is 1 if a character is still missing.",
    "fntc fill mygame --dry-run\n"
    "fntc fill mygame --shapes Noto.ttf\n"
    "fntc fill mygame --undo",
    run,
};
