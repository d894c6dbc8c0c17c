/* The motif and the files that it leads to: the lifebar, the roster and the storyboards. */
#include "base/path.h"
#include "game/mugen/mugen.h"

DefView screen_font_list(const Screen *screen, const char *language)
{
    const bool has_one_list = screen->kind == SCREEN_MOTIF &&
                              mugen_has(screen->game, HABIT_PLAIN_FONTS_AND_SCENES, false);
    return def_view(screen->file, screen->kind == SCREEN_STORYBOARD ? "scenedef" : "files",
                    has_one_list ? "" : language);
}

static StringList languages_replacing(const Screen *screen, const DefSetting *setting)
{
    StringList replacing = {0};
    for (size_t i = 0; i < screen->file->languages.count; i++) {
        const char *language = screen->file->languages.items[i];
        if (view_find(screen_font_list(screen, language), setting->key) != setting) {
            VEC_PUSH(screen->game->reading->arena, &replacing, language);
        }
    }
    return replacing;
}

static void list_fonts(const Screen *screen, const DefSection *section)
{
    GameReading *reading = screen->game->reading;
    for (size_t i = 0; section && i < section->settings.count; i++) {
        const DefSetting *setting = section->settings.items[i];
        const Span name = {setting->value.source, setting_text(setting)};
        if (!key_lists_font(setting->key) || !name.text.length) {
            continue;
        }
        const char *path = mugen_require_font(screen, name);
        if (path) {
            reading_add_use(
                reading,
                &(GameUse){.label = str_format(reading->arena, "[%s%s%.*s] %s", section->language,
                                               section->language[0] ? "." : "",
                                               STR_ARG(section->title.text), setting->key.data),
                           .at = name,
                           .font = path,
                           .font_name = path_name(path),
                           .is_listing = true,
                           .replaced_in = languages_replacing(screen, setting),
                           .language = section->language});
        }
    }
}

void screen_read_font_list(const Screen *screen)
{
    list_fonts(screen, screen_font_list(screen, "").plain);
    for (size_t i = 0; i < screen->file->languages.count; i++) {
        list_fonts(screen, screen_font_list(screen, screen->file->languages.items[i]).translated);
    }
}

static bool was_read(MugenGame *game, const char *path)
{
    return !table_mark(&game->files_read, str_from(path));
}

/* False if it cannot be read or lists nothing. */
static bool open_screen(Screen *screen, const char *path, Span named_at, const char *what)
{
    GameReading *reading = screen->game->reading;
    const Source *source = reading_open(reading, path);
    screen->file = source ? release_parse(screen->game, source, screen->kind) : NULL;
    const bool has_list = screen->file && screen_font_list(screen, "").plain;
    if (screen->file && !has_list && !reading->job->passed_limit) {
        const bool is_storyboard = screen->kind == SCREEN_STORYBOARD;
        Diag *diag = diag_add(reading->job, RULE_DAMAGED_FILE, span_at(screen->file->source, 0),
                              "this is no %s: it has no section [%s]", what,
                              is_storyboard ? "SceneDef" : "Files");
        diag->help = "restore the file, or name another one";
        if (named_at.source) {
            diag_relate(diag, named_at, "it is named here");
        }
    }
    if (has_list) {
        screen_read_font_list(screen);
    } else {
        reading->game->is_whole = false;
    }
    return has_list;
}

void storyboard_follow(MugenGame *game, const DefFile *from, const DefSetting *setting,
                       bool is_required)
{
    const Span name = {setting->value.source, setting_text(setting)};
    if (!name.text.length) {
        return;
    }
    const char *path = mugen_find_file(game, from->folder, name.text);
    if (!path && is_required) {
        Diag *diag = mugen_report_missing(game, name, "storyboard", "it is not shown");
        diag->severity = MIN(diag->severity, SEVERITY_WARNING);
        diag->help = "ship the file, or leave the value empty";
    }
    if (!path || was_read(game, path)) {
        return;
    }
    Screen screen = {game, NULL, SCREEN_STORYBOARD};
    Arena *scratch = arena_new();
    const Str text = reading_peek(game->reading, scratch, path);
    const bool has_fonts = str_contains((Str){str_lower(scratch, text), text.length}, "font");
    arena_free(scratch);
    /* Most storyboards are only pictures, and their faults are none of a font's. */
    if (has_fonts && open_screen(&screen, path, name, "storyboard")) {
        screen_read_elements(&screen);
    }
}

static void follow_storyboards(MugenGame *game, const DefFile *motif)
{
    for (size_t s = 0; s < motif->sections.count; s++) {
        const DefSection *section = motif->sections.items[s];
        if (view_is_off(section_view(motif, section), "enabled")) {
            continue;
        }
        for (size_t i = 0; i < section->settings.count; i++) {
            const DefSetting *setting = section->settings.items[i];
            if (str_ends_with_nocase(setting->key, "storyboard")) {
                storyboard_follow(game, motif, setting, true);
            }
        }
    }
}

void lifebar_read(MugenGame *game, const char *path, Span named_at)
{
    Screen screen = {game, NULL, SCREEN_LIFEBAR};
    Game *result = game->reading->game;
    if (!result->main) {
        result->main = path;
        game->motif_folder = path_folder(game->reading->arena, path);
    }
    if (!was_read(game, path) && open_screen(&screen, path, named_at, "lifebar")) {
        if (!game->size.width) {
            screen_take_size(&game->size, screen.file);
        }
        screen_read_elements(&screen);
    }
}

/* The file that `key` of [Files] names, or else `usual`. NULL if it is not there. */
static const char *follow(const Screen *motif, const char *language, const char *key,
                          const char *what, Span *name)
{
    MugenGame *game = motif->game;
    const DefSetting *setting = view_find(screen_font_list(motif, language), str_from(key));
    if (language[0] && !(setting && setting->is_translated)) {
        return NULL;
    }
    const Str usual = str_from(str_format(game->reading->arena, "%s.def", key));
    const Str written = setting_text(setting);
    *name = written.length ? (Span){setting->value.source, written} : (Span){0};
    const char *path = mugen_find_file(game, motif->file->folder, written.length ? written : usual);
    const bool is_stock =
        game->is_screenpack &&
        str_is_nocase(usual, path_name(path_normal(game->reading->arena, written)));
    if (!path && written.length && !is_stock) {
        Diag *diag = mugen_report_missing(game, *name, what, "the engine cannot load it");
        if (strcmp(key, "fight") == 0) {
            game->reading->game->is_whole = false;
        } else {
            /* No font depends on it. */
            diag->severity = MIN(diag->severity, SEVERITY_WARNING);
        }
    }
    return path;
}

static void take_languages(MugenGame *game, const DefFile *motif)
{
    GameReading *reading = game->reading;
    const Span at = span_file(motif->source);
    const DefSettings listed = view_settings(reading->arena, def_view(motif, "languages", ""));
    game->offered_languages = (StringList){0};
    languages_add(reading, &game->offered_languages, game->language, at);
    for (size_t i = 0; i < motif->languages.count; i++) {
        languages_add(reading, &game->offered_languages, motif->languages.items[i], at);
    }
    for (size_t i = 0; i < listed.count; i++) {
        languages_add(reading, &game->offered_languages, listed.items[i]->key.data, at);
    }
}

static bool has_key(const DefFile *file, const char *key)
{
    for (size_t i = 0; i < file->sections.count; i++) {
        if (view_find((DefView){.plain = file->sections.items[i]}, str_from(key))) {
            return true;
        }
    }
    return false;
}

static void start_motif(MugenGame *game, const DefFile *motif)
{
    Game *result = game->reading->game;
    game->size = (ScreenFacts){.width = MOTIF_WIDTH, .height = MOTIF_HEIGHT};
    screen_take_size(&game->size, motif);
    take_languages(game, motif);
    game->shows_quotes = has_key(motif, "winquote.font");
    game->shows_stages = has_key(motif, "stage.font") || has_key(motif, "stage.active.font");
    const DefSetting *version = def_find(motif, "info", "ikemenversion");
    if (!result->engine && version) {
        result->engine = engine_named(STR("ikemen"));
        game->motif_reader = setting_real(version, 0, 1) < 1 ? scripted_ikemen() : result->engine;
    }
    game->defaults = motif_defaults(game);
}

void motif_read(MugenGame *game, const char *path, Span named_at)
{
    Game *result = game->reading->game;
    if (!result->main) {
        result->main = path;
    }
    game->motif_folder = path_folder(game->reading->arena, path);
    Screen screen = {game, NULL, SCREEN_MOTIF};
    if (!open_screen(&screen, path, named_at, "motif")) {
        return;
    }
    const DefFile *motif = screen.file;
    start_motif(game, motif);
    Span name = {0};
    const char *roster = follow(&screen, "", "select", "list of fighters", &name);
    if (roster && !was_read(game, roster)) {
        roster_read(game, roster);
    }
    screen_read_elements(&screen);
    for (size_t i = 0; i <= motif->languages.count; i++) {
        const char *language = i ? motif->languages.items[i - 1] : "";
        const char *lifebar = follow(&screen, language, "fight", "lifebar", &name);
        if (lifebar) {
            lifebar_read(game, lifebar, name);
        }
    }
    follow_storyboards(game, motif);
}
