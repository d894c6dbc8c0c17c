/* A game's own files: which fonts they name, and which text each of those draws. Games are read
 * before their fonts, because they tell the engine and the characters that matter. */
#ifndef FNTC_GAME_GAME_H
#define FNTC_GAME_GAME_H

#include "lint/lint.h"
#include "screen/caption.h"

/* The outline fonts that an engine turns to for a character that a font lacks. */
typedef struct {
    StringList paths;
    bool is_complete; /* else the game that this is a part of may have more */
} Fallbacks;

/* An element of a screen, a slot, or a line that only lists a font. */
typedef struct {
    const char *label;     /* like "[Title Info] menu.item" or "slot 4 (message)" */
    Span at;               /* the line that picks the font; may be nowhere */
    const char *font;      /* its path; NULL for a stock font that is not at hand */
    const char *font_name; /* as the game calls it */
    bool is_listing;       /* it loads the font, and draws nothing itself */
    bool is_built_in;      /* its text is the letters and digits that the engine's own texts need */
    bool is_message_box;   /* its texts are wrapped to the engine's `message_width` */
    StringList replaced_in; /* the languages that list another font in its place */

    int32_t bank;
    Span bank_at; /* nowhere if no bank is asked for */

    /* For a language, these hold only what it draws otherwise than the plain game. */
    const char *language;
    bool language_is_offered; /* else only some fighter has texts in it */
    VEC(const Phrases *) texts;
    const Fallbacks *fallbacks; /* NULL if the engine has none */
} GameUse;

typedef enum {
    FONT_UNNAMED,
    FONT_NAMED_INDIRECTLY, /* only the engine, or a file that is not in use, names it */
    FONT_IN_USE,
} FontStanding;

typedef struct {
    const char *root;
    const char *kind;     /* like "Ikemen GO game" or "TheXTech episode" */
    const char *main;     /* the motif or overrides.ini; NULL if there is none */
    const Engine *engine; /* NULL if neither the user nor the files tell */
    bool is_one_release;  /* the engine's own settings tell which */
    /* It counts on no other game, and all that picks its fonts could be read. */
    bool is_whole;

    VEC(GameUse) uses;
    Captions captions;      /* where on its screens the texts of those lie */
    StringList fonts;       /* the paths of those in use, each once */
    StringList stock_fonts; /* those of them whose further files the engine brings */
    Table standing_by_path;
    VEC(const Fallbacks *) fallbacks;
    Table fallbacks_by_folder;

    Reader reader; /* of the game's own files; its job has their findings */
    Ignoring *ignoring;
} Game;

typedef VEC(Game *) Games;

/* What the games of a run have taken, to be held against the limits. */
typedef struct {
    uint64_t games, memory_before, bytes_scanned, work, lookups;
} GameCosts;

typedef struct {
    Arena *arena;
    GameCosts *costs;
    const char *home; /* as in Workshop */
    Vfs *vfs;
    const char *folder;
    const ReadOptions *options; /* must outlive the games */
    const RuleSet *ignored;
    StringList fonts;           /* the paths of those that a search found */
    const StringList *patterns; /* of --exclude; may be NULL */
} GameSearch;

/* Adds the games that lie in the folder or a few levels below it. */
void games_find(const GameSearch *search, Games *games);

FontStanding game_standing(const Game *game, const char *font_path);
bool game_holds(const Game *game, const char *font_path);
/* Those that are loaded with the font's folder; NULL if the game does not load that. */
const Fallbacks *game_fallbacks(const Game *game, const char *font_path);

/* Whether the game lists the font only for other languages than this, which may be empty. */
bool game_keeps_font_from(const Game *game, const char *font_path, const char *language);

typedef VEC(const Source *) TextFiles;

/* The files that have texts which it draws. */
TextFiles game_text_files(const Game *game);

typedef VEC(const GameUse *) GameUses;

/* What the games do with each font: every element and slot once, or else the lines that list it. */
typedef struct {
    Table index_by_path;
    VEC(GameUses) lists;
} FontUses;

FontUses games_font_uses(Arena *arena, const Games *games);
GameUses font_uses_of(const FontUses *uses, const char *font_path);

#endif
