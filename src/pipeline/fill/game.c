#include "pipeline/fill/game.h"

#include "base/bounds.h"
#include "base/path.h"
#include "pipeline/fill/group.h"
#include "pipeline/lint_batch.h"

typedef struct {
    Run *run;
    const GameFillOptions *options;
    FontGroups groups;
} GameFilling;

static void fill_group(void *context, Job *job, size_t index)
{
    const GameFilling *filling = context;
    group_fill(filling->run, job, &filling->groups.items[index], filling->options);
}

static void add_game_faults(Arena *arena, Outcome *outcome, const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const bool hides_text =
            finding->rule == RULE_STRAY_FONT_HEADER || finding->rule == RULE_UNBOUND_SLOT;
        if (finding->severity == SEVERITY_ERROR) {
            outcome->status = STATUS_FONT_FAULT;
        }
        if (finding->severity == SEVERITY_ERROR ||
            (hides_text && finding->severity == SEVERITY_WARNING)) {
            VEC_PUSH(arena, &outcome->findings, *finding);
        }
    }
}

static bool has_texts(const Games *games)
{
    for (size_t i = 0; i < games->count; i++) {
        if (game_text_files(games->items[i]).count) {
            return true;
        }
    }
    return false;
}

static void refuse_kind(Run *run, GroupMember *member)
{
    Job *job = job_new_under(run->job);
    const bool is_outline = member->summary->repertoire->is_outline;
    const Codepoints *missing = &member->result.missing;
    if (missing->count) {
        diag_help(diag_add(job, RULE_CANNOT_FILL, span_named(job->arena, member->input->path),
                           "cannot make %s: %s",
                           list_characters(job->arena, missing->items, missing->count),
                           is_outline ? "it is an outline font"
                                      : "the engine does not load a font of this kind"),
                  is_outline ? "change the text, or use a font that has these characters"
                             : "convert it first");
    }
    outcome_take(run, &member->result.outcome, job, false);
    job_free(job);
    member->needs.count = 0;
}

static void start_member(Run *run, const Pack *pack, GroupMember *member)
{
    FilledFont *result = &member->result;
    result->path = member->input->path;
    for (size_t i = 0; i < member->needs.count; i++) {
        if (member->needs.items[i].is_vital) {
            VEC_PUSH(run->arena, &result->missing, member->needs.items[i].codepoint);
        }
    }
    codepoints_sort(&result->missing);
    if (member->needs.count && !member->summary->repertoire->can_grow) {
        refuse_kind(run, member);
    } else if (!member->summary->engine && pack_uses_font(pack, result->path)) {
        findings_add(run->arena, &result->outcome.findings, &member->summary->findings,
                     SEVERITY_ERROR);
        result->outcome.status = result->outcome.findings.count ? STATUS_FONT_FAULT : STATUS_OK;
    }
}

static GroupMember *members_of(Run *run, const Survey *survey, const Pack *pack,
                               const ReadOptions *read)
{
    const Needs *needs = needs_of(pack);
    GroupMember *members = NEW_ARRAY(run->arena, GroupMember, pack->fonts.count);
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const Input *input = &survey->inputs.items[i];
        members[i] = (GroupMember){.input = input,
                                   .summary = &pack->fonts.items[i],
                                   .read = games_read_options(&survey->games, input->path, read),
                                   .needs = needs[i]};
        start_member(run, pack, &members[i]);
    }
    return members;
}

static void add_result(Arena *arena, GameFill *fill, FilledFont font, bool is_in_place)
{
    if (!is_in_place) {
        font.added.count = 0;
    }
    VEC_KEEP(&font.missing, i, !codepoints_have(&font.added, font.missing.items[i]));
    if (font.missing.count) {
        font.outcome.status = MAX(font.outcome.status, STATUS_FONT_FAULT);
    }
    if (font.added.count || font.outcome.status != STATUS_OK) {
        VEC_PUSH(arena, &fill->fonts, font);
    }
}

static bool carry_out(Run *run, const GameFillOptions *options, Plan plan, GameFill *fill)
{
    const PlanTerms terms = {.run = run,
                             .folder = path_or_dot(options->folder),
                             .sound_places = &(Table){.arena = run->arena}};
    const bool is_done =
        !os_interrupted() &&
        (options->is_dry_run ? plan_check(run->job, &plan, &terms) : plan_carry_out(&plan, &terms));
    if (is_done) {
        fill->changes = plan;
    }
    return is_done;
}

/* The record goes first, so that even a run that is killed can be undone. */
static bool put_in_place(const GameFilling *filling, UndoRecord *record, GameFill *fill)
{
    Run *run = filling->run;
    Plan plan = {0};
    VEC_PUSH(run->arena, &plan, (FileChange){0});
    for (size_t g = 0; g < filling->groups.count; g++) {
        const FontGroup *group = &filling->groups.items[g];
        VEC_APPEND(run->arena, &plan, group->changes.items, group->changes.count);
        if (group->undo.count) {
            VEC_PUSH(run->arena, &record->sets, group->undo);
        }
    }
    if (plan.count == 1) {
        return true;
    }
    plan.items[0] = undo_saving(run->job, record);
    return within_limit(run->job, span_named(run->arena, record->path), plan.items[0].bytes.length,
                        LIMIT_FILE_BYTES, "bytes of old files to keep") &&
           carry_out(run, filling->options, plan, fill);
}

GameFill game_fill(Run *run, const Survey *survey, const GameFillOptions *options)
{
    UndoRecord record;
    GameFill fill = {0};
    if (!undo_read(run, options->folder, &record)) {
        return fill;
    }
    fill.record = record.path;
    const LintReport lint =
        lint_batch(run, survey, &(LintOptions){.read = options->read, .keeps_shared = true});
    const Pack *pack = &lint.pack;
    for (size_t i = 0; i < pack->games.count; i++) {
        add_game_faults(run->arena, &fill.games, &pack->games.items[i].findings);
    }
    fill.has_texts = has_texts(&survey->games);
    GroupMember *members = members_of(run, survey, pack, &options->read);
    GameFilling filling = {run, options, groups_of(run->arena, members, pack->fonts.count)};
    run_each(run, filling.groups.count, fill_group, &filling);
    Status worst = STATUS_OK;
    for (size_t i = 0; i < pack->fonts.count; i++) {
        worst = MAX(worst, members[i].result.outcome.status);
    }
    const bool is_in_place = worst != STATUS_CALL_FAULT && put_in_place(&filling, &record, &fill);
    for (size_t i = 0; i < pack->fonts.count; i++) {
        add_result(run->arena, &fill, members[i].result, is_in_place);
    }
    return fill;
}

GameFill game_unfill(Run *run, const GameFillOptions *options)
{
    UndoRecord record;
    GameFill fill = {0};
    if (undo_read(run, options->folder, &record) && record.bytes.length) {
        fill.record = record.path;
        Plan plan = undo_plan(run->job, &record);
        VEC_PUSH(run->arena, &plan, undo_saving(run->job, &record));
        carry_out(run, options, plan, &fill);
    }
    return fill;
}
