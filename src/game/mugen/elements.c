/* Which font each element of a motif, lifebar or storyboard is drawn with. */
#include "game/mugen/elements.h"

#include "base/path.h"

#include <stdio.h>

DefSetting *element_find(const Element *element, Str name, const char *key)
{
    enum { LONGEST_KEY = 256 };
    char full[LONGEST_KEY];
    const int length = snprintf(full, sizeof full, "%.*s.%s", STR_ARG(name), key);
    return length < LONGEST_KEY ? view_find(element->view, (Str){full, (size_t)length}) : NULL;
}

static Str without_ending(Str name, const char *ending)
{
    return str_ends_with_nocase(name, ending) ? str_slice(name, 0, name.length - strlen(ending))
                                              : name;
}

static Str resting_name(Str name)
{
    static const char *const states[] = {".active", ".active2", ".done", ".conflict", ".selected"};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        name = without_ending(name, states[i]);
    }
    return name;
}

static void report_undefined(const Element *element, Span number)
{
    const Screen *screen = element->screen;
    diag_help(diag_add(screen->game->reading->job, RULE_UNDEFINED_FONT, number,
                       "[%s] lists no font%.*s, so this element draws nothing",
                       screen->kind == SCREEN_STORYBOARD ? "SceneDef" : "Files",
                       STR_ARG(number.text)),
              "list the font, or write -1 to hide the element on purpose");
}

/* The setting that names the element's font file, and the name in it. NULL if there is none. */
static DefSetting *find_font_name(const Element *element, DefSetting *choice, Span *name)
{
    const MugenGame *game = element->screen->game;
    const Span first = setting_item(choice, 0);
    if (str_ends_with_nocase(first.text, ".def") || str_ends_with_nocase(first.text, ".fnt")) {
        *name = first;
        return choice;
    }
    int32_t number = 0;
    if (!setting_number(choice, 0, &number) || number < 0) {
        return NULL;
    }
    const char *key = str_format(game->reading->arena, "font%d", number);
    DefSetting *listed =
        view_find(screen_font_list(element->screen, element->language), str_from(key));
    *name = (Span){first.source, setting_text(listed)};
    if (name->text.length) {
        return listed;
    }
    enum { FONTS_OF_THE_DEFAULT_MOTIF = 4 };
    const bool has_default = game->release == RELEASE_IKEMEN_2026 &&
                             element->screen->kind == SCREEN_MOTIF && !listed &&
                             number < FONTS_OF_THE_DEFAULT_MOTIF;
    if (!has_default && (!element->language[0] || choice->is_translated)) {
        report_undefined(element, first);
    }
    return NULL;
}

static bool language_is_offered(const Element *element)
{
    const Screen *screen = element->screen;
    return !element->language[0] ||
           languages_have(&screen->game->offered_languages, element->language) ||
           languages_have(&screen->file->languages, element->language);
}

static void read_element(const Element *element, Str title, DefSetting *choice)
{
    MugenGame *game = element->screen->game;
    Arena *arena = game->reading->arena;
    Span name = {0};
    DefSetting *named = find_font_name(element, choice, &name);
    const char *path = named ? mugen_require_font(element->screen, named, name) : NULL;
    if (!path && !(named && mugen_counts_on_stock(game, name.text))) {
        return;
    }
    GameUse use = {.at = choice->value,
                   .font = path,
                   .language = element->language,
                   .language_is_offered = language_is_offered(element)};
    const bool has_plain_font =
        element->language[0] && !choice->is_translated && !named->is_translated;
    element_add_texts(element, has_plain_font, &use);
    if (has_plain_font && !use.texts.count) {
        return;
    }
    use.label = str_format(arena, "[%.*s] %.*s", STR_ARG(title), STR_ARG(element->name));
    if (element->language[0] && !has_plain_font) {
        use.label = str_format(arena, "%s, in %s", use.label, element->language);
    }
    use.font_name = path_name(path_normal(arena, name.text));
    if (setting_number(choice, 1, &use.bank)) {
        use.bank_at = setting_item(choice, 1);
    }
    reading_add_use(game->reading, &use);
}

static void read_section(const Screen *screen, const DefSection *section, const char *language)
{
    GameReading *reading = screen->game->reading;
    DefView view = def_view(screen->file, section->name, language);
    if (!section->language[0]) {
        /* Scenes may share a name. */
        view.plain = section;
    } else if (view.plain || strcmp(section->language, language) != 0) {
        return;
    }
    const DefSettings settings = view_settings(reading->arena, view);
    if (!reading_spend(reading, (Span){0}, settings.count * sizeof(DefSetting *) + 1)) {
        return;
    }
    for (size_t i = 0; i < settings.count && !reading->job->passed_limit; i++) {
        DefSetting *setting = settings.items[i];
        const Str name = without_ending(setting->key, ".font");
        const Element element = {.screen = screen,
                                 .section = section->name,
                                 .language = language,
                                 .view = view,
                                 .settings = settings,
                                 .name = name,
                                 .resting_name = resting_name(name)};
        if (name.length < setting->key.length && !element_is_hidden(&element)) {
            read_element(&element, section->title, setting);
        }
    }
}

void screen_read_elements(const Screen *screen)
{
    MugenGame *game = screen->game;
    const DefFile *file = screen->file;
    StringList languages = {0};
    VEC_PUSH(game->reading->arena, &languages, "");
    for (size_t i = 0; i < file->languages.count; i++) {
        VEC_PUSH(game->reading->arena, &languages, file->languages.items[i]);
    }
    for (size_t i = 0; i < game->fighter_languages.count && screen->kind != SCREEN_STORYBOARD;
         i++) {
        if (!languages_have(&languages, game->fighter_languages.items[i])) {
            VEC_PUSH(game->reading->arena, &languages, game->fighter_languages.items[i]);
        }
    }
    for (size_t l = 0; l < languages.count; l++) {
        for (size_t s = 0; s < file->sections.count && !game->reading->job->passed_limit; s++) {
            read_section(screen, file->sections.items[s], languages.items[l]);
        }
    }
}
