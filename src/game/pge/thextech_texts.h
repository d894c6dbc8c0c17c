/* Pairs TheXTech's texts with the slots that draw them, and with their places on the screen. */
#ifndef FNTC_GAME_PGE_THEXTECH_TEXTS_H
#define FNTC_GAME_PGE_THEXTECH_TEXTS_H

#include "game/pge/thextech.h"
#include "text/readers.h"

/* One file's texts. */
typedef struct {
    const char *language;
    bool language_is_offered;
    Phrases by_place[SHOWN_COUNT];
} SortedTexts;

/* What all folders of the game share. */
typedef struct {
    GameReading *reading;
    const FontScope *assets; /* whose fonts draw the main menu */
    size_t credits_slot;
    VEC(const SortedTexts *) engine_texts; /* of the assets' languages/ */
    bool is_assets;
    Table level_by_folder;
    VEC(const struct FolderContext *) levels; /* that have a data folder */
    Table translated_ids;           /* messages of levels that only stand for a translation */
    bool is_wanted[PGE_SLOT_COUNT]; /* a text goes to the slot, and the assets leave it unbound */
} XtechGame;

/* What a folder inherits from those above it. */
typedef struct FolderContext {
    XtechGame *game;
    const FontScope *scope;
    uint32_t box_width; /* of TextBox.png */
} FolderContext;

const SortedTexts *xtech_add_texts(const FolderContext *context, const TextFile *file,
                                   const char *language);
/* During play the engine's own texts are drawn with the fonts that a folder brings. */
void xtech_redraw_engine_texts(const FolderContext *context, const FontScope *outer);
/* Reports the slots that the assets leave unbound, once all texts are in. */
void xtech_check_slots(const XtechGame *game, const char *fonts_folder);

#endif
