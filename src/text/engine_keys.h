/* Where TheXTech shows the texts of its languages/ folder, as seen in the running game. */
#ifndef FNTC_TEXT_ENGINE_KEYS_H
#define FNTC_TEXT_ENGINE_KEYS_H

#include "text/phrase.h"

/* `key` is like `game.pause.continue`. Returns a bit for each Shown; 0 for a setting. */
uint32_t engine_key_places(Str key);

#endif
