#include "game/game.h"

#include "base/path.h"
#include "game/reading.h"

/* A download often wraps the game in a folder or two. */
enum { DEEPEST_GAME = 3 };

static Game *(*const game_readers[])(const GameSearch *search, const char *folder) = {
    mugen_game_read,
    thextech_game_read,
    moondust_game_read,
};

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void find_in(const GameSearch *search, const char *folder, size_t depth, Games *games)
{
    /* The game that passed the limit has said so. */
    if (search->costs->games > LIMIT_GAMES) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(game_readers); i++) {
        Game *game = game_readers[i](search, folder);
        if (game) {
            game->is_whole = game->is_whole && !game->reader.job->passed_limit;
            ignoring_check_comments(game->ignoring);
            VEC_PUSH(search->arena, games, game);
            return;
        }
    }
    const StringList folders = search_folders(search, depth < DEEPEST_GAME ? folder : NULL);
    for (size_t i = 0; i < folders.count && !os_interrupted(); i++) {
        find_in(search, folders.items[i], depth + 1, games);
    }
}

void games_find(const GameSearch *search, Games *games)
{
    find_in(search, search->folder, 0, games);
}

FontStanding game_standing(const Game *game, const char *font_path)
{
    const size_t standing = table_get(&game->standing_by_path, str_from(font_path));
    return standing == TABLE_NONE ? FONT_UNNAMED : (FontStanding)standing;
}

bool game_holds(const Game *game, const char *font_path)
{
    return path_under(game->root, font_path) || game_standing(game, font_path) == FONT_IN_USE;
}

const Fallbacks *game_fallbacks(const Game *game, const char *font_path)
{
    const char *folder = path_folder(game->reader.job->arena, font_path);
    const size_t index = table_get(&game->fallbacks_by_folder, str_from(folder));
    return index == TABLE_NONE ? NULL : game->fallbacks.items[index];
}

bool game_keeps_font_from(const Game *game, const char *font_path, const char *language)
{
    bool is_listed = false;
    for (size_t i = 0; i < game->uses.count; i++) {
        const GameUse *use = &game->uses.items[i];
        if (!use->is_listing || strcmp(use->font, font_path) != 0) {
            continue;
        }
        if (use->language[0] ? strcmp(use->language, language) == 0
                             : !languages_have(&use->replaced_in, language)) {
            return false;
        }
        is_listed = true;
    }
    return is_listed;
}

static void add_files(const Game *game, const Phrases *phrases, Table *seen, TextFiles *files)
{
    for (size_t i = 0; i < phrases->count; i++) {
        const uintptr_t key = (uintptr_t)phrases->items[i].at.source;
        if (table_mark(seen, KEY_OF(key))) {
            VEC_PUSH(game->reader.job->arena, files, phrases->items[i].at.source);
        }
    }
}

TextFiles game_text_files(const Game *game)
{
    TextFiles files = {0};
    Table seen = {.arena = game->reader.job->arena};
    for (size_t u = 0; u < game->uses.count; u++) {
        for (size_t t = 0; t < game->uses.items[u].texts.count; t++) {
            add_files(game, game->uses.items[u].texts.items[t], &seen, &files);
        }
    }
    return files;
}

static void add_use(Arena *arena, FontUses *uses, const GameUse *use, Table *seen)
{
    const size_t index = table_add(&uses->index_by_path, str_from(use->font), uses->lists.count);
    if (index == uses->lists.count) {
        VEC_PUSH(arena, &uses->lists, (GameUses){0});
    }
    GameUses *list = &uses->lists.items[index];
    const char *key =
        str_format(arena, "%zu %p %s", index, (const void *)use->at.text.data, use->label);
    const bool says_less = use->is_listing && list->count && !list->items[0]->is_listing;
    if (!says_less && table_mark(seen, str_from(key))) {
        VEC_PUSH(arena, list, use);
    }
}

static void add_uses(Arena *arena, FontUses *uses, const Games *games, bool listings)
{
    Table seen = {.arena = arena};
    for (size_t g = 0; g < games->count; g++) {
        for (size_t u = 0; u < games->items[g]->uses.count; u++) {
            const GameUse *use = &games->items[g]->uses.items[u];
            if (use->font && use->is_listing == listings) {
                add_use(arena, uses, use, &seen);
            }
        }
    }
}

FontUses games_font_uses(Arena *arena, const Games *games)
{
    FontUses uses = {.index_by_path = {.arena = arena}};
    add_uses(arena, &uses, games, false);
    add_uses(arena, &uses, games, true);
    return uses;
}

GameUses font_uses_of(const FontUses *uses, const char *font_path)
{
    const size_t index = table_get(&uses->index_by_path, str_from(font_path));
    return index == TABLE_NONE ? (GameUses){0} : uses->lists.items[index];
}
