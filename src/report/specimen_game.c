#include "report/specimen_game.h"

#include "report/specimen_facts.h"

static json_t *use_json(const Pack *pack, Locator *locator, const GameUse *use)
{
    Arena *arena = locator->scratch;
    const PackFont *font = pack_font(pack, use->font);
    const Place place = locate(locator, use->at);
    return json_pack("{so so so so so so sb}", "label", specimen_text(arena, use->label), "at",
                     specimen_text(arena, place.file ? place_label(arena, &place) : NULL), "font",
                     specimen_text(arena, font ? font->path : NULL), "fontName",
                     specimen_text(arena, use->font_name), "bank",
                     use->bank_at.source ? json_integer(use->bank) : json_null(), "language",
                     specimen_text(arena, use->language), "isListing", use->is_listing);
}

json_t *specimen_game(const Pack *pack, const Game *game)
{
    Arena *scratch = arena_new();
    Locator locator = locator_new(scratch, scratch);
    json_t *uses = json_array();
    for (size_t i = 0; i < game->uses.count; i++) {
        json_array_append_new(uses, use_json(pack, &locator, &game->uses.items[i]));
    }
    json_t *json = json_pack("{ss so so so}", "kind", game->kind, "engine",
                             specimen_text(scratch, game->engine ? game->engine->title : NULL),
                             "main", specimen_text(scratch, game->main), "uses", uses);
    arena_free(scratch);
    return json;
}
