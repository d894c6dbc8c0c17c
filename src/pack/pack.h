/* A pack: what is left of its fonts once they are read, the games that use them, and the rules that
 * span them. `lint`, `build` and `specimen` all get their findings from here. */
#ifndef FNTC_PACK_PACK_H
#define FNTC_PACK_PACK_H

#include "diag/finding.h"
#include "game/game.h"
#include "pack/repertoire.h"
#include "screen/screen_text.h"

/* It outlives the font's own memory, so it holds copies. */
typedef struct {
    const char *path;
    Findings findings;  /* after pack_check, without those that an earlier font shares */
    StringList files;   /* on disk, that it was read from */
    size_t silenced;    /* findings that a comment or --ignore left out */
    bool may_be_unused; /* they ask for that */

    const Engine *engine; /* NULL if the font could not be read; the rest is then zero */
    const char *name;
    Place name_at; /* nowhere unless games find the font by that name */
    RuleSet ignored_at_name;
    const char *freezing_cause;          /* in a message box; NULL if it is safe there */
    const Repertoire *repertoire;        /* only if a game uses it, and of the games' characters */
    VEC(const KeptTypeface *) typefaces; /* the same, in the banks and sizes of its captions */
} PackFont;

typedef struct {
    const Game *game;
    Job *job;          /* while the rules run */
    Findings findings; /* in the game's own files, after pack_check */
    size_t silenced;
} PackGame;

typedef VEC(const Caption *) FontCaptions;

typedef struct {
    Arena *arena;
    VEC(PackFont) fonts;
    VEC(PackGame) games;
    CharSet *drawn;    /* the characters of the games' texts; NULL without a game */
    bool keeps_shared; /* each font keeps the findings that it shares with another */
    bool keeps_pixels; /* in its typefaces, for pictures */
    Table captions_by_font;
    VEC(FontCaptions) captions; /* of each font, one for each bank and size */
    Table font_by_path;         /* after pack_check */
} Pack;

/* Comes before the fonts are read. */
void pack_add_games(Pack *pack, const Games *games);
/* How to read the font at `path`: for its game's engine, unless `options` name another. */
ReadOptions games_read_options(const Games *games, const char *path, const ReadOptions *options);

/* Lints a font, and sums it up in `keep`. The font may be NULL. The diagnostics also stay in the
 * reader's job, for a command that goes on to use the font. Any thread may call this. */
const Font *pack_read_font(Arena *keep, Reader *reader, const char *path, const RuleSet *ignored,
                           PackFont *summary);
/* Whether one of the games draws with the font, which then needs a `repertoire`. */
bool pack_uses_font(const Pack *pack, const char *path);

/* typefaces.c */
void pack_index_captions(Pack *pack, const Game *game);
/* Gives the summary of a font that `reader` has just read what the captions need of it. */
void pack_keep_typefaces(const Pack *pack, Reader *reader, const Font *font, PackFont *summary);
/* Of two with the same font. */
bool captions_share_typeface(const Caption *a, const Caption *b);
/* Gives the typeface of `font` the glyphs that the fallbacks of its caption supply. */
void pack_add_fallback_glyphs(const Pack *pack, const Reader *reader, const Font *font,
                              KeptTypeface *typeface);
/* After pack_check. NULL if the caption's font is not at hand. */
const KeptTypeface *pack_typeface(const Pack *pack, const Caption *caption);

/* Runs the rules across fonts, once all are in. */
void pack_check(Pack *pack);

/* After pack_check. NULL if the path is NULL or no font of the pack. */
const PackFont *pack_font(const Pack *pack, const char *path);
/* Whether its font makes the use invisible on purpose. */
bool pack_hides(const Pack *pack, const GameUse *use);
/* What draws a use's text. False if its font is not at hand. */
bool pack_pen(const Pack *pack, const GameUse *use, Pen *pen);
void pack_add_fallbacks(const Pack *pack, const Fallbacks *fallbacks, Pen *pen);

/* The folder and options with which `fill` gives the font what its game needs; none if it cannot.
 */
StringList pack_fill_arguments(const Pack *pack, const PackFont *font);

/* The lists of findings: each game's, and then each font's. */
size_t pack_list_count(const Pack *pack);
Findings *pack_list(const Pack *pack, size_t index);
/* Those of all lists that are at least so grave. */
Findings pack_findings(const Pack *pack, Severity least);

#endif
