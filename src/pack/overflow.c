/* A text whose ink leaves the screen or its window. */
#include "pack/rules.h"
#include "pack/screen_texts.h"
#include "screen/scene.h"

static void report(Job *job, const ScreenText *text)
{
    const Caption *caption = text->caption;
    const char *language =
        caption->language[0] ? str_format(job->arena, "in %s, ", caption->language) : "";
    Diag *diag = diag_add(job, RULE_TEXT_OVERFLOW, text->phrase->at,
                          "%sthis text passes %s by %d px (%s, %s)", language,
                          screen_text_edge(job->arena, text), screen_text_overflow(text),
                          caption->screen, caption->element);
    diag->severity = screen_text_severity(text);
    const bool is_sideways = text->side == SIDE_LEFT || text->side == SIDE_RIGHT;
    diag->help = is_sideways || text->layout.lines > 1
                     ? "shorten the text, or give it more room"
                     : "move the element or its window, or pick a lower font";
}

void pack_check_overflow(Pack *pack)
{
    for (size_t g = 0; g < pack->games.count; g++) {
        const PackGame *game = &pack->games.items[g];
        const ScreenTexts faulty = pack_screen_texts(pack, game->game, screen_text_is_at_fault);
        SceneTexts all = {0};
        for (size_t i = 0; i < faulty.count; i++) {
            VEC_PUSH(pack->arena, &all, &faulty.items[i]);
        }
        const SceneTexts worst = texts_at_fault(pack->arena, &all);
        for (size_t i = 0; i < worst.count; i++) {
            report(game->job, worst.items[i]);
        }
    }
}
