/* A font in the message box that has a character too wide for it. */
#include "pack/rules.h"

void pack_check_freezing(Pack *pack)
{
    Table seen = {.arena = pack->arena};
    for (size_t g = 0; g < pack->games.count; g++) {
        const PackGame *game = &pack->games.items[g];
        for (size_t i = 0; i < game->game->uses.count; i++) {
            const GameUse *use = &game->game->uses.items[i];
            const PackFont *font = use->is_message_box ? pack_font(pack, use->font) : NULL;
            if (!font || !font->freezing_cause || !table_mark(&seen, KEY_OF(font))) {
                continue;
            }
            const Span at = use->at.source ? use->at : span_named(game->job->arena, font->path);
            diag_help(diag_add(game->job, RULE_MESSAGE_FREEZES, at, "%s", font->freezing_cause),
                      "give the message box a narrower font");
        }
    }
}
