/* Which texts an element draws. */
#include "game/mugen/mugen.h"
#include "text/readers.h"

typedef struct {
    const ScreenElement *element;
    bool only_translated;
    Phrases *phrases;
    GameUse *use;
} ElementTexts;

static Arena *arena_of(const ScreenElement *element)
{
    return element->screen->game->reading->arena;
}

static void add_setting(const ElementTexts *texts, const DefSetting *setting)
{
    const ScreenElement *element = texts->element;
    if (!setting || (texts->only_translated && !setting->is_translated)) {
        return;
    }
    const bool is_literal = element->screen->kind == SCREEN_STORYBOARD;
    Phrase phrase =
        def_phrase(setting->value, is_literal ? MARKUP_BREAKS : MARKUP_BREAKS | MARKUP_PERCENT);
    int32_t is_capitalised = 0;
    setting_number(element_find(&element->keys, element->keys.resting_name, "uppercase"), 0,
                   &is_capitalised);
    phrase.is_capitalised = is_capitalised != 0;
    if (phrase.text.length) {
        VEC_PUSH(arena_of(element), texts->phrases, phrase);
    }
}

static void add_shared(const ElementTexts *texts, const Phrases *phrases)
{
    if (phrases->count) {
        VEC_PUSH(arena_of(texts->element), &texts->use->texts, phrases);
    }
}

static void add_fighters(const ElementTexts *texts, FighterText text)
{
    const ScreenElement *element = texts->element;
    add_shared(texts, roster_texts(element->screen->game, text, element->language,
                                   texts->only_translated));
}

static bool may_scan_section(const ScreenElement *element)
{
    GameReading *reading = element->screen->game->reading;
    enum { COST_OF_A_KEY = 16 };
    return reading_spend(reading, (Span){0}, element->settings.count * COST_OF_A_KEY);
}

/* `menu` and `itemname` give the keys like menu.itemname.arcade. */
static void add_items(const ElementTexts *texts, Str menu, const char *list)
{
    const ScreenElement *element = texts->element;
    if (!may_scan_section(element)) {
        return;
    }
    if (str_ends_with_nocase(menu, ".teammenu")) {
        menu = STR("teammenu");
    }
    const Str prefix = str_from(str_format(arena_of(element), "%.*s.%s.", STR_ARG(menu), list));
    for (size_t i = 0; i < element->settings.count; i++) {
        const DefSetting *setting = element->settings.items[i];
        if (str_starts_with(setting->key, prefix) &&
            menu_item_is_shown(element->keys.view, setting->key, prefix.length)) {
            add_setting(texts, setting);
        }
    }
}

/* Ikemen GO gives some elements a text for each occasion: title.arcade.text, or title.text.arcade.
 */
static bool has_occasions(const ScreenElement *element)
{
    static const struct {
        const char *section, *name;
    } elements[] = {
        {"select info", "title"},    {"select info", "record"},    {"select info", "stage"},
        {"select info", "p1.name"},  {"select info", "p2.name"},   {"title info", "connecting"},
        {"title info", "textinput"}, {"option info", "textinput"}, {"warning info", "text"}};
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        if (strcmp(element->keys.section, elements[i].section) == 0 &&
            str_is(element->keys.resting_name, elements[i].name)) {
            return true;
        }
    }
    return false;
}

static void add_occasions(const ElementTexts *texts)
{
    const ScreenElement *element = texts->element;
    const Str name = element->keys.resting_name;
    for (size_t i = 0; i < element->settings.count; i++) {
        const DefSetting *setting = element->settings.items[i];
        Str rest = str_skip(setting->key, name.length);
        if (!str_starts_with(setting->key, name) || str_split(&rest, '.').length) {
            continue;
        }
        const Str word = str_split(&rest, '.');
        const bool is_state = str_starts_with(word, STR("active")) || str_is(word, "done");
        if ((str_is(word, "text") && rest.length) || (str_is(rest, "text") && !is_state)) {
            add_setting(texts, setting);
        }
    }
}

static void add_infobox(const ElementTexts *texts)
{
    const ScreenElement *element = texts->element;
    const DefView text = def_view(element->screen->file, "infobox text", element->language);
    const DefSection *section =
        text.translated || texts->only_translated ? text.translated : text.plain;
    if (section && section->lines.count) {
        Phrases *lines = NEW(arena_of(element), Phrases);
        def_add_infobox(arena_of(element), section, lines);
        add_shared(texts, lines);
    }
}

/* Like p1.name and p2.teammate.name. */
static bool shows_names(const ScreenElement *element)
{
    Str rest = element->keys.resting_name;
    const Str player = str_split(&rest, '.');
    const bool is_players = player.length == 2 && player.data[0] == 'p';
    return is_players && (str_is(rest, "name") || str_is(rest, "teammate.name")) &&
           strcmp(element->keys.section, "dialogue info") != 0;
}

static bool announces_winner(const ScreenElement *element, const DefSetting *text)
{
    return element->screen->kind == SCREEN_LIFEBAR && strcmp(element->keys.section, "round") == 0 &&
           str_contains(element->keys.name, "win") && str_contains(setting_text(text), "%s");
}

void element_add_texts(const ScreenElement *element, bool only_translated, GameUse *use)
{
    const ElementTexts texts = {.element = element,
                                .only_translated = only_translated,
                                .phrases = NEW(arena_of(element), Phrases),
                                .use = use};
    const DefSetting *text = element_find(&element->keys, element->keys.name, "text");
    if (!text) {
        text = element_find(&element->keys, element->keys.resting_name, "text");
    }
    add_setting(&texts, text);
    Str menu = element->keys.resting_name;
    if (key_cut_ending(&menu, ".item") && !str_contains(element->keys.name, ".selected")) {
        add_items(&texts, menu, "itemname");
    } else if (key_cut_ending(&menu, ".item.value") &&
               !str_contains(element->keys.name, ".conflict")) {
        add_items(&texts, menu, "valuename");
    } else if (has_occasions(element) && may_scan_section(element)) {
        add_occasions(&texts);
    }
    add_shared(&texts, texts.phrases);
    if (shows_names(element)) {
        const bool in_lifebar = element->screen->kind == SCREEN_LIFEBAR;
        add_fighters(&texts, in_lifebar ? FIGHTER_LIFEBAR_NAMES : FIGHTER_NAMES);
    } else if (announces_winner(element, text)) {
        add_fighters(&texts, FIGHTER_NAMES);
    } else if (str_is(element->keys.name, "winquote")) {
        add_fighters(&texts, FIGHTER_QUOTES);
    } else if (strcmp(element->keys.section, "infobox") == 0 &&
               str_is(element->keys.name, "text")) {
        add_infobox(&texts);
    }
}
