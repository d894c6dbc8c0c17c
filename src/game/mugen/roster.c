/* The fighters and stages of select.def: their names, win quotes, fonts and storyboards. One that
 * is not there is no fault, for that is how authors leave a cell of the select screen empty. */
#include "base/path.h"
#include "game/mugen/mugen.h"
#include "text/readers.h"

/* Nearly all of the thousands of sections are like [State 200], which the first test tells. */
static bool opens_section(Str after_bracket, const char *ending)
{
    enum { LONGEST_NAME = 24 };
    if (after_bracket.length < 3 ||
        (after_bracket.data[0] == 'S' && after_bracket.data[2] == 'a')) {
        return false;
    }
    Str name = str_slice(after_bracket, 0, LONGEST_NAME);
    return str_ends_with_nocase(str_trim(str_split(&name, ']'), MUGEN_BLANKS), ending);
}

static bool starts_line(Str text, size_t at)
{
    const Str before = str_trim_end(str_slice(text, 0, at), " \t" UTF8_BOM);
    return !before.length || before.data[before.length - 1] == '\n';
}

static Str next_section(Str text, const char *ending, uint64_t *steps)
{
    for (size_t at = str_find_byte(text, '['); at < text.length;
         at += 1 + str_find_byte(str_skip(text, at + 1), '[')) {
        ++*steps;
        if (opens_section(str_skip(text, at + 1), ending) && starts_line(text, at)) {
            return str_slice(text, at, str_find(str_skip(text, at), STR("\n[")) + 1);
        }
    }
    return STR("");
}

/* The rest is the fighter's moves. */
static Str quotes_part(const Source *file, Str text, uint64_t *steps)
{
    (void)file;
    return next_section(text, "quotes", steps);
}

/* The rest is the stage's pictures. */
static Str info_part(const Source *file, Str text, uint64_t *steps)
{
    (void)file;
    return next_section(text, "info", steps);
}

static const DefFile *read_quotes(MugenGame *game, const DefFile *definition)
{
    const Str name = setting_text(def_find(definition, "files", "cns"));
    const char *path = name.length ? mugen_find_file(game, definition->folder, name) : NULL;
    if (!path || !table_mark(&game->files_read, str_from(path))) {
        return NULL;
    }
    const Source *source = reading_open_part(game->reading, path, quotes_part);
    return source ? def_file_parse(game->reading, source) : NULL;
}

static void add_languages(MugenGame *game, const DefFile *file)
{
    for (size_t i = 0; file && i < file->languages.count; i++) {
        languages_add(game->reading, &game->fighter_languages, file->languages.items[i],
                      span_file(file->source));
    }
}

static void read_fighter(MugenGame *game, const char *path)
{
    GameReading *reading = game->reading;
    const Source *source = reading_open_part(reading, path, NULL);
    if (!source) {
        return;
    }
    const DefFile *definition = def_file_parse(reading, source);
    const Fighter fighter = {definition, game->shows_quotes ? read_quotes(game, definition) : NULL};
    VEC_PUSH(reading->arena, &game->fighters, fighter);
    add_languages(game, fighter.definition);
    add_languages(game, fighter.constants);
    if (mugen_has(game, HABIT_FIGHTER_EXTRAS, true)) {
        screen_read_font_list(&(Screen){game, definition, SCREEN_FIGHTER});
    }
    const DefSettings arcade = view_settings(reading->arena, def_view(definition, "arcade", ""));
    for (size_t i = 0; i < arcade.count; i++) {
        if (str_ends_with_nocase(arcade.items[i]->key, "storyboard")) {
            storyboard_follow(game, definition, arcade.items[i], false);
        }
    }
}

/* `kfm` stands for chars/kfm/kfm.def. */
static const char *find_fighter(MugenGame *game, Str name)
{
    enum { LONGEST_NAME = 512 };
    Arena *arena = game->reading->arena;
    if (name.length > LONGEST_NAME || str_is_nocase(name, "randomselect")) {
        return NULL;
    }
    const char *file = str_copy(arena, name);
    if (str_find_any(name, "/\\") == name.length) {
        file = str_format(arena, "%s/%s.def", file, file);
    } else if (!str_ends_with_nocase(name, ".def")) {
        file = str_format(arena, "%s.def", file);
    }
    const char *root = game->reading->game->root;
    const char *path =
        reading_find(game->reading, root, str_from(str_format(arena, "chars/%s", file)));
    return path ? path : reading_find(game->reading, root, str_from(file));
}

static void read_stage(MugenGame *game, Str name)
{
    const char *path = mugen_find_file(game, game->reading->game->root, name);
    if (!path || !table_mark(&game->files_read, str_from(path))) {
        return;
    }
    const Source *source = reading_open_part(game->reading, path, info_part);
    if (source) {
        const DefFile *stage = def_file_parse(game->reading, source);
        VEC_PUSH(game->reading->arena, &game->stages, stage);
        add_languages(game, stage);
    }
}

typedef VEC(Str) StageNames;

/* A line lists files, and settings like order=2. */
static void add_stage_names(Arena *arena, Str items, StageNames *names)
{
    while (items.length) {
        const Str item = str_trim(str_split(&items, ','), MUGEN_BLANKS);
        if (str_ends_with_nocase(item, ".def") && !str_contains(item, "=")) {
            VEC_PUSH(arena, names, item);
        }
    }
}

static void read_stages(MugenGame *game, const StageNames *names, Table *listed)
{
    for (size_t i = 0; i < names->count && game->shows_stages && !os_interrupted(); i++) {
        if (table_mark(listed, names->items[i])) {
            read_stage(game, names->items[i]);
        }
    }
}

void roster_read(MugenGame *game, const char *select_path)
{
    Arena *arena = game->reading->arena;
    const Source *source = reading_open(game->reading, select_path);
    Table listed = {.arena = arena};
    StageNames extra_stages = {0};
    StageNames home_stages = {0};
    Str section = STR("");
    IniLine line;
    for (Str rest = source ? str_without_prefix(source->bytes, STR(UTF8_BOM)) : STR("");
         !os_interrupted() && lex_mugen(&rest, &line) &&
         reading_spend(game->reading, (Span){0}, 0);) {
        if (line.kind == INI_SECTION) {
            section = str_trim(line.key, MUGEN_BLANKS);
        } else if (line.kind == INI_CONTENT && str_is_nocase(section, "extrastages")) {
            add_stage_names(arena, line.text, &extra_stages);
        } else if (line.kind == INI_CONTENT && str_is_nocase(section, "characters")) {
            const Str name = str_trim(str_split(&line.text, ','), MUGEN_BLANKS);
            add_stage_names(arena, line.text, &home_stages);
            const char *path = table_mark(&listed, name) ? find_fighter(game, name) : NULL;
            if (path && table_mark(&game->files_read, str_from(path))) {
                read_fighter(game, path);
            }
        }
    }
    read_stages(game, &extra_stages, &listed);
    read_stages(game, &home_stages, &listed);
}

static const DefSetting *name_of(const MugenGame *game, DefView info, RosterText text)
{
    const bool has_short_names = mugen_has(game, HABIT_FIGHTER_EXTRAS, true);
    const DefSetting *name = NULL;
    if (text == FIGHTER_LIFEBAR_NAMES && has_short_names) {
        name = view_find(info, STR("lifebarname"));
    }
    if (!name) {
        name = view_find(info, STR("displayname"));
    }
    return name ? name : view_find(info, STR("name"));
}

static void add_text(Arena *arena, const DefSetting *setting, bool only_translated,
                     Phrases *phrases)
{
    if (setting && (setting->is_translated || !only_translated)) {
        VEC_PUSH(arena, phrases, def_phrase(setting->value, MARKUP_BREAKS));
    }
}

static const DefFile *file_with(const MugenGame *game, RosterText text, size_t index)
{
    if (text == STAGE_NAMES) {
        return game->stages.items[index];
    }
    const Fighter *fighter = &game->fighters.items[index];
    return text == FIGHTER_QUOTES ? fighter->constants : fighter->definition;
}

static void add_texts_of(MugenGame *game, const DefFile *file, RosterText text,
                         const char *language, bool only_translated, Phrases *phrases)
{
    Arena *arena = game->reading->arena;
    if (!file || (only_translated && !languages_have(&file->languages, language))) {
        return;
    }
    if (text != FIGHTER_QUOTES) {
        add_text(arena, name_of(game, def_view(file, "info", language), text), only_translated,
                 phrases);
        return;
    }
    const DefSettings quotes = view_settings(arena, def_view(file, "quotes", language));
    for (size_t i = 0; i < quotes.count; i++) {
        if (str_starts_with(quotes.items[i]->key, STR("victory"))) {
            add_text(arena, quotes.items[i], only_translated, phrases);
        }
    }
}

const Phrases *roster_texts(MugenGame *game, RosterText text, const char *language,
                            bool only_translated)
{
    GameReading *reading = game->reading;
    const size_t count = text == STAGE_NAMES ? game->stages.count : game->fighters.count;
    const char *key =
        str_format(reading->arena, "%d %s %d %zu", (int)text, language, only_translated, count);
    const size_t index =
        table_add(&game->fighter_texts_by_key, str_from(key), game->fighter_texts.count);
    if (index == game->fighter_texts.count) {
        Phrases *phrases = NEW(reading->arena, Phrases);
        for (size_t i = 0; i < count && reading_spend(reading, (Span){0}, 1); i++) {
            add_texts_of(game, file_with(game, text, i), text, language, only_translated, phrases);
        }
        VEC_PUSH(reading->arena, &game->fighter_texts, phrases);
    }
    return game->fighter_texts.items[index];
}
