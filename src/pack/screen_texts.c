#include "pack/screen_texts.h"

/* A layout is several times as large as its text, and only a picture needs it again. */
static ScreenText kept(Arena *keep, ScreenText text)
{
    text.layout = (TextLayout){.lines = text.layout.lines};
    if (text.text.data != text.phrase->text.data) {
        text.text.data = str_copy(keep, text.text);
    }
    return text;
}

ScreenTexts pack_screen_texts(const Pack *pack, const Game *game, TextFilter *is_wanted)
{
    enum { MOST_SCRATCH_BYTES = 1 << 16 };
    ScreenTexts texts = {0};
    Arena *scratch = arena_new();
    for (size_t i = 0; i < game->captions.count && !os_interrupted(); i++) {
        const Caption *caption = &game->captions.items[i];
        const KeptTypeface *typeface = pack_typeface(pack, caption);
        for (size_t t = 0; t < caption->texts->count; t++) {
            const ScreenText text =
                screen_text_lay_out(scratch, caption, &caption->texts->items[t], typeface);
            if (!is_wanted || is_wanted(&text)) {
                VEC_PUSH(pack->arena, &texts, kept(pack->arena, text));
            }
            if (arena_bytes(scratch) > MOST_SCRATCH_BYTES) {
                arena_free(scratch);
                scratch = arena_new();
            }
        }
    }
    arena_free(scratch);
    return texts;
}
