#include "text/engine_keys.h"

#include "base/path.h"

enum {
    MENU = 1 << SHOWN_IN_MENU,
    HEADING = 1 << SHOWN_AS_HEADING,
    PLAY = 1 << SHOWN_IN_PLAY,
    OPTIONS = 1 << SHOWN_IN_OPTIONS,
    CREDITS = 1 << SHOWN_IN_CREDITS,
};

/* The first that matches counts. The pause menu of a level test is drawn like the options. */
static const struct {
    const char *pattern;
    uint32_t places;
} rows[] = {
    {"pluralRules*", 0},
    {"languageName", OPTIONS},
    {"objects.wordStar*", PLAY},
    {"outro.*", CREDITS},

    {"game.connect.*", OPTIONS},
    {"game.loader.*", MENU},
    {"game.pause.continue", PLAY | OPTIONS},
    {"game.pause.playerSetup", PLAY | OPTIONS | HEADING},
    {"game.pause.quitTesting", OPTIONS},
    {"game.pause.res*", OPTIONS},
    {"game.*", PLAY},

    {"menu.main.mainOptions", HEADING | PLAY | OPTIONS},
    {"menu.editor.prompt*", PLAY},
    {"menu.caseNone", HEADING},
    {"menu.word*", HEADING},

    {"menu.controls.controlsInUse", HEADING | OPTIONS},
    {"menu.controls.controlsNewProfile", OPTIONS},
    {"menu.controls.controls*", HEADING},
    {"menu.controls.caseMouse", HEADING},
    {"menu.controls.word*", HEADING},
    {"menu.controls.types.keyboard", HEADING | OPTIONS},
    {"menu.controls.*", OPTIONS},

    {"menu.options.episode-options.playstyle.*-tip", OPTIONS},
    {"menu.options.episode-options.playstyle.*", MENU},
    {"menu.options.controls._header", OPTIONS},
    {"menu.options.episode-options._header", OPTIONS},
    {"menu.options.view-credits._header", OPTIONS},
    {"menu.options.*._header", HEADING | OPTIONS},
    {"menu.options.advanced.advanced-*", HEADING},
    {"menu.options.audio.audio-prefs", HEADING},
    {"menu.options.main.multiplayer", HEADING},
    {"menu.options.main.timing", HEADING},
    {"menu.options.video.effects", HEADING},
    {"menu.options.video.info-*", HEADING},
    {"menu.options.video.video-system", HEADING},
    {"menu.options.*", OPTIONS},
};

uint32_t engine_key_places(Str key)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (path_name_matches(str_from(rows[i].pattern), key)) {
            return rows[i].places;
        }
    }
    return MENU;
}
