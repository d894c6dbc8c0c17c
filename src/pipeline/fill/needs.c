#include "pipeline/fill/needs.h"

typedef struct {
    const Pack *pack;
    Needs *needs;
    Table seen_texts, seen_needs;
} NeedSearch;

static void add_needs(NeedSearch *search, const GameUse *use, const Pen *pen, const Phrase *phrase)
{
    const Pack *pack = search->pack;
    const size_t font = (size_t)(pack_font(pack, use->font) - pack->fonts.items);
    for (PhraseCursor cursor = phrase_start(phrase); phrase_next(&cursor);) {
        const Cover cover = pen_cover(pen, cursor.codepoint);
        if (cover == COVER_FONT) {
            continue;
        }
        const Need need = {cursor.codepoint, use->bank,
                           cover == COVER_NONE && use->language_is_offered};
        const size_t key[] = {font, need.codepoint, (size_t)need.bank, need.is_vital};
        if (table_mark(&search->seen_needs, KEY_OF(key))) {
            VEC_PUSH(pack->arena, &search->needs[font], need);
        }
    }
}

static void search_use(NeedSearch *search, const GameUse *use)
{
    Pen pen;
    if (pack_hides(search->pack, use) || !pack_pen(search->pack, use, &pen)) {
        return;
    }
    for (size_t t = 0; t < use->texts.count; t++) {
        const Phrases *phrases = use->texts.items[t];
        const uintptr_t key[] = {(uintptr_t)phrases, (uintptr_t)pen.own, (uintptr_t)use->fallbacks,
                                 use->language_is_offered};
        const bool is_new = table_mark(&search->seen_texts, KEY_OF(key));
        for (size_t i = 0; is_new && i < phrases->count; i++) {
            add_needs(search, use, &pen, &phrases->items[i]);
        }
    }
}

Needs *needs_of(const Pack *pack)
{
    NeedSearch search = {.pack = pack,
                         .needs = NEW_ARRAY(pack->arena, Needs, pack->fonts.count),
                         .seen_texts = {.arena = pack->arena},
                         .seen_needs = {.arena = pack->arena}};
    for (size_t g = 0; g < pack->games.count; g++) {
        const Game *game = pack->games.items[g].game;
        for (size_t i = 0; i < game->uses.count; i++) {
            search_use(&search, &game->uses.items[i]);
        }
    }
    return search.needs;
}
