/* Which font each element of a motif, lifebar or storyboard is drawn with. */
#include "base/path.h"
#include "game/mugen/mugen.h"

static void report_undefined(const ScreenElement *element, Span number)
{
    const Screen *screen = element->screen;
    diag_help(diag_add(screen->game->reading->job, RULE_UNDEFINED_FONT, number,
                       "[%s] lists no font%.*s, so this element draws nothing",
                       screen->kind == SCREEN_STORYBOARD ? "SceneDef" : "Files",
                       STR_ARG(number.text)),
              "list the font, or write -1 to hide the element on purpose");
}

/* The setting that names the element's font file, and the name in it. NULL if there is none. */
static const DefSetting *find_font_name(const ScreenElement *element, const DefSetting *choice,
                                        Span *name)
{
    const MugenGame *game = element->screen->game;
    const Span first = setting_item(choice, 0);
    if (has_font_extension(first.text)) {
        *name = first;
        return choice;
    }
    int32_t number = 0;
    if (!setting_number(choice, 0, &number)) {
        return NULL;
    }
    const char *key = str_format(game->reading->arena, "font%d", number);
    const DefSetting *listed =
        view_find(screen_font_list(element->screen, element->language), str_from(key));
    *name = (Span){first.source, setting_text(listed)};
    if (name->text.length) {
        return listed;
    }
    enum { FONTS_OF_THE_DEFAULT_MOTIF = 4 };
    const bool has_default = mugen_has(game, HABIT_DEFAULT_MOTIF_FONTS, false) &&
                             element->screen->kind == SCREEN_MOTIF && !listed &&
                             number < FONTS_OF_THE_DEFAULT_MOTIF;
    if (!has_default && (!element->language[0] || choice->is_translated)) {
        report_undefined(element, first);
    }
    return NULL;
}

static bool language_is_offered(const ScreenElement *element)
{
    const Screen *screen = element->screen;
    return !element->language[0] ||
           languages_have(&screen->game->offered_languages, element->language) ||
           languages_have(&screen->file->languages, element->language);
}

static void read_element(const ScreenElement *element, Str title, const DefSetting *choice)
{
    MugenGame *game = element->screen->game;
    Arena *arena = game->reading->arena;
    Span name = {0};
    const DefSetting *named = find_font_name(element, choice, &name);
    const char *path = named ? mugen_require_font(element->screen, name) : NULL;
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
    use.label = str_format(arena, "[%.*s] %.*s", STR_ARG(title), STR_ARG(element->keys.name));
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
    ScreenFacts facts = screen->game->size;
    facts.is_storyboard = screen->kind == SCREEN_STORYBOARD;
    facts.has_alpha = mugen_has(screen->game, HABIT_ELEMENT_ALPHA, false);
    ScreenElement element = {.screen = screen,
                             .language = language,
                             .settings = settings,
                             .keys = {.facts = &facts, .section = section->name, .view = view}};
    for (size_t i = 0; i < settings.count && !reading->job->passed_limit; i++) {
        if (element_take_name(&element.keys, settings.items[i]->key) &&
            !element_is_hidden(&element.keys)) {
            read_element(&element, section->title, settings.items[i]);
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
