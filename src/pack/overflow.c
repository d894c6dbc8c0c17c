/* A text whose ink leaves the screen or its window. */
#include "pack/rules.h"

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

typedef VEC(const ScreenText *) Worst;

static bool is_worse(const ScreenText *text, const ScreenText *other)
{
    const int by_severity = ORDER(screen_text_severity(text), screen_text_severity(other));
    return by_severity ? by_severity > 0 : text->beyond > other->beyond;
}

/* A text that several elements draw is reported for the one that cuts off the most. */
static Worst worst_of_each(Arena *arena, const ScreenTexts *texts)
{
    Worst worst = {0};
    Table by_phrase = {.arena = arena};
    for (const ScreenText *text = texts->items; text < texts->items + texts->count; text++) {
        if (!screen_text_is_at_fault(text)) {
            continue;
        }
        const uintptr_t key = (uintptr_t)text->phrase->at.text.data;
        const size_t index = table_add(&by_phrase, KEY_OF(key), worst.count);
        if (index >= worst.count) {
            VEC_PUSH(arena, &worst, text);
        } else if (is_worse(text, worst.items[index])) {
            worst.items[index] = text;
        }
    }
    return worst;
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
        const Worst worst = worst_of_each(pack->arena, &game->texts);
        for (size_t i = 0; i < worst.count; i++) {
            report(game->job, worst.items[i]);
        }
    }
}
