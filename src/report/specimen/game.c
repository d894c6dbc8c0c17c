#include "report/specimen/game.h"

#include "base/path.h"
#include "report/specimen/facts.h"

#include <string.h>

/* The page names the game's folder once. `path` may be NULL. */
static json_t *path_in_game(Arena *arena, const Game *game, const char *path)
{
    const char *folder = str_format(arena, "%s/", game->root);
    if (path && game->root[0] && strncmp(path, folder, strlen(folder)) == 0) {
        return specimen_text(arena, path + strlen(folder));
    }
    return specimen_text(arena, path);
}

static json_t *use_json(const Pack *pack, const Game *game, Locator *locator, const GameUse *use)
{
    Arena *arena = locator->scratch;
    const PackFont *font = pack_font(pack, use->font);
    const Place place = locate(locator, use->at);
    return json_pack("{so so so so so so sb}", "label", specimen_text(arena, use->label), "at",
                     path_in_game(arena, game, place.file ? place_label(arena, &place) : NULL),
                     "font", specimen_text(arena, font ? font->path : NULL), "fontName",
                     specimen_text(arena, use->font_name), "bank",
                     use->bank_at.source ? json_integer(use->bank) : json_null(), "language",
                     specimen_text(arena, use->language), "isListing", use->is_listing);
}

/* Why nothing is seen to use a font that the game holds. */
static const char *idle_reason(const Game *game, const char *path)
{
    if (game_standing(game, path) != FONT_UNNAMED) {
        return "Named only by the engine, or by a file that is not in use.";
    }
    if (!game->is_whole) {
        return "Nothing here names this font, but this is not a whole game, or some of its files "
               "could not be read.";
    }
    return "Nothing in the game names this font.";
}

static json_t *idle_json(Arena *arena, const Pack *pack, const Game *game)
{
    json_t *idle = json_array();
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const char *path = pack->fonts.items[i].path;
        if (game_holds(game, path) && !pack_uses_font(pack, path)) {
            json_array_append_new(idle, json_pack("{so ss}", "font", specimen_text(arena, path),
                                                  "reason", idle_reason(game, path)));
        }
    }
    return idle;
}

/* Where --slot has to write for the game to take notice; NULL if it has no slots. */
static const char *slot_folder(Arena *arena, const Game *game)
{
    if (!game->engine || !game->engine->message_width) {
        return NULL;
    }
    return game->main ? path_folder(arena, game->main) : path_join(arena, game->root, "fonts");
}

json_t *specimen_game(const Pack *pack, const Game *game)
{
    Arena *scratch = arena_new();
    Locator locator = locator_new(scratch, scratch);
    json_t *uses = json_array();
    for (size_t i = 0; i < game->uses.count; i++) {
        json_array_append_new(uses, use_json(pack, game, &locator, &game->uses.items[i]));
    }
    json_t *json = json_pack("{ss so so so so so}", "kind", game->kind, "engine",
                             specimen_text(scratch, game->engine ? game->engine->title : NULL),
                             "main", path_in_game(scratch, game, game->main), "uses", uses, "idle",
                             idle_json(scratch, pack, game), "slotFolder",
                             json_text(scratch, slot_folder(scratch, game)));
    arena_free(scratch);
    return json;
}
