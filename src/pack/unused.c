/* Fonts that a whole game holds and does not use, and files that a screenpack need not bring. */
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

static void soften_findings(const Game *game, PackFont *font)
{
    /* TheXTech loads a whole folder, and a script may load a font that it names. */
    Severity for_errors = SEVERITY_ERROR;
    if (game->engine->family == FAMILY_MUGEN) {
        const bool is_named = game_standing(game, font->path) != FONT_UNNAMED;
        for_errors = is_named ? SEVERITY_WARNING : SEVERITY_NOTE;
    }
    for (size_t i = 0; i < font->findings.count; i++) {
        Finding *finding = &font->findings.items[i];
        finding->severity = finding->severity == SEVERITY_ERROR ? for_errors : SEVERITY_NOTE;
    }
}

static void excuse_stock_files(const Pack *pack, const Game *game)
{
    for (size_t i = 0; i < game->stock_fonts.count; i++) {
        const PackFont *font = pack_font(pack, game->stock_fonts.items[i]);
        for (size_t f = 0; font && f < font->findings.count; f++) {
            Finding *finding = &font->findings.items[f];
            if (finding->rule == RULE_MISSING_FILE) {
                finding->severity = SEVERITY_NOTE;
                finding->help = "the engine ships the files of its stock fonts";
                finding->advice = (Advice){0};
            }
        }
    }
}

void pack_check_unused(Pack *pack)
{
    for (size_t i = 0; i < pack->games.count; i++) {
        excuse_stock_files(pack, pack->games.items[i].game);
    }
    for (size_t i = 0; i < pack->fonts.count; i++) {
        PackFont *font = &pack->fonts.items[i];
        const Game *game = whole_game_of(pack, font);
        if (!game || pack_uses_font(pack, font->path)) {
            continue;
        }
        soften_findings(game, font);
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
