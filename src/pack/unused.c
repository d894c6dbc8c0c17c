/* Fonts that a whole game holds and does not use. */
#include "pack/rules.h"

/* NULL if the font lies in no whole game. */
static const Game *whole_game_of(const Pack *pack, const PackFont *font)
{
    for (size_t i = 0; i < pack->games.count; i++) {
        const Game *game = pack->games.items[i].game;
        if (game->is_whole && game_holds(game, font->path)) {
            return game;
        }
    }
    return NULL;
}

static Finding unused(const Game *game, const PackFont *font)
{
    const bool has_slots = game->engine->family == FAMILY_PGE;
    return (Finding){
        .rule = RULE_UNUSED_FONT,
        .severity = rules[RULE_UNUSED_FONT].severity,
        .at = {.file = font->path},
        .message = has_slots ? "no overrides.ini binds this font to a slot, so it is never drawn"
                             : "nothing in the game names this font",
        .help = "use it, or leave it out of the release",
    };
}

void pack_check_unused(Pack *pack)
{
    for (size_t i = 0; i < pack->fonts.count; i++) {
        PackFont *font = &pack->fonts.items[i];
        const Game *game = whole_game_of(pack, font);
        if (!game || pack_uses_font(pack, font->path)) {
            continue;
        }
        for (size_t f = 0; f < font->findings.count; f++) {
            if (font->findings.items[f].severity == SEVERITY_WARNING) {
                font->findings.items[f].severity = SEVERITY_NOTE;
            }
        }
        if (game_standing(game, font->path) != FONT_UNNAMED) {
            continue;
        }
        if (font->may_be_unused) {
            font->silenced++;
        } else {
            VEC_PUSH(pack->arena, &font->findings, unused(game, font));
        }
    }
}
