/* Fonts that the motif in use does not name, and that are no leftovers all the same. */
#include "base/path.h"
#include "game/mugen/mugen.h"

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

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void note_folder(MugenGame *game, const char *folder, size_t depth_left)
{
    const GameSearch *search = game->reading->search;
    const FolderEntries *entries = &vfs_list(search->vfs, folder)->entries;
    for (size_t i = 0; i < entries->count; i++) {
        const FolderEntry *entry = &entries->items[i];
        const bool is_def = str_ends_with_nocase(str_from(entry->name), ".def");
        const bool is_script = str_ends_with_nocase(str_from(entry->name), ".lua");
        const bool is_deeper = entry->kind == FILE_FOLDER && depth_left;
        if (!(is_def || is_script || is_deeper) || !search_takes(search, folder, entry)) {
            continue;
        }
        const char *path = path_join(search->arena, folder, entry->name);
        if (is_deeper) {
            note_folder(game, path, depth_left - 1);
        } else if (entry->kind == FILE_REGULAR) {
            Arena *scratch = arena_new();
            const Str text = reading_peek(game->reading, scratch, path);
            if (is_def) {
                note_def(game, folder, text);
            } else {
                note_script(game, folder, text);
            }
            arena_free(scratch);
        }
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
            if (table_set(&seen, str_from(path), 0) == TABLE_NONE) {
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
    static const char *const folders[] = {"data", "external"};
    const char *root = game->reading->game->root;
    for (size_t i = 0; i < COUNT_OF(engines_own); i++) {
        note_name(game, root, str_from(engines_own[i]));
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *folder = search_entry(game->reading->search, root, folders[i], FILE_FOLDER);
        if (folder) {
            note_folder(game, folder, DEEPEST_FILE);
        }
    }
    note_neighbours(game);
}
