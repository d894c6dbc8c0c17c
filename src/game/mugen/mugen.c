/* Tells a game of M.U.G.E.N or Ikemen GO, or a screenpack, and finds its motif. */
#include "game/mugen/mugen.h"

#include "base/path.h"
#include "format/format.h"
#include "syntax/json_tree.h"

typedef struct {
    const char *path;     /* NULL if the game has none yet */
    const Engine *engine; /* whose settings these are */
    Span motif, debug_font;
    Str motif_name; /* without the escapes of JSON */
} Config;

static const char *file_at(const GameSearch *search, const char *folder, const char *inner)
{
    const char *path = search_entry(search, folder, inner, FILE_REGULAR);
    return path && !search_excludes(search, path) ? path : NULL;
}

static bool head_contains(const GameSearch *search, const char *path, const char *word)
{
    Arena *scratch = arena_new();
    Source head;
    uint64_t size = 0;
    const bool contains =
        !vfs_read(search->vfs, scratch, path, FORMAT_HEAD_BYTES, EXCESS_READ_START, &head, &size) &&
        str_contains((Str){str_lower(scratch, head.bytes), head.bytes.length}, word);
    arena_free(scratch);
    return contains;
}

/* It also runs the games of M.U.G.E.N, and writes its own settings only when it first does. */
static const Engine *ikemen(void)
{
    return engine_named(STR("ikemen"));
}

static bool has_program(const GameSearch *search, const char *root, const Engine *engine)
{
    return search_entry(search, root, engine->marks->program, FILE_REGULAR);
}

static bool ships_ikemen(const GameSearch *search, const char *root)
{
    return has_program(search, root, ikemen()) || file_at(search, root, "external/script/main.lua");
}

/* NULL if they are not there. Other programs have files like config.ini too. */
static const char *settings_of(const GameSearch *search, const char *root, const GameMarks *marks)
{
    const char *path = file_at(search, root, marks->settings);
    if (!path || !str_contains(str_from(marks->settings), "/config.")) {
        return path;
    }
    const bool is_the_engines = head_contains(search, path, "motif") ||
                                ships_ikemen(search, root) ||
                                file_at(search, root, "data/system.def");
    return is_the_engines ? path : NULL;
}

/* A game that was moved from one engine to the next keeps its old files, so the newest counts. */
static Config find_config(const GameSearch *search, const char *root)
{
    Config best = {0};
    for (const Engine *engine = engine_table; engine < engine_table + engine_count; engine++) {
        const char *path = engine->marks ? settings_of(search, root, engine->marks) : NULL;
        if (!path) {
            continue;
        }
        if (engine == search->options->engines.named[FAMILY_MUGEN]) {
            return (Config){.path = path, .engine = engine};
        }
        if (!best.path || engine->marks->rank > best.engine->marks->rank ||
            (has_program(search, root, engine) && !has_program(search, root, best.engine))) {
            best = (Config){.path = path, .engine = engine};
        }
    }
    return best;
}

static Span string_span(const Source *source, const JsonNode *node)
{
    return node_kind(node) == NODE_STRING
               ? (Span){source, str_trim(node_text(node), MUGEN_BLANKS "\"")}
               : (Span){0};
}

static bool read_json_config(MugenGame *game, const Source *source, Config *config)
{
    Arena *arena = game->reading->arena;
    const JsonNode *root = json_tree_read(game->reading->job, arena, source);
    config->motif = string_span(source, node_member(root, "Motif"));
    config->motif_name = node_string(arena, node_member(root, "Motif"));
    config->debug_font = string_span(source, node_member(root, "DebugFont"));
    game->language = str_lower(arena, node_string(arena, node_member(root, "Language")));
    /* The engine saves every setting that it has. */
    const JsonNode *width = node_member(root, "GameWidth");
    game->knows_no_languages =
        width && !node_member(root, "Language") && game->reading->game->engine == config->engine;
    Str digits = width ? node_text(width) : STR("");
    str_take_digits(&digits, 10, &game->video_width);
    return root != NULL;
}

static bool read_config(MugenGame *game, Config *config)
{
    GameReading *reading = game->reading;
    const Source *source = reading_open(reading, config->path);
    if (!source) {
        return false;
    }
    const char *motif_section = config->engine->marks->motif_section;
    if (!motif_section) {
        return read_json_config(game, source, config);
    }
    const DefFile *file = def_file_parse(reading, source);
    config->motif_name = setting_text(def_find(file, motif_section, "motif"));
    config->motif = (Span){source, config->motif_name};
    config->debug_font = (Span){source, setting_text(def_find(file, "debug", "font"))};
    game->language = str_lower(reading->arena, setting_text(def_find(file, "config", "language")));
    game->video_width = (uint32_t)MAX(setting_real(def_find(file, "video", "gamewidth"), 0, 0), 0);
    enum { DOUBLE_SIZE = 4 };
    game->is_double_size =
        setting_real(def_find(file, "video win", "doubleres"), 0, 0) == DOUBLE_SIZE;
    return true;
}

/* The file, or the name of its folder in data/. */
static const char *find_motif(MugenGame *game, Str name)
{
    const char *root = game->reading->game->root;
    const char *path = mugen_find_file(game, root, name);
    if (path) {
        return path;
    }
    const char *in_folder = str_format(game->reading->arena, "%.*s/system.def", STR_ARG(name));
    return mugen_find_file(game, root, str_from(in_folder));
}

static const char *default_motif(const GameSearch *search, const char *root)
{
    const char *plain = search_entry(search, root, "data/system.def", FILE_REGULAR);
    return plain ? plain : file_at(search, root, "data/ikemen1/system.def");
}

static void read_debug_font(MugenGame *game, Span name)
{
    if (!name.text.length) {
        return;
    }
    const DefFile from_root = {.folder = game->reading->game->root};
    const char *path = mugen_require_font(&(Screen){game, &from_root, SCREEN_LIFEBAR}, name);
    if (path) {
        reading_add_use(game->reading, &(GameUse){.label = "debug text",
                                                  .at = name,
                                                  .font = path,
                                                  .font_name = path_name(path),
                                                  .language = ""});
    }
}

static void read_whole_game(MugenGame *game, Config *config)
{
    GameReading *reading = game->reading;
    Game *result = reading->game;
    if (config->path && !read_config(game, config)) {
        return;
    }
    const Span name = config->motif.text.length ? config->motif : (Span){0};
    const char *motif = name.text.length ? find_motif(game, config->motif_name)
                                         : default_motif(reading->search, result->root);
    if (motif) {
        result->is_whole = true;
        motif_read(game, motif, name);
    } else if (name.text.length) {
        mugen_report_missing(game, name, "motif", "the game does not start");
    } else {
        diag_help(diag_add(reading->job, RULE_MISSING_FILE,
                           span_named(reading->arena, config->path),
                           "no motif is named here, and there is no data/system.def"),
                  "name the game's system.def in this file");
    }
    read_debug_font(game, config->debug_font);
    if (result->is_whole) {
        mugen_note_indirect_fonts(game);
    }
}

static MugenGame *start(const GameSearch *search, const char *root)
{
    Arena *arena = search->arena;
    MugenGame *game = NEW(arena, MugenGame);
    *game = (MugenGame){.reading = reading_start(search, root, FAMILY_MUGEN),
                        .language = "",
                        .motif_folder = root,
                        .fighter_texts_by_key = {.arena = arena},
                        .font_by_place = {.arena = arena},
                        .files_read = {.arena = arena}};
    game->motif_reader = game->reading->game->engine;
    VEC_PUSH(arena, &game->roots, root);
    return game;
}

static Game *whole_game(const GameSearch *search, const char *root, Config *config)
{
    MugenGame *game = start(search, root);
    Game *result = game->reading->game;
    if (!result->engine) {
        const bool is_moved_on =
            !config->path || (!config->engine->marks->rank && ships_ikemen(search, root));
        result->engine = is_moved_on ? ikemen() : config->engine;
        result->is_one_release = !is_moved_on;
    }
    const bool is_scripted =
        result->engine == ikemen() && file_at(search, root, "external/script/motif.lua");
    game->motif_reader = is_scripted ? scripted_ikemen() : result->engine;
    result->kind = result->engine->marks->kind;
    read_whole_game(game, config);
    return result;
}

/* A font may be called fight.def too. */
static void offer_screen(const GameSearch *search, const char *folder, const char *name,
                         StringList *found)
{
    const char *path = file_at(search, folder, name);
    if (path && head_contains(search, path, "files]")) {
        VEC_PUSH(search->arena, found, path);
    }
}

/* The file of this name in the folder or its data/, or else all those one level further down. */
static StringList find_screens(const GameSearch *search, const char *folder, const char *name)
{
    StringList found = {0};
    const char *data = search_entry(search, folder, "data", FILE_FOLDER);
    offer_screen(search, folder, name, &found);
    offer_screen(search, data, name, &found);
    const StringList below = search_folders(search, found.count ? NULL : data);
    for (size_t i = 0; i < below.count; i++) {
        offer_screen(search, below.items[i], name, &found);
    }
    return found;
}

static void find_screenpack_roots(MugenGame *game, const char *folder)
{
    const GameSearch *search = game->reading->search;
    Arena *arena = search->arena;
    for (const char *above = folder; strcmp(above, search->folder) != 0;) {
        above = path_folder(arena, above);
        VEC_PUSH(arena, &game->roots, above);
    }
    /* It may be installed already, in data/ or a folder of that. */
    const char *host = folder;
    for (size_t levels = 1; levels <= 2; levels++) {
        host = path_normal(arena, str_from(path_join(arena, host, "..")));
        if (!search_lies_in(search, folder, levels - 1, "data")) {
            continue;
        }
        if (search_has_unseen_host(search, folder, levels, "font")) {
            game->host_is_unseen = true;
        } else if (search_entry(search, host, "data", FILE_FOLDER)) {
            VEC_PUSH(arena, &game->roots, host);
        }
    }
}

static Game *screenpack(const GameSearch *search, const char *folder)
{
    const StringList motifs = find_screens(search, folder, "system.def");
    const StringList lifebars =
        motifs.count ? (StringList){0} : find_screens(search, folder, "fight.def");
    if (!motifs.count && !lifebars.count) {
        return NULL;
    }
    MugenGame *game = start(search, folder);
    game->is_screenpack = true;
    game->reading->game->kind = motifs.count ? "screenpack" : "lifebar";
    find_screenpack_roots(game, folder);
    for (size_t i = 0; i < motifs.count; i++) {
        motif_read(game, motifs.items[i], (Span){0});
    }
    for (size_t i = 0; i < lifebars.count; i++) {
        lifebar_read(game, lifebars.items[i], (Span){0});
    }
    return game->reading->game;
}

Game *mugen_game_read(const GameSearch *search, const char *folder)
{
    Config config = find_config(search, folder);
    if (config.path || (ships_ikemen(search, folder) && default_motif(search, folder))) {
        return whole_game(search, folder, &config);
    }
    return screenpack(search, folder);
}
