/* Where the releases of Ikemen GO read a motif or a storyboard differently. */
#include "base/path.h"
#include "game/mugen/mugen.h"

enum { DEEPEST_MOD = 6 };

static bool is_mod(const char *name)
{
    return str_is_nocase(str_from(name), "system.def");
}

static void append_mods(GameReading *reading, DefFile *motif)
{
    const char *folder =
        search_entry(reading->search, reading->game->root, "external/mods", FILE_FOLDER);
    StringList mods = {0};
    search_walk(reading->search, folder, DEEPEST_MOD, is_mod, &mods);
    for (size_t i = 0; i < mods.count && !reading->job->passed_limit; i++) {
        const Source *source = reading_open(reading, mods.items[i]);
        if (source) {
            def_append(motif, source);
            def_file_read_on(reading, motif);
        }
    }
}

static bool has_menu_items(const DefSection *section)
{
    for (size_t i = 0; i < section->settings.count; i++) {
        if (str_contains(section->settings.items[i]->key, ".itemname.")) {
            return true;
        }
    }
    return false;
}

static void report_language(Job *job, const DefSection *section, ScreenKind kind)
{
    const char *outcome = NULL;
    if (kind == SCREEN_STORYBOARD && str_starts_with(str_from(section->name), STR("scene "))) {
        outcome = "stops at a scene in another language";
    } else if (kind == SCREEN_MOTIF && has_menu_items(section)) {
        outcome = "knows no languages, and stops at the menu items of this section";
    }
    Diag *diag = diag_add(job, RULE_LANGUAGE_SECTION, section->title, "Ikemen GO 0.99 %s",
                          outcome ? outcome : "never shows this section");
    diag->severity = outcome ? SEVERITY_WARNING : SEVERITY_NOTE;
    diag->help = "put these texts into the plain section, or move the game to a newer release";
}

/* Leaves the file as the release reads it, without its languages. */
static void drop_languages(MugenGame *game, DefFile *file, ScreenKind kind)
{
    for (size_t i = 0; i < file->sections.count; i++) {
        if (file->sections.items[i]->language[0] && file->sections.items[i]->settings.count) {
            report_language(game->reading->job, file->sections.items[i], kind);
        }
    }
    file->languages.count = 0;
}

DefFile *release_parse(MugenGame *game, const Source *source, ScreenKind kind)
{
    GameReading *reading = game->reading;
    DefFile *file = def_start(reading->arena, source);
    file->later_wins = kind == SCREEN_MOTIF && mugen_speaks(game, MOTIF_BY_SCRIPT, false);
    def_file_read_on(reading, file);
    if (kind == SCREEN_MOTIF && !game->is_screenpack && mugen_speaks(game, MOTIF_BUILT_IN, false)) {
        append_mods(reading, file);
    }
    if (game->knows_no_languages ||
        (kind == SCREEN_STORYBOARD && mugen_has(game, HABIT_PLAIN_FONTS_AND_SCENES, false))) {
        drop_languages(game, file, kind);
    }
    return file;
}
