#include "game/mugen/def_file.h"

#include "base/path.h"
#include "syntax/lex.h"
#include "text/readers.h"

bool languages_have(const StringList *languages, const char *language)
{
    for (size_t i = 0; i < languages->count; i++) {
        if (strcmp(languages->items[i], language) == 0) {
            return true;
        }
    }
    return false;
}

void languages_add(GameReading *reading, StringList *languages, const char *language, Span at)
{
    if (language[0] && !reading->job->passed_limit && !languages_have(languages, language) &&
        within_limit(reading->job, at, languages->count + 1, LIMIT_GAME_LANGUAGES, "languages")) {
        VEC_PUSH(reading->arena, languages, language);
    }
}

bool key_lists_font(Str key)
{
    Str rest = str_skip(key, strlen("font"));
    uint32_t number = 0;
    return str_is_nocase(str_slice(key, 0, strlen("font")), "font") &&
           str_take_digits(&rest, 10, &number) && !rest.length;
}

/* Animations and backgrounds are most of a motif, and have nothing to do with text. */
static bool is_picture(Str name)
{
    return str_starts_with(name, STR("begin action")) || str_contains(name, "bg ") ||
           str_contains(name, "bgctrl");
}

/* NULL for a section that does not matter. */
static DefSection *open_section(GameReading *reading, DefFile *file, Str title)
{
    Arena *arena = reading->arena;
    const char *language = str_lower(arena, def_take_language(&title));
    const char *name = str_lower(arena, title);
    if (is_picture(str_from(name))) {
        return NULL;
    }
    const Str full_name = str_from(str_format(arena, "%s.%s", language, name));
    const size_t known = table_add(&file->by_name, full_name, file->sections.count);
    const bool is_scene = str_starts_with(str_from(name), STR("scene "));
    if (known < file->sections.count && !is_scene) {
        return file->sections.items[known];
    }
    languages_add(reading, &file->languages, language, (Span){file->source, title});
    DefSection *section = NEW(arena, DefSection);
    *section = (DefSection){
        .name = name, .title = title, .language = language, .by_key = {.arena = arena}};
    VEC_PUSH(arena, &file->sections, section);
    return section;
}

static void add_line(GameReading *reading, const Source *source, DefSection *section,
                     const IniLine *line)
{
    Arena *arena = reading->arena;
    if (strcmp(section->name, "infobox text") == 0) {
        VEC_PUSH(arena, &section->lines, def_infobox_phrase((Span){source, line->text}));
        return;
    }
    if (!line->key.length || !str_contains(line->text, "=")) {
        return;
    }
    const Str key = {str_lower(arena, line->key), line->key.length};
    if (table_add(&section->by_key, key, section->settings.count) == section->settings.count) {
        DefSetting *setting = NEW(arena, DefSetting);
        *setting = (DefSetting){
            .key = key, .value = {source, line->value}, .is_translated = section->language[0] != 0};
        VEC_PUSH(arena, &section->settings, setting);
    }
}

static void report_broken_header(Job *job, Span header)
{
    Diag *diag = diag_add(job, RULE_DAMAGED_FILE, header,
                          "this line does not end in ']', so the engine opens no section here, and "
                          "the fonts below it are lost");
    diag->help = "close the name with ']', and put ';' before anything that follows it";
    diag->severity = SEVERITY_WARNING;
}

DefFile *def_file_parse(GameReading *reading, const Source *source)
{
    Arena *arena = reading->arena;
    DefFile *file = NEW(arena, DefFile);
    *file = (DefFile){
        .source = source, .folder = path_folder(arena, source->path), .by_name = {.arena = arena}};
    DefSection *section = NULL;
    Str broken = {0};
    IniLine line;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM));
         lex_mugen(&rest, &line) && reading_spend(reading, (Span){source, line.text}, 0);) {
        if (line.kind == INI_SECTION) {
            section = open_section(reading, file, line.key);
            broken = (Str){0};
        } else if (line.kind == INI_BROKEN) {
            section = NULL;
            broken = line.text;
        } else if (line.kind == INI_CONTENT && section) {
            add_line(reading, source, section, &line);
        } else if (broken.data && line.kind == INI_CONTENT &&
                   (key_lists_font(line.key) || str_ends_with_nocase(line.key, ".font"))) {
            report_broken_header(reading->job, (Span){source, broken});
            broken = (Str){0};
        }
    }
    return file;
}

DefFile *def_file_open(GameReading *reading, const char *path)
{
    const Source *source = reading_open(reading, path);
    return source ? def_file_parse(reading, source) : NULL;
}

static const DefSection *section_named(const DefFile *file, const char *name, const char *language)
{
    const char *full_name = str_format(file->by_name.arena, "%s.%s", language, name);
    const size_t index = table_get(&file->by_name, str_from(full_name));
    return index == TABLE_NONE ? NULL : file->sections.items[index];
}

DefView def_view(const DefFile *file, const char *name, const char *language)
{
    const bool has_language = languages_have(&file->languages, language);
    return (DefView){section_named(file, name, ""),
                     has_language ? section_named(file, name, language) : NULL};
}

static DefSetting *section_find(const DefSection *section, Str key)
{
    const size_t index = section ? table_get(&section->by_key, key) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : section->settings.items[index];
}

DefSetting *view_find(DefView view, Str key)
{
    DefSetting *translated = section_find(view.translated, key);
    return translated ? translated : section_find(view.plain, key);
}

DefSettings view_settings(Arena *arena, DefView view)
{
    if (!view.translated) {
        return view.plain ? view.plain->settings : (DefSettings){0};
    }
    DefSettings settings = {0};
    for (size_t i = 0; view.plain && i < view.plain->settings.count; i++) {
        DefSetting *setting = view.plain->settings.items[i];
        if (!section_find(view.translated, setting->key)) {
            VEC_PUSH(arena, &settings, setting);
        }
    }
    for (size_t i = 0; i < view.translated->settings.count; i++) {
        VEC_PUSH(arena, &settings, view.translated->settings.items[i]);
    }
    return settings;
}

Span setting_item(const DefSetting *setting, size_t index)
{
    Str rest = setting->value.text;
    for (size_t i = 0; i < index; i++) {
        str_split(&rest, ',');
    }
    return (Span){setting->value.source, str_trim(str_split(&rest, ','), MUGEN_BLANKS "\"")};
}

bool setting_number(const DefSetting *setting, size_t index, int32_t *number)
{
    Str item = setting ? setting_item(setting, index).text : STR("");
    return str_take_integer(&item, number);
}

bool view_is_off(DefView view, const char *key)
{
    int32_t number = 0;
    return setting_number(view_find(view, str_from(key)), 0, &number) && number == 0;
}

Str setting_text(const DefSetting *setting)
{
    return setting ? str_trim(setting->value.text, MUGEN_BLANKS "\"") : STR("");
}
