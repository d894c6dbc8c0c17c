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
    /* The release that reads its motif: a newer one may still ship the scripts that do. NULL if
     * nothing tells. */
    const Engine *motif_reader;
    bool knows_no_languages;
    bool is_double_size;  /* WinMUGEN then places text by rules that are not known */
    uint32_t video_width; /* 0 if the settings do not tell */

    /* Of the motif that is being read. */
    const char *motif_folder;
    ScreenFacts size;
    const DefFile *defaults;
    bool shows_quotes, shows_stages;
    VEC(const DefFile *) stages; /* in the order of their numbers; only their names */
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

static inline bool mugen_speaks(const MugenGame *game, MotifDialect dialect, bool if_unknown)
{
    return game->motif_reader ? game->motif_reader->marks->dialect == dialect : if_unknown;
}

static inline const Engine *scripted_ikemen(void)
{
    return engine_named(STR("ikemen-0.99"));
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
/* Reads what is left of the file. */
void def_file_read_on(GameReading *reading, DefFile *file);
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

/* releases.c */
/* Reads a screen's file as the game's release does, and reports the sections that it cannot. */
DefFile *release_parse(MugenGame *game, const Source *source, ScreenKind kind);

/* defaults.c */
/* What the engine takes where the motif is silent; an empty file if it has no defaults. */
const DefFile *motif_defaults(MugenGame *game);
/* A section of the motif with what it inherits, and then the defaults. */
DefView motif_section_as_read(const Screen *motif, const DefSection *section, DefView own,
                              const char *language);
/* Whether the section is the pause menu, or one that takes after it. */
bool is_pause_section(const char *name);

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
    Str title;                    /* of its section */
    size_t scene;                 /* from 1, in a storyboard */
    const DefSetting *layers_pos; /* of that scene or the last one before it that has one */
} ScreenElement;

/* elements.c */
void screen_read_elements(const Screen *screen);

/* One of the things that an element shows. */
typedef struct {
    const Phrases *texts;
    Str name;    /* tells it from the others; empty for the only one */
    Str submenu; /* empty for the screen itself */
    size_t row;
    bool is_translated;
    bool is_assumed; /* the engine may skip it, or put it elsewhere */
} ElementShow;

typedef VEC(ElementShow) ElementShows;

/* texts.c. Adds the texts to the use, all or only the translated ones, and returns how they show.
 */
ElementShows element_add_texts(const ScreenElement *element, bool only_translated, GameUse *use);

/* menus.c */
typedef struct {
    const DefSetting *name;
    Str path;    /* like "options.back" */
    Str submenu; /* like "options" */
    size_t row;
    bool opens_submenu, is_optional;
} MenuItem;

typedef VEC(MenuItem) MenuItems;

/* Those that are shown of the keys like menu.itemname.arcade, for the `prefix` "menu.itemname.". */
MenuItems menu_items(const ScreenElement *element, Str prefix);

/* places.c. `look` has the font, and whether the language has its own. */
void element_add_captions(const ScreenElement *element, const Caption *look, bool has_own_font,
                          const ElementShows *shows);

/* roster.c */
void roster_read(MugenGame *game, const char *select_path);
typedef enum { FIGHTER_NAMES, FIGHTER_LIFEBAR_NAMES, FIGHTER_QUOTES, STAGE_NAMES } RosterText;
const Phrases *roster_texts(MugenGame *game, RosterText text, const char *language,
                            bool only_translated);

#endif
