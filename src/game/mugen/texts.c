/* Which texts an element draws. */
#include "base/buf.h"
#include "game/mugen/mugen.h"
#include "text/readers.h"

typedef struct {
    const ScreenElement *element;
    Arena *arena;
    bool only_translated;
    Phrases *phrases; /* the use's own */
    GameUse *use;
    ElementShows shows;
} ElementTexts;

static const DefSetting *own_setting(const ElementTexts *texts, const char *key)
{
    const Element *keys = &texts->element->keys;
    const DefSetting *setting = element_find(keys, keys->name, key);
    return setting ? setting : element_find(keys, keys->resting_name, key);
}

static bool is_on(const DefSetting *setting)
{
    return setting_real(setting, 0, 0) != 0;
}

static bool is_menu_title(const ScreenElement *element)
{
    return str_is(element->keys.name, "title") && view_find(element->keys.view, STR("menu.pos"));
}

static bool draws_capitals(const ElementTexts *texts)
{
    const ScreenElement *element = texts->element;
    if (is_menu_title(element)) {
        return is_on(view_find(element->keys.view, STR("menu.title.uppercase")));
    }
    const bool is_item = str_ends_with_nocase(element->keys.resting_name, "menu.item");
    return is_on(own_setting(texts, "uppercase")) &&
           (!is_item || mugen_speaks(element->screen->game, MOTIF_BUILT_IN, true));
}

/* Empty for a text of the engine's own. The use gets it too. */
static Phrase take_phrase(ElementTexts *texts, const DefSetting *setting)
{
    if (!setting || setting->is_default) {
        return (Phrase){0};
    }
    const bool is_literal = texts->element->screen->kind == SCREEN_STORYBOARD;
    Phrase phrase =
        def_phrase(setting->value, is_literal ? MARKUP_BREAKS : MARKUP_BREAKS | MARKUP_PERCENT);
    phrase.is_capitalised = draws_capitals(texts);
    if (phrase.text.length && (setting->is_translated || !texts->only_translated)) {
        VEC_PUSH(texts->arena, texts->phrases, phrase);
    }
    return phrase;
}

static void show_phrase(ElementTexts *texts, Phrase phrase, ElementShow show)
{
    Phrases *one = NEW(texts->arena, Phrases);
    *one = (Phrases){arena_copy(texts->arena, &phrase, sizeof phrase), 1, 1};
    show.texts = one;
    VEC_PUSH(texts->arena, &texts->shows, show);
}

static void show_setting(ElementTexts *texts, const DefSetting *setting, ElementShow show)
{
    const Phrase phrase = take_phrase(texts, setting);
    if (setting && phrase.text.length) {
        show.is_translated = setting->is_translated;
        show_phrase(texts, phrase, show);
    }
}

static void add_shared(const ElementTexts *texts, const Phrases *phrases)
{
    if (phrases->count) {
        VEC_PUSH(texts->arena, &texts->use->texts, phrases);
    }
}

/* The use gets them too. */
static ElementShow take_roster(const ElementTexts *texts, RosterText text)
{
    const ScreenElement *element = texts->element;
    MugenGame *game = element->screen->game;
    const Phrases *translated = roster_texts(game, text, element->language, true);
    const Phrases *all =
        roster_texts(game, text, translated->count ? element->language : "", false);
    add_shared(texts, texts->only_translated ? translated : all);
    return (ElementShow){.texts = all, .is_translated = translated->count > 0};
}

static void show_roster(ElementTexts *texts, RosterText text)
{
    ElementShow show = take_roster(texts, text);
    show.name = text == FIGHTER_QUOTES ? STR("quotes") : STR("names");
    VEC_PUSH(texts->arena, &texts->shows, show);
}

static Str filled_in(Arena *arena, Str pattern, Str name, size_t number)
{
    Buf out = {.arena = arena};
    while (pattern.length) {
        const size_t at = str_find_byte(pattern, '%');
        buf_add(&out, str_slice(pattern, 0, at));
        const Str mark = str_slice(pattern, at, 2);
        if (str_is(mark, "%s")) {
            buf_add(&out, name);
        } else if (str_is(mark, "%i") || str_is(mark, "%d")) {
            buf_decimal(&out, (int64_t)number);
        } else {
            buf_add(&out, str_is(mark, "%%") ? STR("%") : mark);
        }
        pattern = str_skip(pattern, at + mark.length);
    }
    return buf_finish(&out);
}

/* A text like "%s wins", with each of the names. It is the translator's to shorten, if any. */
static void show_with_names(ElementTexts *texts, const DefSetting *setting, RosterText names)
{
    enum { LONGEST_PATTERN = 200 };
    const Phrase own = take_phrase(texts, setting);
    const Str pattern = str_slice(setting_text(setting), 0, LONGEST_PATTERN);
    ElementShow show = take_roster(texts, names);
    Phrases *phrases = NEW(texts->arena, Phrases);
    GameReading *reading = texts->element->screen->game->reading;
    for (size_t i = 0; i < show.texts->count && reading_spend(reading, (Span){0}, 0); i++) {
        Phrase phrase = show.texts->items[i];
        phrase.text = filled_in(texts->arena, pattern, phrase.text, i + 1);
        phrase.at = setting->is_translated ? own.at : phrase.at;
        VEC_PUSH(texts->arena, phrases, phrase);
    }
    if (!phrases->count && own.text.length) {
        VEC_PUSH(texts->arena, phrases, own);
    }
    show.texts = phrases;
    show.is_translated = show.is_translated || setting->is_translated;
    /* Which fighters make a team is up to the player. */
    show.is_assumed = str_contains(str_skip(pattern, str_find(pattern, STR("%s")) + 1), "%s");
    VEC_PUSH(texts->arena, &texts->shows, show);
}

static bool may_scan_section(const ScreenElement *element)
{
    GameReading *reading = element->screen->game->reading;
    enum { COST_OF_A_KEY = 16 };
    return reading_spend(reading, (Span){0}, element->settings.count * COST_OF_A_KEY);
}

/* `menu` and `itemname` give the keys like menu.itemname.arcade. */
static MenuItems items_of(const ElementTexts *texts, Str menu, const char *list)
{
    if (!may_scan_section(texts->element)) {
        return (MenuItems){0};
    }
    if (str_ends_with_nocase(menu, ".teammenu")) {
        menu = STR("teammenu");
    }
    return menu_items(texts->element,
                      str_from(str_format(texts->arena, "%.*s.%s.", STR_ARG(menu), list)));
}

static void show_items(ElementTexts *texts, Str menu)
{
    const MenuItems items = items_of(texts, menu, "itemname");
    for (size_t i = 0; i < items.count; i++) {
        const MenuItem *item = &items.items[i];
        show_setting(texts, item->name,
                     (ElementShow){.name = item->path,
                                   .submenu = item->submenu,
                                   .row = item->row,
                                   .is_assumed = item->is_optional});
    }
}

/* The row of a value depends on the settings. */
static void show_values(ElementTexts *texts, Str menu)
{
    const MenuItems items = items_of(texts, menu, "valuename");
    for (size_t i = 0; i < items.count; i++) {
        const MenuItem *item = &items.items[i];
        show_setting(texts, item->name, (ElementShow){.name = item->path, .is_assumed = true});
    }
}

static void show_submenu_titles(ElementTexts *texts)
{
    const MenuItems items = items_of(texts, STR("menu"), "itemname");
    for (size_t i = 0; i < items.count; i++) {
        const MenuItem *item = &items.items[i];
        if (item->opens_submenu) {
            show_setting(texts, item->name,
                         (ElementShow){.submenu = item->path, .is_assumed = item->is_optional});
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

static void show_occasions(ElementTexts *texts)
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
        if (str_is(word, "text") && rest.length) {
            show_setting(texts, setting, (ElementShow){.name = rest});
        } else if (str_is(rest, "text") && !is_state) {
            show_setting(texts, setting, (ElementShow){.name = word});
        }
    }
}

/* The lines as one text, with the blank ones between them. It stands at the longest. */
static Phrase joined_lines(Arena *arena, const Phrases *lines)
{
    Phrase joined = lines->items[0];
    Buf text = {.arena = arena};
    for (size_t i = 0; i < lines->count; i++) {
        const Span line = lines->items[i].at;
        const Span before = lines->items[i ? i - 1 : 0].at;
        const Str gap = {before.text.data, line.source == before.source
                                               ? (size_t)(line.text.data - before.text.data)
                                               : 0};
        buf_repeat(&text, '\n', str_count_byte(gap, '\n'));
        buf_add(&text, line.text);
        if (line.text.length > joined.at.text.length) {
            joined.at = line;
        }
    }
    joined.text = buf_finish(&text);
    return joined;
}

static void show_infobox(ElementTexts *texts)
{
    const ScreenElement *element = texts->element;
    const DefView view = def_view(element->screen->file, "infobox text", element->language);
    const DefSection *section = view.translated ? view.translated : view.plain;
    if (!section || !section->lines.count) {
        return;
    }
    Phrases *lines = NEW(texts->arena, Phrases);
    def_add_infobox(texts->arena, section, lines);
    if (view.translated || !texts->only_translated) {
        add_shared(texts, lines);
    }
    show_phrase(texts, joined_lines(texts->arena, lines),
                (ElementShow){.is_translated = view.translated != NULL});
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

static bool announces_winner(const ScreenElement *element)
{
    return element->screen->kind == SCREEN_LIFEBAR && strcmp(element->keys.section, "round") == 0 &&
           str_contains(element->keys.name, "win");
}

static void show_own_text(ElementTexts *texts)
{
    const ScreenElement *element = texts->element;
    const DefSetting *text = own_setting(texts, "text");
    const bool takes_name = text && str_contains(setting_text(text), "%s");
    const bool is_stage =
        element->screen->kind == SCREEN_MOTIF && str_is(element->keys.resting_name, "stage");
    if (takes_name && (is_stage || announces_winner(element))) {
        show_with_names(texts, text, is_stage ? STAGE_NAMES : FIGHTER_NAMES);
    } else {
        show_setting(texts, text, (ElementShow){0});
    }
}

ElementShows element_add_texts(const ScreenElement *element, bool only_translated, GameUse *use)
{
    Arena *arena = element->screen->game->reading->arena;
    ElementTexts texts = {.element = element,
                          .arena = arena,
                          .only_translated = only_translated,
                          .phrases = NEW(arena, Phrases),
                          .use = use};
    show_own_text(&texts);
    Str menu = element->keys.resting_name;
    if (key_cut_ending(&menu, ".item") && !str_contains(element->keys.name, ".selected")) {
        show_items(&texts, menu);
    } else if (key_cut_ending(&menu, ".item.value") &&
               !str_contains(element->keys.name, ".conflict")) {
        show_values(&texts, menu);
    } else if (has_occasions(element) && may_scan_section(element)) {
        show_occasions(&texts);
    } else if (is_menu_title(element)) {
        show_submenu_titles(&texts);
    }
    add_shared(&texts, texts.phrases);
    if (shows_names(element)) {
        const bool in_lifebar = element->screen->kind == SCREEN_LIFEBAR;
        show_roster(&texts, in_lifebar ? FIGHTER_LIFEBAR_NAMES : FIGHTER_NAMES);
    } else if (str_is(element->keys.name, "winquote")) {
        show_roster(&texts, FIGHTER_QUOTES);
    } else if (strcmp(element->keys.section, "infobox") == 0 &&
               str_is(element->keys.name, "text")) {
        show_infobox(&texts);
    }
    return texts.shows;
}
