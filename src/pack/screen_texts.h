/* Lays the captions of a game out with the fonts of a pack that has been checked. */
#ifndef FNTC_PACK_SCREEN_TEXTS_H
#define FNTC_PACK_SCREEN_TEXTS_H

#include "pack/pack.h"

typedef bool TextFilter(const ScreenText *text);

/* Those that `is_wanted`, or all for NULL, in the order of the captions. They have no stamps. */
ScreenTexts pack_screen_texts(const Pack *pack, const Game *game, TextFilter *is_wanted);

#endif
