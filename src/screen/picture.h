/* Pictures of a game's screens: the texts on a plain ground, with windows and overflow marked. */
#ifndef FNTC_SCREEN_PICTURE_H
#define FNTC_SCREEN_PICTURE_H

#include "screen/scene.h"

/* There is at least one text, and their typefaces have pixels. */
Image picture_of_screen(Arena *arena, const SceneTexts *texts);
/* The texts one below the other, each whole, with what is cut off in red. */
Image picture_of_overflows(Arena *arena, const SceneTexts *texts);

#endif
