/* Tells TheXTech's assets or an episode, and walks through their fonts, levels and translations. */
#include "base/path.h"
#include "format/pge/edit.h"
#include "game/pge/thextech_texts.h"
#include "image/decode.h"
#include "screen/message_box.h"
#include "text/readers.h"
#include "vfs/names.h"

enum { DEEPEST_FOLDER = 8 };

static bool is_level(const char *name)
{
    return name_has_extension(name, ".lvl .lvlx .wld .wldx ");
}

/* `ja` of translation_ja.json; empty if the name is of another kind. */
static Str language_of_file(Str name)
{
    static const char *const prefixes[] = {"thextech_", "assets_", "translation_"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const Str rest = str_skip(name, strlen(prefixes[i]));
        if (str_starts_with(name, str_from(prefixes[i])) && str_ends_with_nocase(rest, ".json") &&
            !str_is(rest, "metadata.json")) {
            return str_slice(rest, 0, rest.length - strlen(".json"));
        }
    }
    return STR("");
}

static bool is_translation(const char *name)
{
    return language_of_file(str_from(name)).length > 0;
}

static bool is_engine_translation(const char *name)
{
    return str_starts_with(str_from(name), STR("thextech_")) && is_translation(name);
}

static void read_level(const FolderContext *context, const char *path)
{
    const Source *source = reading_open_part(context->game->reading, path, level_text_part);
    TextFile file = {.job = context->game->reading->job, .source = source};
    if (source && level_text_read(&file)) {
        xtech_add_texts(context, &file, "");
    }
}

/* An episode or a level may bring its own picture for the message box. */
static void measure_box(FolderContext *context, const char *folder, const char *inner)
{
    GameReading *reading = context->game->reading;
    const char *path = search_entry(reading->search, folder, inner, FILE_REGULAR);
    if (path) {
        Arena *scratch = arena_new();
        ImageFile picture;
        if (!image_open(reading_peek_font(reading, scratch, path), &picture)) {
            context->box_width = picture.width;
        }
        arena_free(scratch);
    }
}

/* Takes in the fonts and pictures of the assets, an episode, or a level's data folder. */
static FolderContext enter(const FolderContext *outer, const char *folder, bool is_assets)
{
    XtechGame *game = outer->game;
    const GameSearch *search = game->reading->search;
    FolderContext context = *outer;
    const char *fonts = search_entry(search, folder, "fonts", FILE_FOLDER);
    if (fonts && !search_excludes(search, fonts)) {
        context.scope = scope_read_folder(game->reading, outer->scope, fonts, !is_assets);
        xtech_redraw_engine_texts(&context, outer->scope);
    }
    if (is_assets) {
        game->assets = context.scope;
    }
    measure_box(&context, folder, is_assets ? "graphics/ui/TextBox.png" : "TextBox.png");
    return context;
}

/* It is named as its level, which lies at `file` from `folder`. NULL if there is none. */
static const char *data_folder_of(GameReading *reading, const char *folder, const char *file)
{
    if (!is_level(file)) {
        return NULL;
    }
    const Str stem = {file, (size_t)(strrchr(file, '.') - file)};
    const Lookup data = vfs_find(reading->search->vfs, reading->arena, folder, stem);
    return data.kind == FILE_FOLDER && strcmp(data.path, folder) != 0 ? data.path : NULL;
}

/* Each data folder is entered once, for its level's translations and for the level itself. */
static const FolderContext *level_context(const FolderContext *episode, const char *data_folder)
{
    XtechGame *game = episode->game;
    Arena *arena = game->reading->arena;
    if (!data_folder) {
        return episode;
    }
    const size_t index =
        table_add(&game->level_by_folder, str_from(data_folder), game->levels.count);
    if (index == game->levels.count) {
        const FolderContext level = enter(episode, data_folder, false);
        VEC_PUSH(arena, &game->levels, arena_copy(arena, &level, sizeof level));
    }
    return game->levels.items[index];
}

/* Takes out the texts of the levels that bring their own fonts or box, and adds them with those. */
static void add_texts_of_levels(const FolderContext *episode, const char *folder,
                                const TextFile *file, const char *language)
{
    GameReading *reading = episode->game->reading;
    for (size_t i = 0; i < file->levels.count && reading_spend(reading, span_file(file->source), 0);
         i++) {
        const LevelPhrases *texts = &file->levels.items[i];
        const FolderContext *level =
            level_context(episode, data_folder_of(reading, folder, texts->file));
        if (level->scope != episode->scope || level->box_width != episode->box_width) {
            const Phrases own = {.items = &file->phrases.items[texts->first],
                                 .count = texts->end - texts->first};
            xtech_add_texts(level, &(TextFile){.source = file->source, .phrases = own}, language);
            for (size_t p = 0; p < own.count; p++) {
                own.items[p].places = 0;
            }
        }
    }
}

static void read_translation(const FolderContext *context, const char *folder, const char *path)
{
    XtechGame *game = context->game;
    GameReading *reading = game->reading;
    const Str name = str_from(path_name(path));
    const char *language = str_lower(reading->arena, language_of_file(name));
    TextFile file = {.job = reading->job, .source = reading_open(reading, path)};
    if (!file.source || !json_text_read(&file)) {
        return;
    }
    add_texts_of_levels(context, folder, &file, language);
    const SortedTexts *texts = xtech_add_texts(context, &file, language);
    if (!str_starts_with(name, STR("translation_"))) {
        VEC_PUSH(reading->arena, &game->engine_texts, texts);
    }
    for (size_t i = 0; i < file.ids.count; i++) {
        table_set(&game->translated_ids, str_from(file.ids.items[i]), 0);
    }
}

static void read_translations(const FolderContext *context, const char *folder)
{
    static const char *const text_folders[] = {"languages", "i18n"};
    const GameSearch *search = context->game->reading->search;
    for (size_t f = 0; f < COUNT_OF(text_folders); f++) {
        const char *texts = search_entry(search, folder, text_folders[f], FILE_FOLDER);
        const StringList paths = search_files(search, texts, is_translation);
        for (size_t i = 0; i < paths.count; i++) {
            read_translation(context, folder, paths.items[i]);
        }
    }
}

static bool is_episode(const GameSearch *search, const char *folder)
{
    return search_files(search, folder, is_level).count ||
           search_entry(search, folder, "fonts/overrides.ini", FILE_REGULAR);
}

/* Returns the data folders, which are named as their levels. */
static Table read_levels(const FolderContext *context, const char *folder)
{
    const GameSearch *search = context->game->reading->search;
    Table data_folders = {.arena = search->arena};
    const StringList levels = search_files(search, folder, is_level);
    for (size_t i = 0; i < levels.count && !os_interrupted(); i++) {
        const char *data =
            data_folder_of(context->game->reading, folder, path_name(levels.items[i]));
        const FolderContext *level = level_context(context, data);
        if (data && table_mark(&data_folders, str_from(data))) {
            read_translations(level, data);
        }
        if (name_has_extension(levels.items[i], ".lvlx .wldx ")) {
            read_level(level, levels.items[i]);
        }
    }
    return data_folders;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void walk_folder(const FolderContext *outer, const char *folder, size_t depth)
{
    const GameSearch *search = outer->game->reading->search;
    FolderContext context = *outer;
    if (!depth || is_episode(search, folder)) {
        context = enter(outer, folder, !depth && outer->game->is_assets);
        read_translations(&context, folder);
    }
    const Table data_folders = read_levels(&context, folder);
    const StringList below = search_folders(search, depth < DEEPEST_FOLDER ? folder : NULL);
    for (size_t i = 0; i < below.count; i++) {
        if (!table_has(&data_folders, str_from(below.items[i]))) {
            walk_folder(&context, below.items[i], depth + 1);
        }
    }
}

/* `font` under [credits] in gameinfo.ini. */
static size_t credits_slot(GameReading *reading, const char *game_info)
{
    Arena *scratch = arena_new();
    int32_t slot = SLOT_OUTLINED;
    const Str text = game_info ? reading_peek(reading, scratch, game_info) : STR("");
    Str value = pge_setting(scratch, text, "credits", "font").value;
    if (value.length) {
        str_take_integer(&value, &slot);
    }
    arena_free(scratch);
    return slot >= 0 && slot < PGE_SLOT_COUNT ? (size_t)slot : SLOT_OUTLINED;
}

static bool lies_in_unseen_assets(const GameSearch *search, const char *folder)
{
    /* From worlds/episode/level/fonts. */
    enum { FURTHEST_ASSETS = 4 };
    for (size_t levels = 1; levels <= FURTHEST_ASSETS; levels++) {
        const bool is_installed = search_lies_in(search, folder, levels - 1, "worlds") ||
                                  search_lies_in(search, folder, levels - 1, "battle");
        if (is_installed && search_has_unseen_host(search, folder, levels, "fonts/overrides.ini")) {
            return true;
        }
    }
    return false;
}

Game *thextech_game_read(const GameSearch *search, const char *folder)
{
    const Engine *engine = engine_named(STR("thextech"));
    const char *game_info = search_entry(search, folder, "gameinfo.ini", FILE_REGULAR);
    const char *languages = search_entry(search, folder, "languages", FILE_FOLDER);
    const char *fonts = search_entry(search, folder, "fonts", FILE_FOLDER);
    const bool is_assets =
        game_info || search_files(search, languages, is_engine_translation).count;
    const bool is_font_folder = search_entry(search, folder, "overrides.ini", FILE_REGULAR);
    const bool is_translated =
        search_files(search, search_entry(search, folder, "i18n", FILE_FOLDER), is_translation)
            .count;
    if (engine_for_reading(&search->options->engines, FAMILY_PGE) != engine ||
        !(is_assets || is_font_folder || (fonts && is_translated) || is_episode(search, folder))) {
        return NULL;
    }
    GameReading *reading = reading_start(search, folder, FAMILY_PGE);
    Game *game = reading->game;
    const bool has_own_fonts = is_assets && fonts && !search_excludes(search, fonts);
    game->is_whole = has_own_fonts && search_entry(search, fonts, "overrides.ini", FILE_REGULAR);
    game->kind = is_assets ? "TheXTech assets" : "TheXTech episode";
    game->engine = engine;
    XtechGame texts = {.reading = reading,
                       .assets = scope_start(reading, !has_own_fonts,
                                             !is_assets && lies_in_unseen_assets(search, folder)),
                       .credits_slot = credits_slot(reading, game_info),
                       .is_assets = is_assets,
                       .level_by_folder = {.arena = search->arena},
                       .translated_ids = {.arena = search->arena}};
    if (is_font_folder && !is_assets) {
        game->kind = "TheXTech font folder";
        scope_read_folder(reading, texts.assets, folder, false);
    } else {
        walk_folder(&(FolderContext){&texts, texts.assets, USUAL_BOX_WIDTH}, folder, 0);
    }
    if (has_own_fonts) {
        xtech_check_slots(&texts, fonts);
    }
    return game;
}
