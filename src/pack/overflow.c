/* A text whose ink leaves the screen or its window. */
#include "pack/rules.h"
#include "screen/scene.h"

/* A layout is several times as large as its text, and only a picture needs it again. */
static ScreenText measured(Arena *keep, Arena *scratch, const Caption *caption,
                           const Phrase *phrase, const KeptTypeface *typeface)
{
    ScreenText text = screen_text_lay_out(scratch, caption, phrase, typeface);
    text.layout = (TextLayout){.lines = text.layout.lines};
    if (text.text.data != phrase->text.data) {
        text.text.data = str_copy(keep, text.text);
    }
    return text;
}

static ScreenTexts lay_out_game(const Pack *pack, const Game *game)
{
    enum { MOST_SCRATCH_BYTES = 1 << 18 };
    size_t count = 0;
    for (size_t i = 0; i < game->captions.count; i++) {
        count += game->captions.items[i].texts->count;
    }
    ScreenTexts texts = {.items = NEW_ARRAY(pack->arena, ScreenText, count), .capacity = count};
    Arena *scratch = arena_new();
    for (size_t i = 0; i < game->captions.count && !os_interrupted(); i++) {
        const Caption *caption = &game->captions.items[i];
        const KeptTypeface *typeface = pack_typeface(pack, caption);
        for (size_t t = 0; t < caption->texts->count; t++) {
            texts.items[texts.count++] =
                measured(pack->arena, scratch, caption, &caption->texts->items[t], typeface);
            if (arena_bytes(scratch) > MOST_SCRATCH_BYTES) {
                arena_free(scratch);
                scratch = arena_new();
            }
        }
    }
    arena_free(scratch);
    return texts;
}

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
}

void pack_check_overflow(Pack *pack)
{
    for (size_t g = 0; g < pack->games.count; g++) {
        PackGame *game = &pack->games.items[g];
        game->texts = lay_out_game(pack, game->game);
        SceneTexts all = {0};
        for (size_t i = 0; i < game->texts.count; i++) {
            VEC_PUSH(pack->arena, &all, &game->texts.items[i]);
        }
        const SceneTexts worst = texts_at_fault(pack->arena, &all);
        for (size_t i = 0; i < worst.count; i++) {
            report(game->job, worst.items[i]);
        }
    }
}
