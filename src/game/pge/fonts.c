#include "game/pge/fonts.h"

#include "base/path.h"
#include "syntax/lex.h"
#include "vfs/names.h"

/* NULL if it has none. */
static const char *name_of_raster_font(GameReading *reading, const char *path)
{
    Arena *scratch = arena_new();
    const char *name = NULL;
    bool is_in_font = false;
    IniLine line;
    for (Str rest = str_without_prefix(reading_peek(reading, scratch, path), STR(UTF8_BOM));
         lex_pge(scratch, &rest, &line);) {
        if (line.kind == INI_SECTION) {
            is_in_font = str_is_nocase(str_trim(line.key, PGE_BLANKS), "font");
        } else if (line.kind == INI_CONTENT && is_in_font && str_is_nocase(line.key, "name")) {
            name = str_copy(scratch, line.value);
        }
    }
    if (name) {
        name = str_copy(reading->arena, str_from(name));
    }
    arena_free(scratch);
    return name;
}

static bool is_profile(const char *name)
{
    return name_has_extension(name, ".font.ini ");
}

NamedFonts pge_raster_fonts(GameReading *reading, const char *folder)
{
    NamedFonts fonts = {0};
    const StringList paths = search_files(reading->search, folder, is_profile);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = name_of_raster_font(reading, paths.items[i]);
        if (name) {
            VEC_PUSH(reading->arena, &fonts, (NamedFont){name, paths.items[i]});
        }
    }
    return fonts;
}

/* Sheets and outline fonts are large, and no text. */
static bool may_be_header(const char *name)
{
    return !name_has_extension(name, ".font.ini .png .gif .ttf .otf .ttc .pcf ");
}

void pge_report_stray_headers(GameReading *reading, const char *folder, const NamedFonts *fonts)
{
    Arena *arena = reading->arena;
    Table last_by_name = {.arena = arena};
    for (size_t i = 0; i < fonts->count; i++) {
        table_set(&last_by_name, str_from(fonts->items[i].name), i);
    }
    const StringList paths = search_files(reading->search, folder, may_be_header);
    for (size_t i = 0; i < paths.count && fonts->count; i++) {
        const char *path = paths.items[i];
        const char *name = name_of_raster_font(reading, path);
        const size_t font = name ? table_get(&last_by_name, str_from(name)) : TABLE_NONE;
        if (font < fonts->count && strcmp(path, fonts->items[font].path) > 0) {
            diag_help(diag_add(reading->job, RULE_STRAY_FONT_HEADER, span_named(arena, path),
                               "the engine loads this file too, and draws it in place of %s",
                               path_name(fonts->items[font].path)),
                      "delete it, or move it out of the folder");
        }
    }
}

static const char *find_outline_font(GameReading *reading, const char *folder, Span at, Str name)
{
    Job *job = reading->job;
    const Lookup lookup = vfs_find(reading->search->vfs, reading->arena, folder, name);
    if (lookup.kind != FILE_REGULAR) {
        const bool is_outside = lookup.found == FOUND_OUTSIDE_ROOT;
        diag_advise(
            diag_add(job, RULE_MISSING_FILE, at, "the TrueType file '%.*s' %s", STR_ARG(name),
                     is_outside ? "lies outside the pack, and was not read"
                                : "is not there, so the engine goes on without it"),
            is_outside ? "move it into the pack, or name a folder that holds both with {?--root}"
                       : "ship the file, or correct its name");
        return NULL;
    }
    if (lookup.found == FOUND_IN_OTHER_CASE) {
        diag_help(diag_add(job, RULE_FILE_CASE, at,
                           "the TrueType file is called '%s': the engine will not find it on Linux",
                           lookup.spelling),
                  "spell the name as the file does");
    }
    return lookup.path;
}

void pge_set_fallbacks(GameReading *reading, const char *folder, const Fallbacks *fallbacks)
{
    Game *game = reading->game;
    table_set(&game->fallbacks_by_folder, str_from(folder), game->fallbacks.count);
    VEC_PUSH(reading->arena, &game->fallbacks, fallbacks);
}

const char *pge_add_fallback(GameReading *reading, Fallbacks *fallbacks, const char *folder,
                             Span at, Str name)
{
    if (!within_limit(reading->job, at, fallbacks->paths.count + 1, LIMIT_GAME_FALLBACKS,
                      "TrueType fonts in a game")) {
        return NULL;
    }
    const char *path = find_outline_font(reading, folder, at, name);
    if (path) {
        VEC_PUSH(reading->arena, &fallbacks->paths, path);
        reading_add_use(reading, &(GameUse){.label = "TrueType fallback",
                                            .at = at,
                                            .font = path,
                                            .font_name = path_name(path),
                                            .language = ""});
    }
    return path;
}
