/* Where M.U.G.E.N and Ikemen GO look for a file that a game names. Letter case is ignored. */
#include "base/hint.h"
#include "base/path.h"
#include "game/mugen/mugen.h"
#include "syntax/words.h"

static const char *find_under(MugenGame *game, const char *folder, const char *inner, Str name)
{
    if (!inner[0]) {
        return reading_find(game->reading, folder, name);
    }
    const char *longer = str_format(game->reading->arena, "%s/%.*s", inner, STR_ARG(name));
    return reading_find(game->reading, folder, str_from(longer));
}

/* A screenpack names its files by the folder that it will be installed in, like data/mine/. */
static const char *find_as_installed(MugenGame *game, Str name)
{
    enum { MOST_FOLDERS_DROPPED = 2 };
    Str rest = str_from(path_normal(game->reading->arena, name));
    if (!str_is_nocase(str_split(&rest, '/'), "data")) {
        return NULL;
    }
    const char *found = NULL;
    for (size_t dropped = 1; rest.length && !found && dropped <= MOST_FOLDERS_DROPPED; dropped++) {
        found = reading_find(game->reading, game->motif_folder, rest);
        str_split(&rest, '/');
    }
    return found;
}

/* `inner` is also tried under each place; it may be empty. */
static const char *find_in_places(MugenGame *game, const char *beside, const char *inner, Str name)
{
    enum { LONGEST_NAME = 1024 };
    if (name.length > LONGEST_NAME) {
        return NULL;
    }
    const char *const nearby[] = {beside, game->motif_folder};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(nearby) && !found; i++) {
        found = find_under(game, nearby[i], "", name);
        if (!found && inner[0]) {
            found = find_under(game, nearby[i], inner, name);
        }
    }
    const char *const below_root[] = {"", inner, "data", inner[0] ? "data/font" : ""};
    for (size_t r = 0; r < game->roots.count && !found; r++) {
        for (size_t i = 0; i < COUNT_OF(below_root) && !found; i++) {
            if (i == 0 || below_root[i][0]) {
                found = find_under(game, game->roots.items[r], below_root[i], name);
            }
        }
    }
    if (!found && game->is_screenpack) {
        found = find_as_installed(game, name);
    }
    return found;
}

const char *mugen_find_file(MugenGame *game, const char *beside, Str name)
{
    return find_in_places(game, beside, "", name);
}

const char *mugen_find_font(const Screen *screen, Str name)
{
    MugenGame *game = screen->game;
    const char *beside = screen->file->folder;
    if (game->is_screenpack || mugen_has(game, HABIT_FONT_FOLDER_ANYWHERE, true)) {
        return find_in_places(game, beside, "font", name);
    }
    const bool is_loaded_by_script =
        mugen_has(game, HABIT_FONT_FOLDER_FIRST, false) &&
        (screen->kind == SCREEN_MOTIF || screen->kind == SCREEN_STORYBOARD);
    const char *in_font = find_under(game, game->reading->game->root, "font", name);
    if (in_font && is_loaded_by_script) {
        return in_font;
    }
    const char *nearer = mugen_find_file(game, beside, name);
    return nearer ? nearer : in_font;
}

static bool is_stock_font(Arena *arena, Str font_name)
{
    static const char stock_fonts[] =
        "arcade.def debug.def default-3x5-bold.def default-3x5.def ending-bg.def enter48.def "
        "f-4x6.def f-4x6.fnt f-6x8f.fnt f-6x9.def f-6x9.fnt f-6x9f.fnt f-pad.fnt font2.def "
        "infofont.def jg.fnt msgothic-tt36.def mssansserif-tt36.def name1.fnt name14.def num1.def "
        "num1.fnt num48.def num72.def open_sans.def options.def";

    const char *path = path_normal(arena, str_from(str_lower(arena, font_name)));
    const char *folder = path_folder(arena, path);
    if (str_ends_with_nocase(str_from(folder), "ikemen1/fonts")) {
        return true;
    }
    const bool is_in_font_folder = !folder[0] || strcmp(path_name(folder), "font") == 0;
    return is_in_font_folder && word_is_among(str_from(path_name(path)), stock_fonts);
}

bool mugen_counts_on_stock(const MugenGame *game, Str font_name)
{
    return game->is_screenpack && is_stock_font(game->reading->arena, font_name);
}

Diag *mugen_report_missing(MugenGame *game, Span name, const char *what, const char *outcome)
{
    Job *job = game->reading->job;
    if (job->passed_limit) {
        return &job->overflow;
    }
    const GameSearch *search = game->reading->search;
    const Lookup beside = vfs_find(search->vfs, search->arena,
                                   path_folder(search->arena, name.source->path), name.text);
    if (!game->host_is_unseen && beside.found == FOUND_OUTSIDE_ROOT) {
        return diag_advise(
            diag_add(job, RULE_MISSING_FILE, name,
                     "the %s '%.*s' lies outside the game, and was not read", what,
                     STR_ARG(name.text)),
            "move it into the game, or name a folder that holds both with {?--root}");
    }
    if (!game->host_is_unseen) {
        return diag_help(diag_add(job, RULE_MISSING_FILE, name, "the %s '%.*s' is not there, so %s",
                                  what, STR_ARG(name.text), outcome),
                         "ship the file, or correct its name");
    }
    Diag *diag =
        diag_add(job, RULE_MISSING_FILE, name,
                 "the %s '%.*s' is not in this folder; the game around it was not searched", what,
                 STR_ARG(name.text));
    diag->severity = SEVERITY_NOTE;
    return diag_advise(diag, "lint the whole game, or name its folder with {?--root}");
}

static void offer_fonts(const MugenGame *game, const char *folder, Hint *hint)
{
    /* Hints must not cost the square of a large folder. */
    enum { MOST_OFFERED = 500 };
    const FolderEntries *entries = &vfs_list(game->reading->search->vfs, folder)->entries;
    for (size_t i = 0; i < MIN(entries->count, (size_t)MOST_OFFERED); i++) {
        const Str name = str_from(entries->items[i].name);
        if (has_font_extension(name)) {
            hint_offer(hint, name.data);
        }
    }
}

static void report_missing_font(const Screen *screen, Span name)
{
    enum { MOST_HINTS = 20, FURTHEST_HINT = 2 };
    MugenGame *game = screen->game;
    GameReading *reading = game->reading;
    Diag *diag = mugen_report_missing(game, name, "font", "the engine cannot load it");
    if (game->host_is_unseen || reading->game->reader.hints_given++ >= MOST_HINTS) {
        return;
    }
    if (is_stock_font(reading->arena, name.text)) {
        diag_advise(diag_help(diag, NULL),
                    "a whole game must ship the engine's stock fonts too; to check a screenpack "
                    "that comes with settings, leave those out with {--exclude mugen.cfg}");
        return;
    }
    Hint hint = {.typed = str_from(path_name(path_normal(reading->arena, name.text)))};
    const char *fonts = search_entry(reading->search, reading->game->root, "font", FILE_FOLDER);
    offer_fonts(game, screen->file->folder, &hint);
    if (fonts) {
        offer_fonts(game, fonts, &hint);
    }
    if (hint.best && hint.distance <= FURTHEST_HINT) {
        diag->help = str_format(reading->arena, "did you mean '%s'?", hint.best);
    }
}

/* Whether Windows may shorten `name` to `wanted`, which is like qoh_sm~1.fnt. */
static bool has_short_name(Arena *arena, const char *name, Str wanted)
{
    const Str start = str_split(&wanted, '~');
    str_split(&wanted, '.');
    Buf stem = {.arena = arena};
    for (Str rest = str_from(path_stem(arena, name)); rest.length;) {
        buf_add(&stem, str_take_word(&rest, " ."));
    }
    return str_ends_with_nocase(str_from(name), str_format(arena, ".%.*s", STR_ARG(wanted))) &&
           str_is_nocase(str_slice(buf_str(&stem), 0, start.length), str_copy(arena, start));
}

static const char *find_short_name_in(GameReading *reading, const char *folder, const char *name)
{
    const GameSearch *search = reading->search;
    Arena *scratch = arena_new();
    const Lookup inner =
        vfs_find(search->vfs, scratch, folder, str_from(path_folder(scratch, name)));
    const FolderEntries *entries =
        inner.kind == FILE_FOLDER ? &vfs_list(search->vfs, inner.path)->entries : NULL;
    const char *found = NULL;
    for (size_t i = 0;
         entries && i < entries->count && !found && reading_spend(reading, (Span){0}, 16); i++) {
        const FolderEntry *entry = &entries->items[i];
        if (entry->kind == FILE_REGULAR &&
            has_short_name(scratch, entry->name, str_from(path_name(name)))) {
            found = str_copy(reading->arena, str_from(path_join(scratch, inner.path, entry->name)));
        }
    }
    arena_free(scratch);
    return found;
}

/* Screenpacks from the days of DOS name a font by the short name that Windows gives its file. */
static const char *find_by_short_name(const Screen *screen, Span name)
{
    enum { LETTERS_KEPT = 6 };
    GameReading *reading = screen->game->reading;
    const char *root = reading->game->root;
    const char *normal = path_normal(reading->arena, name.text);
    if (str_find_byte(str_from(path_name(normal)), '~') != LETTERS_KEPT || !strchr(normal, '~')) {
        return NULL;
    }
    const char *const folders[] = {screen->file->folder, screen->game->motif_folder, root,
                                   search_entry(reading->search, root, "data", FILE_FOLDER),
                                   search_entry(reading->search, root, "font", FILE_FOLDER)};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(folders) && !found; i++) {
        if (folders[i]) {
            found = find_short_name_in(reading, folders[i], normal);
        }
    }
    if (found) {
        Diag *diag = diag_add(reading->job, RULE_MISSING_FILE, name,
                              "'%.*s' is a DOS short name, so the font is found only on those "
                              "Windows disks that keep such names",
                              STR_ARG(name.text));
        diag->severity = SEVERITY_WARNING;
        diag->help = str_format(reading->arena, "write its real name, '%s'", path_name(found));
    }
    return found;
}

const char *mugen_require_font(const Screen *screen, Span name)
{
    MugenGame *game = screen->game;
    const uintptr_t place = (uintptr_t)name.text.data;
    const size_t index = table_add(&game->font_by_place, KEY_OF(place), game->fonts_required.count);
    if (index == game->fonts_required.count) {
        const char *path = mugen_find_font(screen, name.text);
        if (!path && name.source != screen->file->source) {
            /* A mod's line. */
            path = reading_find(game->reading, path_folder(game->reading->arena, name.source->path),
                                name.text);
        }
        if (!path) {
            path = find_by_short_name(screen, name);
        }
        if (!path && !mugen_counts_on_stock(game, name.text)) {
            report_missing_font(screen, name);
        }
        if (path && mugen_counts_on_stock(game, name.text)) {
            VEC_PUSH(game->reading->arena, &game->reading->game->stock_fonts, path);
        }
        VEC_PUSH(game->reading->arena, &game->fonts_required, path);
    }
    return game->fonts_required.items[index];
}
