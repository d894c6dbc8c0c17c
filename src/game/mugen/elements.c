/* Which font each element of a motif, lifebar or storyboard is drawn with. */
#include "base/path.h"
#include "game/mugen/mugen.h"

/* The items of NAME.font. */
enum { ITEM_BANK = 1, ITEM_RED = 3, ITEM_HEIGHT = 6 };

typedef struct {
    const DefSetting *choice; /* NAME.font */
    const DefSetting *named;  /* the one that names the file: that, or a line of the list */
    Span name;
    const char *path; /* NULL for a stock font that is not at hand */
} ElementFont;

static void report_undefined(const ScreenElement *element, Span number)
{
    const Screen *screen = element->screen;
    diag_help(diag_add(screen->game->reading->job, RULE_UNDEFINED_FONT, number,
                       "[%s] lists no font%.*s, so this element draws nothing",
                       screen->kind == SCREEN_STORYBOARD ? "SceneDef" : "Files",
                       STR_ARG(number.text)),
              "list the font, or write -1 to hide the element on purpose");
}

static const DefSetting *find_listed(const ScreenElement *element, int32_t number,
                                     const char *ending)
{
    const Screen *screen = element->screen;
    const Str key = str_from(str_format(screen->game->reading->arena, "font%d%s", number, ending));
    const DefSetting *listed = view_find(screen_font_list(screen, element->language), key);
    if (listed || screen->kind != SCREEN_MOTIF) {
        return listed;
    }
    return view_find(def_view(screen->game->defaults, "files", ""), key);
}

/* Fills in `named` and `name`. False if there is none. */
static bool find_font_name(const ScreenElement *element, ElementFont *font)
{
    const Span first = setting_item(font->choice, 0);
    int32_t number = 0;
    if (has_font_extension(first.text)) {
        font->named = font->choice;
        font->name = first;
    } else if (setting_number(font->choice, 0, &number)) {
        font->named = find_listed(element, number, "");
        font->name.text = setting_text(font->named);
        if (font->name.text.length) {
            font->name.source = font->named->value.source;
        } else if (!element->language[0] || font->choice->is_translated) {
            report_undefined(element, first);
        }
    }
    return font->name.text.length > 0;
}

/* False if the element draws nothing. */
static bool find_font(const ScreenElement *element, ElementFont *font)
{
    if (!find_font_name(element, font)) {
        return false;
    }
    font->path = font->named->is_default ? mugen_find_font(element->screen, font->name.text)
                                         : mugen_require_font(element->screen, font->name);
    return font->path || (!font->named->is_default &&
                          mugen_counts_on_stock(element->screen->game, font->name.text));
}

static bool language_is_offered(const ScreenElement *element)
{
    const Screen *screen = element->screen;
    return !element->language[0] ||
           languages_have(&screen->game->offered_languages, element->language) ||
           languages_have(&screen->file->languages, element->language);
}

static uint32_t font_size_of(const ScreenElement *element, const DefSetting *choice)
{
    enum { LARGEST_SIZE = 1024 };
    int32_t size = 0;
    int32_t number = 0;
    setting_number(choice, ITEM_HEIGHT + element->keys.facts->has_alpha, &size);
    if (size <= 0 && setting_number(choice, 0, &number)) {
        setting_number(find_listed(element, number, ".height"), 0, &size);
    }
    return (uint32_t)clamp(size, 0, LARGEST_SIZE);
}

static Colour tint_of(const DefSetting *choice)
{
    int32_t channels[] = {OPAQUE, OPAQUE, OPAQUE};
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        channels[i] =
            (int32_t)clamp((int64_t)setting_real(choice, ITEM_RED + i, OPAQUE), 0, OPAQUE);
    }
    return RGBA(channels[0], channels[1], channels[2], OPAQUE);
}

/* Where the motif gives an element no texts, the engine has some. */
static void add_built_in_use(const ScreenElement *element, const ElementShows *shows, GameUse use)
{
    const DefSetting *letters = element_find(&element->keys, element->keys.resting_name, "letters");
    const DefSetting *text = element_find(&element->keys, element->keys.resting_name, "text");
    const bool has_own = text ? !text->is_default : shows->count > 0;
    if (!letters || !letters->is_default || has_own || !use.at.source ||
        str_contains(element->keys.name, ".selected") ||
        str_contains(element->keys.name, ".conflict")) {
        return;
    }
    GameReading *reading = element->screen->game->reading;
    Phrases *phrases = NEW(reading->arena, Phrases);
    VEC_PUSH(reading->arena, phrases, (Phrase){.at = use.at, .text = letters->value.text});
    GameUse built_in = {.label = use.label,
                        .at = use.at,
                        .font = use.font,
                        .font_name = use.font_name,
                        .is_built_in = true,
                        .bank = use.bank,
                        .language = use.language,
                        .language_is_offered = use.language_is_offered};
    VEC_PUSH(reading->arena, &built_in.texts, phrases);
    reading_add_use(reading, &built_in);
}

static void read_element(const ScreenElement *element, const DefSetting *choice)
{
    GameReading *reading = element->screen->game->reading;
    Arena *arena = reading->arena;
    ElementFont font = {.choice = choice};
    if (!find_font(element, &font)) {
        return;
    }
    GameUse use = {.at = choice->is_default ? (Span){0} : choice->value,
                   .font = font.path,
                   .language = element->language,
                   .language_is_offered = language_is_offered(element)};
    const bool has_plain_font =
        element->language[0] && !choice->is_translated && !font.named->is_translated;
    const ElementShows shows = element_add_texts(element, has_plain_font, &use);
    if (setting_number(choice, ITEM_BANK, &use.bank) && !choice->is_default) {
        use.bank_at = setting_item(choice, ITEM_BANK);
    }
    use.label =
        str_format(arena, "[%.*s] %.*s", STR_ARG(element->title), STR_ARG(element->keys.name));
    const Caption look = {.element = use.label,
                          .language = element->language,
                          .language_is_offered = use.language_is_offered,
                          .font = font.path,
                          .bank = use.bank,
                          .font_size = font_size_of(element, choice),
                          .tint = tint_of(choice)};
    element_add_captions(element, &look, !has_plain_font, &shows);
    if ((has_plain_font || choice->is_default) && !use.texts.count) {
        return;
    }
    if (element->language[0] && !has_plain_font) {
        use.label = str_format(arena, "%s, in %s", use.label, element->language);
    }
    use.font_name = path_name(path_normal(arena, font.name.text));
    reading_add_use(reading, &use);
    if (!has_plain_font) {
        add_built_in_use(element, &shows, use);
    }
}

static ScreenFacts facts_of(const Screen *screen)
{
    ScreenFacts facts = screen->game->size;
    if (screen->kind == SCREEN_LIFEBAR) {
        ScreenFacts own = facts;
        screen_take_size(&own, screen->file);
        facts.width = MAX(facts.width, own.width);
        facts.height = MAX(facts.height, own.height);
    }
    facts.is_storyboard = screen->kind == SCREEN_STORYBOARD;
    facts.has_alpha = mugen_speaks(screen->game, MOTIF_BUILT_IN, false);
    return facts;
}

/* The stage's states take after `stage`, which is not drawn itself. */
static bool is_only_inherited(const Element *keys)
{
    return strcmp(keys->section, "select info") == 0 && str_is(keys->name, "stage");
}

/* `element` holds what lasts from one section to the next. */
static void read_section(ScreenElement *element, const DefSection *section)
{
    const Screen *screen = element->screen;
    GameReading *reading = screen->game->reading;
    DefView view = def_view(screen->file, section->name, element->language);
    if (!section->language[0]) {
        /* Scenes may share a name. */
        view.plain = section;
    } else if (view.plain || strcmp(section->language, element->language) != 0) {
        return;
    }
    if (screen->kind == SCREEN_MOTIF) {
        view = motif_section_as_read(screen, section, view, element->language);
    }
    element->settings = view_settings(reading->arena, view);
    if (!reading_spend(reading, (Span){0}, element->settings.count * sizeof(DefSetting *) + 1)) {
        return;
    }
    element->title = section->title.text;
    element->keys.section = section->name;
    element->keys.view = view;
    element->scene += str_starts_with(str_from(section->name), STR("scene "));
    if (view_find(view, STR("layerall.pos"))) {
        element->layers_pos = view_find(view, STR("layerall.pos"));
    }
    for (size_t i = 0; i < element->settings.count && !reading->job->passed_limit; i++) {
        if (element_take_name(&element->keys, element->settings.items[i]->key) &&
            !element_is_hidden(&element->keys) && !is_only_inherited(&element->keys)) {
            read_element(element, element->settings.items[i]);
        }
    }
}

static StringList languages_of(const Screen *screen)
{
    const MugenGame *game = screen->game;
    StringList languages = {0};
    VEC_PUSH(game->reading->arena, &languages, "");
    VEC_APPEND(game->reading->arena, &languages, screen->file->languages.items,
               screen->file->languages.count);
    const bool has_fighters = screen->kind != SCREEN_STORYBOARD && !game->knows_no_languages;
    for (size_t i = 0; i < game->fighter_languages.count && has_fighters; i++) {
        if (!languages_have(&languages, game->fighter_languages.items[i])) {
            VEC_PUSH(game->reading->arena, &languages, game->fighter_languages.items[i]);
        }
    }
    return languages;
}

void screen_read_elements(const Screen *screen)
{
    const DefFile *file = screen->file;
    const Job *job = screen->game->reading->job;
    const ScreenFacts facts = facts_of(screen);
    const StringList languages = languages_of(screen);
    for (size_t l = 0; l < languages.count; l++) {
        ScreenElement element = {
            .screen = screen, .language = languages.items[l], .keys = {.facts = &facts}};
        for (size_t s = 0; s < file->sections.count && !job->passed_limit; s++) {
            read_section(&element, file->sections.items[s]);
        }
    }
}
