/* Games of M.U.G.E.N and Ikemen GO: what the files of their reader share. */
#ifndef FNTC_GAME_MUGEN_MUGEN_H
#define FNTC_GAME_MUGEN_MUGEN_H

#include "game/reading.h"
#include "text/element.h"

typedef struct {
    const DefFile *definition;
    const DefFile *constants; /* only its quotes; NULL if it has none */
} Fighter;

typedef struct {
    GameReading *reading;
    bool is_screenpack;   /* it counts on the engine's stock files */
    bool host_is_unseen;  /* it lies in a game that may not be read */
    StringList roots;     /* the game's folder, or those that a screenpack may be unpacked from */
    const char *language; /* that the game starts in */

    /* Of the motif that is being read. */
    const char *motif_folder;
    ScreenFacts size;
    bool shows_quotes;
    StringList offered_languages;
    VEC(Fighter) fighters;
    StringList fighter_languages;
    Table fighter_texts_by_key;
    VEC(const Phrases *) fighter_texts;

    Table files_read; /* by path */
    Table font_by_place;
    StringList fonts_required; /* NULL for one that is not there */
} MugenGame;

/* A screenpack that tells no engine may be for any, so it gets `if_unknown`. */
static inline bool mugen_has(const MugenGame *game, Habit habit, bool if_unknown)
{
    const Engine *engine = game->reading->game->engine;
    return engine ? engine_has(engine, habit) : if_unknown;
}

typedef enum { SCREEN_MOTIF, SCREEN_LIFEBAR, SCREEN_STORYBOARD, SCREEN_FIGHTER } ScreenKind;

/* A file with a list of fonts. */
typedef struct {
    MugenGame *game;
    const DefFile *file;
    ScreenKind kind;
} Screen;

/* def_file.c */
DefFile *def_file_parse(GameReading *reading, const Source *source);
/* Adds a language that is new, within the limit. */
void languages_add(GameReading *reading, StringList *languages, const char *language, Span at);

static inline bool has_font_extension(Str name)
{
    return str_ends_with_nocase(name, ".def") || str_ends_with_nocase(name, ".fnt");
}

/* search.c. These return NULL if there is none. */
const char *mugen_find_file(MugenGame *game, const char *beside, Str name);
const char *mugen_find_font(const Screen *screen, Str name);
/* The same for a name in a setting, with one message unless it is a stock font. */
const char *mugen_require_font(const Screen *screen, Span name);
bool mugen_counts_on_stock(const MugenGame *game, Str font_name);
Diag *mugen_report_missing(MugenGame *game, Span name, const char *what, const char *outcome);

/* indirect_fonts.c. Marks the fonts that only the engine, a script or a file that is not in use
 * names. */
void mugen_note_indirect_fonts(MugenGame *game);

/* motif.c. `named_at` may be nowhere. */
void motif_read(MugenGame *game, const char *path, Span named_at);
void lifebar_read(MugenGame *game, const char *path, Span named_at);
/* Reads a storyboard that a setting names, once. */
void storyboard_follow(MugenGame *game, const DefFile *from, const DefSetting *setting,
                       bool is_required);
/* The section that lists a screen's fonts. */
DefView screen_font_list(const Screen *screen, const char *language);
void screen_read_font_list(const Screen *screen);

/* An element as the players of one language get it. */
typedef struct {
    const Screen *screen;
    const char *language;
    DefSettings settings; /* all of its view */
    Element keys;
} ScreenElement;

/* elements.c */
void screen_read_elements(const Screen *screen);

/* texts.c */
void element_add_texts(const ScreenElement *element, bool only_translated, GameUse *use);

/* roster.c */
void roster_read(MugenGame *game, const char *select_path);
typedef enum { FIGHTER_NAMES, FIGHTER_LIFEBAR_NAMES, FIGHTER_QUOTES } FighterText;
const Phrases *roster_texts(MugenGame *game, FighterText text, const char *language,
                            bool only_translated);

#endif
