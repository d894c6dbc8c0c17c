#include "report/info.h"
#include "cli/linting.h"
#include "cli/options/restyling.h"

typedef struct {
    Outcome outcome;
    Str text;
    json_t *json;
} Described;

typedef struct {
    Call *call;
    Survey survey;
    FontUses uses;
    Place **places; /* for each font, of its uses */
    ReadOptions read;
    Edits edits;
    size_t bank;
    Described *results;
} Describing;

static bool is_in_game(const Games *games, const char *path)
{
    for (size_t i = 0; i < games->count; i++) {
        if (game_holds(games->items[i], path)) {
            return true;
        }
    }
    return false;
}

/* What is wrong with a game's own files is why a font may seem unused, but it fails no font. */
static void take_games(Call *call, Describing *describing)
{
    Arena *arena = call->run->arena;
    const Survey *survey = &describing->survey;
    for (size_t g = 0; g < survey->games.count; g++) {
        Findings findings = {0};
        findings_copy(arena, &findings, survey->games.items[g]->reader.job);
        for (size_t i = 0; i < findings.count; i++) {
            Finding *finding = &findings.items[i];
            if (finding->severity == SEVERITY_ERROR) {
                finding->severity = SEVERITY_WARNING;
                finding->fixable = false;
                call_report(call, &(Outcome){{finding, 1, 1}, STATUS_OK});
            }
        }
    }
    describing->uses = games_font_uses(arena, &survey->games);
    describing->places = NEW_ARRAY(arena, Place *, survey->inputs.count);
    Locator locator = locator_new(arena, arena);
    for (size_t f = 0; f < survey->inputs.count; f++) {
        const GameUses uses = font_uses_of(&describing->uses, survey->inputs.items[f].path);
        describing->places[f] = NEW_ARRAY(arena, Place, uses.count);
        for (size_t i = 0; i < uses.count; i++) {
            describing->places[f][i] = locate(&locator, uses.items[i]->at);
        }
    }
}

static void describe(void *context, Job *job, size_t index)
{
    const Describing *describing = context;
    Call *call = describing->call;
    const Input *input = &describing->survey.inputs.items[index];
    Described *result = &describing->results[index];
    const Games *games = &describing->survey.games;
    const ReadOptions read = games_read_options(games, input->path, &describing->read);
    const Font *font = load_font(call->run, job, input, &read,
                                 option_given(&call->options, OPTION_ALLOW_LOSS), NULL);
    if (font) {
        font = steps_preview(job, font, &describing->edits);
    }
    const Bank *bank = font ? font_pick_bank(job, font, describing->bank) : NULL;
    if (bank) {
        const InfoView view = {.path = input->path,
                               .font = font,
                               .ink = bank_ink(job, font, bank),
                               .baseline = font_baseline(job, font),
                               .with_glyphs = option_given(&call->options, OPTION_GLYPHS),
                               .is_in_game = is_in_game(games, input->path),
                               .uses = font_uses_of(&describing->uses, input->path),
                               .places = describing->places[index]};
        Text text = {{.arena = job->arena}, .coloured = call->out.coloured};
        if (call_wants_json(call)) {
            result->json = info_json(job->arena, &view);
        } else {
            info_print(&text, &view);
            result->text = (Str){str_copy(call->run->arena, buf_str(&text.buf)), text.buf.length};
        }
    }
    outcome_take(call->run, &result->outcome, job, false);
}

static void run(Call *call)
{
    const Options *options = &call->options;
    Describing describing = {.call = call,
                             .read = read_options(call->run, options),
                             .bank = option_bank(options, OPTION_BANK)};
    describing.edits = restyling_from(options);
    edits_take_effects(&describing.edits, &describing.read);
    if (!call_settle(call)) {
        return;
    }
    describing.survey = lint_survey(call, options, &(LintOptions){.read = describing.read});
    take_games(call, &describing);
    const size_t count = describing.survey.inputs.count;
    describing.results = NEW_ARRAY(call->run->arena, Described, count);
    run_each(call->run, count, describe, &describing);
    json_t *fonts = json_array();
    for (size_t i = 0; i < count; i++) {
        const Described *result = &describing.results[i];
        call_report(call, &result->outcome);
        buf_text(&call->out.buf, call->out.buf.length && result->text.length ? "\n" : "");
        buf_add(&call->out.buf, result->text);
        if (result->json) {
            json_array_append_new(fonts, result->json);
        }
    }
    if (call_wants_json(call)) {
        json_t *report = json_pack("{sO}", "fonts", fonts);
        if (describing.survey.games.count) {
            json_object_set_new(report, "games",
                                games_json(call->run->arena, &describing.survey.games));
        }
        print_json(&call->out, report);
    }
    json_decref(fonts);
}

const Command info_command = {
    "info",
    INFO,
    "INPUT...",
    1,
    SIZE_MAX,
    "show a font's format, metrics, banks and ranges",
    "Describes each font, and in a game the slots or elements that use it. Positions count from "
    "the pen and the top of the line. An outline font is "
    "measured at 16 px unless --size is given.",
    "fntc info big.def\nfntc info fonts/ --format json\nfntc info big.def --glyphs --bank 1",
    run,
};
