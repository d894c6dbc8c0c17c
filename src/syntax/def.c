#include "syntax/def.h"

#include "base/path.h"
#include "syntax/words.h"

#include <string.h>

bool key_lists_font(Str key)
{
    return key_is_numbered(key, "font", &(uint32_t){0});
}

/* Animations and backgrounds are most of a motif, and have nothing to do with text. */
static bool is_picture(Str name)
{
    return str_starts_with(name, STR("begin action")) || str_contains(name, "bg ") ||
           str_contains(name, "bgctrl");
}

/* Takes a prefix like `ja.` off a section's name, and returns it without the dot. */
static Str take_language(Str *title)
{
    enum { CODE_LENGTH = 2 };
    *title = str_trim(*title, MUGEN_BLANKS);
    if (title->length <= CODE_LENGTH || str_find_byte(*title, '.') != CODE_LENGTH) {
        return STR("");
    }
    return str_split(title, '.');
}

DefSection *section_new(Arena *arena, const char *name, Span title, const char *language)
{
    DefSection *section = NEW(arena, DefSection);
    *section = (DefSection){
        .name = name, .title = title, .language = language, .by_key = {.arena = arena}};
    return section;
}

void section_add(DefSection *section, const DefSetting *setting)
{
    const size_t count = section->settings.count;
    if (table_add(&section->by_key, setting->key, count) == count) {
        VEC_PUSH(section->by_key.arena, &section->settings, setting);
    }
}

/* NULL for a section that does not matter. */
static DefSection *open_section(DefFile *file, Str title)
{
    Arena *arena = file->by_name.arena;
    const char *language = str_lower(arena, take_language(&title));
    const Str name = str_from(str_lower(arena, title));
    const Span written = {file->unread.source, title};
    if (!str_starts_with(name, STR("state "))) {
        if (is_picture(name)) {
            return NULL;
        }
        const Str full_name = str_from(str_format(arena, "%s.%s", language, name.data));
        const size_t known = table_add(&file->by_name, full_name, file->sections.count);
        if (known < file->sections.count && !str_starts_with(name, STR("scene "))) {
            DefSection *first = file->sections.items[known];
            if (file->later_wins) {
                *first = *section_new(arena, name.data, written, language);
            }
            return first;
        }
    }
    if (language[0] && table_mark(&file->by_name, str_from(language))) {
        VEC_PUSH(arena, &file->languages, language);
    }
    DefSection *section = section_new(arena, name.data, written, language);
    VEC_PUSH(arena, &file->sections, section);
    return section;
}

static void add_line(const DefFile *file, DefSection *section, const IniLine *line)
{
    const Source *source = file->unread.source;
    Arena *arena = section->by_key.arena;
    if (strcmp(section->name, "infobox text") == 0) {
        VEC_PUSH(arena, &section->lines, (Span){source, line->text});
        return;
    }
    if (!line->key.length || !str_contains(line->text, "=")) {
        return;
    }
    const Str key = {str_lower(arena, line->key), line->key.length};
    const size_t known = table_get(&section->by_key, key);
    const bool may_repeat = key_lists_font(key) || str_contains(key, ".itemname.");
    if (known != TABLE_NONE && !(file->later_wins && may_repeat)) {
        return;
    }
    DefSetting *setting = NEW(arena, DefSetting);
    *setting = (DefSetting){
        .key = key, .value = {source, line->value}, .is_translated = section->language[0] != 0};
    if (known == TABLE_NONE) {
        section_add(section, setting);
    } else {
        section->settings.items[known] = setting;
    }
}

void def_append(DefFile *file, const Source *source)
{
    file->unread = (Span){source, str_without_prefix(source->bytes, STR(UTF8_BOM))};
    file->open = NULL;
}

DefFile *def_start(Arena *arena, const Source *source)
{
    DefFile *file = NEW(arena, DefFile);
    *file = (DefFile){
        .source = source, .folder = path_folder(arena, source->path), .by_name = {.arena = arena}};
    def_append(file, source);
    return file;
}

bool def_read_line(DefFile *file, IniLine *line)
{
    if (!lex_mugen(&file->unread.text, line)) {
        return false;
    }
    if (line->kind == INI_SECTION) {
        file->open = open_section(file, line->key);
    } else if (line->kind == INI_BROKEN) {
        file->open = NULL;
    } else if (line->kind == INI_CONTENT && file->open) {
        add_line(file, file->open, line);
    }
    return true;
}

static const DefSection *section_named(const DefFile *file, const char *name, const char *language)
{
    const char *full_name = str_format(file->by_name.arena, "%s.%s", language, name);
    const size_t index = table_get(&file->by_name, str_from(full_name));
    return index == TABLE_NONE ? NULL : file->sections.items[index];
}

DefView def_view(const DefFile *file, const char *name, const char *language)
{
    const bool has_language = table_has(&file->by_name, str_from(language));
    return (DefView){section_named(file, name, ""),
                     has_language ? section_named(file, name, language) : NULL};
}

DefView section_view(const DefFile *file, const DefSection *section)
{
    if (!section->language[0]) {
        return (DefView){.plain = section};
    }
    return (DefView){section_named(file, section->name, ""), section};
}

static const DefSetting *section_find(const DefSection *section, Str key)
{
    const size_t index = section ? table_get(&section->by_key, key) : TABLE_NONE;
    return index == TABLE_NONE ? NULL : section->settings.items[index];
}

const DefSetting *view_find(DefView view, Str key)
{
    const DefSetting *translated = section_find(view.translated, key);
    return translated ? translated : section_find(view.plain, key);
}

const DefSetting *def_find(const DefFile *file, const char *section, const char *key)
{
    return section_find(section_named(file, section, ""), str_from(key));
}

DefSettings view_settings(Arena *arena, DefView view)
{
    if (!view.translated) {
        return view.plain ? view.plain->settings : (DefSettings){0};
    }
    DefSettings settings = {0};
    for (size_t i = 0; view.plain && i < view.plain->settings.count; i++) {
        VEC_PUSH(arena, &settings, view_find(view, view.plain->settings.items[i]->key));
    }
    for (size_t i = 0; i < view.translated->settings.count; i++) {
        const DefSetting *setting = view.translated->settings.items[i];
        if (!section_find(view.plain, setting->key)) {
            VEC_PUSH(arena, &settings, setting);
        }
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

double setting_real(const DefSetting *setting, size_t index, double absent)
{
    enum { MOST_DECIMALS = 6, LARGEST = 1 << 20 };
    Str item = setting ? setting_item(setting, index).text : STR("");
    const int32_t sign = str_take_sign(&item);
    uint32_t whole = 0;
    const bool has_whole = str_take_digits(&item, 10, &whole);
    Str decimals = str_slice(item, 1, str_starts_with(item, STR(".")) ? MOST_DECIMALS : 0);
    size_t places = decimals.length;
    uint32_t digits = 0;
    if (!str_take_digits(&decimals, 10, &digits) && !has_whole) {
        return absent;
    }
    double divisor = 1;
    for (places -= decimals.length; places; places--) {
        divisor *= 10;
    }
    return sign * (MIN(whole, (uint32_t)LARGEST) + digits / divisor);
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
