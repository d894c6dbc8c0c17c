/* Fonts that the motif in use does not name, and that are no leftovers all the same. */
#include "base/path.h"
#include "game/mugen/mugen.h"
#include "vfs/names.h"

enum { DEEPEST_FILE = 4 };

static void note_name(MugenGame *game, const char *beside, Str name)
{
    if (!has_font_extension(name)) {
        return;
    }
    const DefFile file = {.folder = beside};
    const char *path = mugen_find_font(&(Screen){game, &file, SCREEN_LIFEBAR}, name);
    if (path) {
        reading_note_font(game->reading, path, FONT_NAMED_INDIRECTLY);
    }
}

static void note_def(MugenGame *game, const char *folder, Str text)
{
    IniLine line;
    while (lex_mugen(&text, &line)) {
        if (key_lists_font(line.key) || str_ends_with_nocase(line.key, ".font")) {
            note_name(game, folder, str_trim(str_split(&line.value, ','), MUGEN_BLANKS "\""));
        }
    }
}

static void note_script(MugenGame *game, const char *folder, Str text)
{
    while (text.length) {
        note_name(game, folder, str_take_word(&text, "'\"\n"));
    }
}

static bool may_name_fonts(const char *name)
{
    return name_has_extension(name, ".def .lua ");
}

static void note_folder(MugenGame *game, const char *folder, size_t depth)
{
    StringList files = {0};
    search_walk(game->reading->search, folder, depth, may_name_fonts, &files);
    for (size_t i = 0; i < files.count; i++) {
        Arena *scratch = arena_new();
        const char *beside = path_folder(scratch, files.items[i]);
        const Str text = reading_peek(game->reading, scratch, files.items[i]);
        if (name_has_extension(files.items[i], ".def ")) {
            note_def(game, beside, text);
        } else {
            note_script(game, beside, text);
        }
        arena_free(scratch);
    }
}

/* A fighter that is not in the roster, or a stage, keeps its fonts in its own folder or one below.
 */
static void note_neighbours(MugenGame *game)
{
    const GameSearch *search = game->reading->search;
    const Game *result = game->reading->game;
    Table seen = {.arena = search->arena};
    for (size_t i = 0; i < search->fonts.count; i++) {
        const char *path = search->fonts.items[i];
        const char *inside = path_under(result->root, path);
        if (!inside || str_count_byte(str_from(inside), '/') < 2 ||
            game_standing(result, path) != FONT_UNNAMED) {
            continue;
        }
        for (size_t up = 0; up < 2; up++) {
            path = path_folder(search->arena, path);
            if (table_mark(&seen, str_from(path))) {
                note_folder(game, path, 0);
            }
        }
    }
}

void mugen_note_indirect_fonts(MugenGame *game)
{
    static const char *const engines_own[] = {
        "font/f-4x6.def", "font/f-4x6.fnt",     "font/f-6x8f.fnt",     "font/f-6x9.def",
        "font/f-6x9.fnt", "font/f-6x9f.fnt",    "font/jg.fnt",         "font/options.def",
        "font/debug.def", "font/Open_Sans.def", "font/default-3x5.def"};
    const char *root = game->reading->game->root;
    for (size_t i = 0; i < COUNT_OF(engines_own); i++) {
        note_name(game, root, str_from(engines_own[i]));
    }
    note_folder(game, search_entry(game->reading->search, root, "data", FILE_FOLDER), DEEPEST_FILE);
    note_folder(game, search_entry(game->reading->search, root, "external", FILE_FOLDER),
                DEEPEST_FILE);
    note_neighbours(game);
}
