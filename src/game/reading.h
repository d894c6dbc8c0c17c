/* What the readers of each engine's games share. */
#ifndef FNTC_GAME_READING_H
#define FNTC_GAME_READING_H

#include "game/game.h"

/* man/fntc.1 states them for users. These hold for all the games of a run together. */
enum {
    LIMIT_GAMES = 4096,
    LIMIT_GAME_WORK =
        128 << 20, /* bytes of text parsed, and again for each element that draws them */
    LIMIT_GAME_LOOKUPS = 1 << 19, /* places where a file is sought */
};
#define LIMIT_GAME_BYTES_SCANNED (UINT64_C(2) << 30)

/* These hold for each game. */
enum { LIMIT_GAME_LANGUAGES = 64, LIMIT_GAME_FALLBACKS = 64 };

typedef struct {
    const GameSearch *search;
    Arena *arena;
    Game *game;
    Job *job;
} GameReading;

/* Each returns NULL if the folder is no game of its engines. */
Game *mugen_game_read(const GameSearch *search, const char *folder);
Game *thextech_game_read(const GameSearch *search, const char *folder);
Game *moondust_game_read(const GameSearch *search, const char *folder);

GameReading *reading_start(const GameSearch *search, const char *root, Family family);
/* Counts `work` bytes, and the memory that was taken. False once a limit is passed. */
bool reading_spend(GameReading *reading, Span at, uint64_t work);

bool search_excludes(const GameSearch *search, const char *path);
/* The path of what lies at `inner`, like "save/config.ini", in any letter case; NULL if there is
 * none of that kind. Here and in the three below, `folder` may be NULL. */
const char *search_entry(const GameSearch *search, const char *folder, const char *inner,
                         FileKind kind);
typedef bool NameTest(const char *name);
/* The paths of the folder's files that are wanted. */
StringList search_files(const GameSearch *search, const char *folder, NameTest *is_wanted);
/* These two leave out what is hidden or excluded. The second also goes `depth` levels down. */
StringList search_folders(const GameSearch *search, const char *folder);
void search_walk(const GameSearch *search, const char *folder, size_t depth, NameTest *is_wanted,
                 StringList *files);
/* Whether the folder on disk lies `levels` below a folder of this name, where 0 is itself. */
bool search_lies_in(const GameSearch *search, const char *folder, size_t levels, const char *name);
/* Whether the folder on disk `levels` above it holds `marker`, and may not be read. */
bool search_has_unseen_host(const GameSearch *search, const char *folder, size_t levels,
                            const char *marker);

/* The path of the file that `name` leads to from `folder`; NULL if there is none in reach. */
const char *reading_find(GameReading *reading, const char *folder, Str name);

/* A text file. NULL, with a message, if it cannot be read; NULL too if it is excluded. */
Source *reading_open(GameReading *reading, const char *path);
/* The bytes of a text file in `scratch`; empty, with no message, if it cannot be read. */
Str reading_peek(GameReading *reading, Arena *scratch, const char *path);
/* The same for a font file, which may be larger. */
Str reading_peek_font(GameReading *reading, Arena *scratch, const char *path);
/* The first whole lines of `rest` that matter; empty if there are none. Adds the number of places
 * that it had to look at to `steps`. */
typedef Str PartFinder(const Source *file, Str rest, uint64_t *steps);
/* Keeps only those parts of a file, at the lines where they stood; with no `find_part`, all of it.
 * NULL, with no message, if the file cannot be read or has no such part. */
Source *reading_open_part(GameReading *reading, const char *path, PartFinder *find_part);

bool languages_have(const StringList *languages, const char *language);
void reading_note_font(GameReading *reading, const char *path, FontStanding standing);
void reading_add_use(GameReading *reading, const GameUse *use);
void reading_add_caption(GameReading *reading, const Caption *caption);

#endif
