/* The screens of the games that were linted, and their pictures. */
#ifndef FNTC_PIPELINE_SCREENS_H
#define FNTC_PIPELINE_SCREENS_H

#include "pack/pack.h"
#include "pipeline/run.h"
#include "screen/scene.h"

/* What users call the language of the plain game. */
#define PLAIN_LANGUAGE "default"

typedef struct {
    const char *path; /* NULL if there is none */
    uint32_t width, height;
} ScreenPicture;

typedef struct {
    const Game *game;
    Scene scene;
    SceneTexts faulty;
    ScreenPicture picture, sheet; /* of the screen, and of all its texts that overflow */
} GameScreen;

typedef struct {
    VEC(GameScreen) list;
    bool is_one_language;
} GameScreens;

/* `language` may be NULL for all. One that no game has is a fault of the run's own job. */
GameScreens screens_gather(Run *run, const Pack *pack, const char *language);
/* Whether a report lists the text with this screen: one that a language leaves is listed once. */
bool screens_list_text(const GameScreens *screens, const GameScreen *screen,
                       const ScreenText *text);
/* The pack must have kept its pixels. Faults go to the run's own job. */
void screens_save_pictures(Run *run, GameScreens *screens, const char *folder);

#endif
