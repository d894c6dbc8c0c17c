/* One screen of a game as the players of one language get it. */
#ifndef FNTC_SCREEN_SCENE_H
#define FNTC_SCREEN_SCENE_H

#include "screen/screen_text.h"

typedef VEC(const ScreenText *) SceneTexts;

typedef struct {
    const char *screen, *language;
    SceneTexts texts; /* the language's own, and those of the plain game that it leaves */
} Scene;

typedef VEC(Scene) Scenes;

/* With no `language`, each screen in each language that changes it. Else each screen once. */
Scenes scenes_of(Arena *arena, const ScreenTexts *texts, const char *language);
/* For each spot its widest text, or the one that overflows most. */
SceneTexts scene_shown_texts(Arena *arena, const Scene *scene);
/* Those at fault, the worst first. A text that several elements draw comes once, and so do all
 * that are only too tall for one place. */
SceneTexts texts_at_fault(Arena *arena, const SceneTexts *texts);

#endif
