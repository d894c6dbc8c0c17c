#include "pipeline/input/survey.h"

#include "vfs/exclude.h"

static void add_used_fonts(Run *run, const GameSearch *search, const Game *game, Table *known,
                           Inputs *inputs)
{
    for (size_t i = 0; i < game->fonts.count; i++) {
        const char *path = game->fonts.items[i];
        if (!path_is_excluded(search->patterns, search->folder, path) &&
            table_mark(known, str_from(path))) {
            VEC_PUSH(run->arena, inputs, (Input){.vfs = search->vfs, .path = path, .folder = ""});
        }
    }
}

Survey survey_take(Run *run, const StringList *paths, Search search, const ReadOptions *options,
                   const RuleSet *ignored)
{
    Arena *arena = run->arena;
    Survey survey = {0};
    search.record = &survey.record;
    search.allows_empty = true;
    survey.inputs = discover(run, paths, &search);
    survey.searched_count = survey.inputs.count;
    Table known = {.arena = arena};
    StringList fonts = {0};
    for (size_t i = 0; i < survey.inputs.count; i++) {
        table_add(&known, str_from(survey.inputs.items[i].path), 0);
        VEC_PUSH(arena, &fonts, survey.inputs.items[i].path);
    }
    GameCosts costs = {.memory_before = arena_bytes(arena)};
    Table roots = {.arena = arena};
    for (size_t f = 0; f < survey.record.folders.count; f++) {
        const SearchedFolder *folder = &survey.record.folders.items[f];
        const GameSearch where = {.arena = arena,
                                  .costs = &costs,
                                  .home = run->job->workshop.home,
                                  .vfs = folder->vfs,
                                  .folder = folder->path,
                                  .options = arena_copy(arena, options, sizeof *options),
                                  .ignored = ignored,
                                  .fonts = fonts,
                                  .patterns = search.patterns};
        Games found = {0};
        games_find(&where, &found);
        if (!found.count && !folder->found) {
            search_report_empty(run, search.what, folder);
        }
        for (size_t i = 0; i < found.count; i++) {
            if (table_mark(&roots, str_from(found.items[i]->root))) {
                VEC_PUSH(arena, &survey.games, found.items[i]);
                run_note_reads(run, &found.items[i]->reader);
                add_used_fonts(run, &where, found.items[i], &known, &survey.inputs);
            }
        }
    }
    return survey;
}
