#include "pack/pack.h"

#include "font/freezing.h"
#include "pack/rules.h"

static void (*const pack_rules[])(Pack *pack) = {
    pack_check_names,  pack_check_banks,    pack_check_glyphs,   pack_check_unused,
    pack_check_blanks, pack_check_freezing, pack_check_overflow,
};

static void add_characters(CharSet *set, const Phrases *phrases, Table *seen)
{
    const uintptr_t key = (uintptr_t)phrases;
    if (!table_mark(seen, KEY_OF(key))) {
        return;
    }
    for (size_t i = 0; i < phrases->count; i++) {
        for (PhraseCursor cursor = phrase_start(&phrases->items[i]); phrase_next(&cursor);) {
            charset_add(set, cursor.codepoint);
        }
    }
}

void pack_add_games(Pack *pack, const Games *games)
{
    pack->captions_by_font = (Table){.arena = pack->arena};
    if (!games->count) {
        return;
    }
    CharSet *drawn = NEW(pack->arena, CharSet);
    /* It stands for the numbers in a text. */
    charset_add(drawn, '1');
    Table seen = {.arena = pack->arena};
    for (size_t g = 0; g < games->count; g++) {
        const Game *game = games->items[g];
        VEC_PUSH(pack->arena, &pack->games, (PackGame){.game = game});
        for (size_t u = 0; u < game->uses.count; u++) {
            for (size_t t = 0; t < game->uses.items[u].texts.count; t++) {
                add_characters(drawn, game->uses.items[u].texts.items[t], &seen);
            }
        }
        for (size_t i = 0; i < game->captions.count; i++) {
            add_characters(drawn, game->captions.items[i].texts, &seen);
        }
        pack_index_captions(pack, game);
    }
    pack->drawn = drawn;
}

ReadOptions games_read_options(const Games *games, const char *path, const ReadOptions *options)
{
    ReadOptions own = *options;
    for (size_t i = 0; i < games->count; i++) {
        const Engine *engine = games->items[i]->engine;
        if (engine && !own.engines.named[engine->family] && game_holds(games->items[i], path)) {
            own.engines.named[engine->family] = engine;
            own.engines.is_one_release = games->items[i]->is_one_release;
        }
    }
    return own;
}

bool pack_uses_font(const Pack *pack, const char *path)
{
    for (size_t i = 0; i < pack->games.count; i++) {
        if (game_standing(pack->games.items[i].game, path) == FONT_IN_USE) {
            return true;
        }
    }
    return false;
}

static void keep_name(Arena *keep, Job *job, const Font *font, PackFont *summary)
{
    summary->name = str_copy(keep, str_from(font->name));
    if (!font->name_origin.source) {
        return;
    }
    Locator locator = locator_new(keep, job->arena);
    summary->name_at = locate(&locator, font->name_origin);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        summary->ignored_at_name.rules[rule] =
            job->silencer(job->silencer_context, rule, font->name_origin);
    }
}

const Font *pack_read_font(Arena *keep, Reader *reader, const char *path, const RuleSet *ignored,
                           PackFont *summary)
{
    Job *job = reader->job;
    const Font *font = lint_font(reader, path, ignored);
    *summary = (PackFont){.path = path,
                          .silenced = job_silenced_count(job),
                          .may_be_unused =
                              job->silencer(job->silencer_context, RULE_UNUSED_FONT, (Span){0})};
    findings_copy(keep, &summary->findings, job);
    if (font) {
        summary->engine = font->engine;
        summary->freezing_cause = font_freezing_cause(keep, font, font->engine);
        keep_name(keep, job, font, summary);
    }
    return font;
}

static void drop_shared_findings(Pack *pack)
{
    Table seen = {.arena = pack->arena};
    /* Two games may share a file too. */
    for (size_t f = 0; f < pack_list_count(pack); f++) {
        Findings *findings = pack_list(pack, f);
        VEC_KEEP(findings, i, !finding_was_seen(&seen, &findings->items[i]));
    }
}

/* The rules add to a copy, so that a game can be checked more than once. */
static Job *copy_job(const Job *job)
{
    Job *copy = arena_copy(job->arena, job, sizeof *job);
    copy->diags.items = NULL;
    copy->diags.count = copy->diags.capacity = 0;
    VEC_APPEND(job->arena, &copy->diags, job->diags.items, job->diags.count);
    return copy;
}

static int order_findings(const void *left, const void *right)
{
    const Finding *a = left;
    const Finding *b = right;
    const int by_file = strcmp(a->at.file, b->at.file);
    if (by_file) {
        return by_file;
    }
    if (a->at.offset != b->at.offset) {
        return ORDER(a->at.offset, b->at.offset);
    }
    return a->severity != b->severity ? ORDER(b->severity, a->severity)
                                      : strcmp(a->message, b->message);
}

static void take_findings(Arena *arena, PackGame *game)
{
    game->silenced = job_silenced_count(game->job);
    findings_copy(arena, &game->findings, game->job);
    for (size_t i = 0; i < game->findings.count; i++) {
        /* --fix edits only fonts. */
        game->findings.items[i].fixable = false;
    }
    sort(game->findings.items, game->findings.count, sizeof(Finding), order_findings);
}

void pack_check(Pack *pack)
{
    pack->font_by_path = (Table){.arena = pack->arena};
    for (size_t i = 0; i < pack->fonts.count; i++) {
        table_add(&pack->font_by_path, str_from(pack->fonts.items[i].path), i);
    }
    for (size_t i = 0; i < pack->games.count; i++) {
        pack->games.items[i].job = copy_job(pack->games.items[i].game->reader.job);
    }
    for (size_t i = 0; i < COUNT_OF(pack_rules); i++) {
        pack_rules[i](pack);
    }
    for (size_t i = 0; i < pack->games.count; i++) {
        take_findings(pack->arena, &pack->games.items[i]);
    }
    if (!pack->keeps_shared) {
        drop_shared_findings(pack);
    }
}

const PackFont *pack_font(const Pack *pack, const char *path)
{
    const size_t index = path ? table_get(&pack->font_by_path, str_from(path)) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : &pack->fonts.items[index];
}

static const Repertoire *repertoire_at(const Pack *pack, const char *path)
{
    const PackFont *font = pack_font(pack, path);
    return font ? font->repertoire : NULL;
}

void pack_add_fallbacks(const Pack *pack, const Fallbacks *fallbacks, Pen *pen)
{
    pen->may_have_more = !fallbacks->is_complete;
    for (size_t i = 0; i < fallbacks->paths.count; i++) {
        const Repertoire *fallback = repertoire_at(pack, fallbacks->paths.items[i]);
        if (fallback) {
            VEC_PUSH(pack->arena, &pen->fallbacks, fallback->banks[0]);
        } else {
            pen->may_have_more = true;
        }
    }
}

bool pack_hides(const Pack *pack, const GameUse *use)
{
    const Repertoire *repertoire = repertoire_at(pack, use->font);
    return repertoire && repertoire->hides_text;
}

bool pack_pen(const Pack *pack, const GameUse *use, Pen *pen)
{
    const Repertoire *own = repertoire_at(pack, use->font);
    if (!own) {
        return false;
    }
    const bool has_bank = use->bank >= 0 && (size_t)use->bank < own->bank_count;
    *pen = (Pen){.own = own->banks[has_bank ? use->bank : 0]};
    if (use->fallbacks) {
        pack_add_fallbacks(pack, use->fallbacks, pen);
    }
    return true;
}

size_t pack_list_count(const Pack *pack)
{
    return pack->games.count + pack->fonts.count;
}

Findings *pack_list(const Pack *pack, size_t index)
{
    return index < pack->games.count ? &pack->games.items[index].findings
                                     : &pack->fonts.items[index - pack->games.count].findings;
}

Findings pack_findings(const Pack *pack, Severity least)
{
    Findings findings = {0};
    for (size_t i = 0; i < pack_list_count(pack); i++) {
        findings_add(pack->arena, &findings, pack_list(pack, i), least);
    }
    return findings;
}
