/* A config pack of Moondust, whose engine.ini names its fonts. Scripts may pick any other font by
 * name and print any text, so nothing is said about unused fonts or missing characters. */
#include "game/pge/fonts.h"
#include "syntax/lex.h"

typedef struct {
    GameReading *reading;
    const Source *source;
    const char *folder; /* of the fonts */
    NamedFonts fonts;
    Table font_by_name;
    VEC(IniLine) outline_fonts;
    int32_t outline_count;
} ConfigPack;

static void take_font_setting(ConfigPack *pack, const IniLine *line)
{
    Str value = line->value;
    if (str_is_nocase(line->key, "ttf-fonts-count")) {
        str_take_integer(&value, &pack->outline_count);
    } else if (str_starts_with(line->key, STR("ttf-font-")) && value.length) {
        VEC_PUSH(pack->reading->arena, &pack->outline_fonts, *line);
    }
}

static void take_element(const ConfigPack *pack, Str section, const IniLine *line)
{
    const size_t index = table_get(&pack->font_by_name, line->value);
    if (index == TABLE_NONE) {
        return;
    }
    const char *label =
        str_format(pack->reading->arena, "[%.*s] %.*s", STR_ARG(section), STR_ARG(line->key));
    reading_add_use(pack->reading, &(GameUse){.label = label,
                                              .at = {pack->source, line->raw},
                                              .font = pack->fonts.items[index].path,
                                              .font_name = pack->fonts.items[index].name,
                                              .language = ""});
}

/* Only the numbers below the count are loaded. */
static void load_outline_fonts(const ConfigPack *pack)
{
    GameReading *reading = pack->reading;
    Fallbacks *fallbacks = NEW(reading->arena, Fallbacks);
    fallbacks->is_complete = true;
    pge_set_fallbacks(reading, pack->folder, fallbacks);
    for (size_t i = 0; i < pack->outline_fonts.count && reading_spend(reading, (Span){0}, 0); i++) {
        const IniLine *line = &pack->outline_fonts.items[i];
        Str rest = str_skip(line->key, strlen("ttf-font-"));
        int32_t number = 0;
        if (str_take_integer(&rest, &number) && number < pack->outline_count) {
            pge_add_fallback(reading, fallbacks, pack->folder, (Span){pack->source, line->raw},
                             line->value);
        }
    }
}

static void read_settings(ConfigPack *pack)
{
    GameReading *reading = pack->reading;
    Str section = STR("");
    IniLine line;
    for (Str rest = str_without_prefix(pack->source->bytes, STR(UTF8_BOM));
         reading_spend(reading, (Span){0}, 0) && lex_pge(reading->arena, &rest, &line);) {
        if (line.kind == INI_SECTION) {
            section = line.key;
        } else if (line.kind == INI_CONTENT && str_is(section, "fonts")) {
            take_font_setting(pack, &line);
        } else if (line.kind == INI_CONTENT && str_ends_with_nocase(line.key, "font")) {
            take_element(pack, section, &line);
        }
    }
    load_outline_fonts(pack);
}

Game *moondust_game_read(const GameSearch *search, const char *folder)
{
    const Engine *engine = engine_named(STR("moondust"));
    const Engine *named = search->options->engines.named[FAMILY_PGE];
    const char *settings = search_entry(search, folder, "engine.ini", FILE_REGULAR);
    const char *fonts = search_entry(search, folder, "fonts", FILE_FOLDER);
    if (!settings || !fonts || (named && named != engine)) {
        return NULL;
    }
    GameReading *reading = reading_start(search, folder, FAMILY_PGE);
    ConfigPack pack = {.reading = reading,
                       .folder = fonts,
                       .fonts = pge_raster_fonts(reading, fonts),
                       .font_by_name = {.arena = search->arena}};
    /* Other engines have an engine.ini too. */
    if (!pack.fonts.count) {
        return NULL;
    }
    for (size_t i = 0; i < pack.fonts.count; i++) {
        table_add(&pack.font_by_name, str_from(pack.fonts.items[i].name), i);
    }
    Game *game = reading->game;
    game->kind = "Moondust config pack";
    game->engine = engine;
    game->main = settings;
    pack.source = reading_open(reading, settings);
    if (pack.source) {
        read_settings(&pack);
    }
    return game;
}
