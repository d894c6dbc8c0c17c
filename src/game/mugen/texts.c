/* Which texts an element draws. */
#include "game/mugen/elements.h"
#include "text/readers.h"

typedef struct {
    const Element *element;
    bool only_translated;
    Phrases *phrases;
    GameUse *use;
} Gathering;

static Arena *arena_of(const Element *element)
{
    return element->screen->game->reading->arena;
}

static void add_setting(const Gathering *gathering, const Setting *setting)
{
    const Element *element = gathering->element;
    if (!setting || (gathering->only_translated && !setting->is_translated)) {
        return;
    }
    const bool is_literal = element->screen->kind == SCREEN_STORYBOARD;
    Phrase phrase =
        def_phrase(setting->value, is_literal ? MARKUP_BREAKS : MARKUP_BREAKS | MARKUP_PERCENT);
    int32_t is_capitalised = 0;
    setting_number(element_find(element, element->resting_name, "uppercase"), 0, &is_capitalised);
    phrase.is_capitalised = is_capitalised != 0;
    if (phrase.text.length) {
        VEC_PUSH(arena_of(element), gathering->phrases, phrase);
    }
}

static void add_shared(const Gathering *gathering, const Phrases *phrases)
{
    if (phrases->count) {
        VEC_PUSH(arena_of(gathering->element), &gathering->use->texts, phrases);
    }
}

static void add_fighters(const Gathering *gathering, FighterText text)
{
    const Element *element = gathering->element;
    add_shared(gathering, roster_texts(element->screen->game, text, element->language,
                                       gathering->only_translated));
}

static bool may_scan_section(const Element *element)
{
    Reading *reading = element->screen->game->reading;
    enum { COST_OF_A_KEY = 16 };
    return reading_spend(reading, (Span){0}, element->settings.count * COST_OF_A_KEY);
}

/* A submenu whose own name is empty is not shown, and spacers have no text. */
static bool item_is_shown(const Element *element, Str key, size_t prefix_length)
{
    enum { LONGEST_KEY = 200 };
    if (key.length > LONGEST_KEY || str_contains(key, ".spacer") ||
        str_ends_with_nocase(key, "empty")) {
        return false;
    }
    for (size_t end = prefix_length; end < key.length; end++) {
        const Setting *above =
            key.data[end] == '.' ? view_find(element->view, str_slice(key, 0, end)) : NULL;
        if (above && !setting_text(above).length) {
            return false;
        }
    }
    return true;
}

/* `menu` and `itemname` give the keys like menu.itemname.arcade. */
static void add_items(const Gathering *gathering, Str menu, const char *list)
{
    const Element *element = gathering->element;
    if (!may_scan_section(element)) {
        return;
    }
    if (str_ends_with_nocase(menu, ".teammenu")) {
        menu = STR("teammenu");
    }
    const Str prefix = str_from(str_format(arena_of(element), "%.*s.%s.", STR_ARG(menu), list));
    for (size_t i = 0; i < element->settings.count; i++) {
        const Setting *setting = element->settings.items[i];
        if (str_starts_with(setting->key, prefix) &&
            item_is_shown(element, setting->key, prefix.length)) {
            add_setting(gathering, setting);
        }
    }
}

/* Ikemen GO gives some elements a text for each occasion: title.arcade.text, or title.text.arcade.
 */
static bool has_occasions(const Element *element)
{
    static const struct {
        const char *section, *name;
    } elements[] = {
        {"select info", "title"},    {"select info", "record"},    {"select info", "stage"},
        {"select info", "p1.name"},  {"select info", "p2.name"},   {"title info", "connecting"},
        {"title info", "textinput"}, {"option info", "textinput"}, {"warning info", "text"}};
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        if (strcmp(element->section, elements[i].section) == 0 &&
            str_is(element->resting_name, elements[i].name)) {
            return true;
        }
    }
    return false;
}

static void add_occasions(const Gathering *gathering)
{
    const Element *element = gathering->element;
    const Str name = element->resting_name;
    for (size_t i = 0; i < element->settings.count; i++) {
        const Setting *setting = element->settings.items[i];
        Str rest = str_skip(setting->key, name.length);
        if (!str_starts_with(setting->key, name) || str_split(&rest, '.').length) {
            continue;
        }
        const Str word = str_split(&rest, '.');
        const bool is_state = str_starts_with(word, STR("active")) || str_is(word, "done");
        if ((str_is(word, "text") && rest.length) || (str_is(rest, "text") && !is_state)) {
            add_setting(gathering, setting);
        }
    }
}

static void add_infobox(const Gathering *gathering)
{
    const Element *element = gathering->element;
    const View text = def_view(element->screen->file, "infobox text", element->language);
    if (text.translated) {
        add_shared(gathering, &text.translated->lines);
    } else if (text.plain && !gathering->only_translated) {
        add_shared(gathering, &text.plain->lines);
    }
}

/* Like p1.name and p2.teammate.name. */
static bool shows_names(const Element *element)
{
    Str rest = element->resting_name;
    const Str player = str_split(&rest, '.');
    const bool is_players = player.length == 2 && player.data[0] == 'p';
    return is_players && (str_is(rest, "name") || str_is(rest, "teammate.name")) &&
           strcmp(element->section, "dialogue info") != 0;
}

static bool announces_winner(const Element *element, const Setting *text)
{
    return element->screen->kind == SCREEN_LIFEBAR && strcmp(element->section, "round") == 0 &&
           str_contains(element->name, "win") && str_contains(setting_text(text), "%s");
}

static bool cut_ending(Str *name, const char *ending)
{
    if (!str_ends_with_nocase(*name, ending)) {
        return false;
    }
    name->length -= strlen(ending);
    return true;
}

void element_add_texts(const Element *element, bool only_translated, GameUse *use)
{
    const Gathering gathering = {.element = element,
                                 .only_translated = only_translated,
                                 .phrases = NEW(arena_of(element), Phrases),
                                 .use = use};
    const Setting *text = element_find(element, element->name, "text");
    if (!text) {
        text = element_find(element, element->resting_name, "text");
    }
    add_setting(&gathering, text);
    Str menu = element->resting_name;
    if (cut_ending(&menu, ".item") && !str_contains(element->name, ".selected")) {
        add_items(&gathering, menu, "itemname");
    } else if (cut_ending(&menu, ".item.value") && !str_contains(element->name, ".conflict")) {
        add_items(&gathering, menu, "valuename");
    } else if (has_occasions(element) && may_scan_section(element)) {
        add_occasions(&gathering);
    }
    add_shared(&gathering, gathering.phrases);
    if (shows_names(element)) {
        const bool in_lifebar = element->screen->kind == SCREEN_LIFEBAR;
        add_fighters(&gathering, in_lifebar ? FIGHTER_LIFEBAR_NAMES : FIGHTER_NAMES);
    } else if (announces_winner(element, text)) {
        add_fighters(&gathering, FIGHTER_NAMES);
    } else if (str_is(element->name, "winquote")) {
        add_fighters(&gathering, FIGHTER_QUOTES);
    } else if (strcmp(element->section, "infobox") == 0 && str_is(element->name, "text")) {
        add_infobox(&gathering);
    }
}
