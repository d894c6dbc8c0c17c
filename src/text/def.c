/* The texts of a DEF on its own, where no game tells what draws them. */
#include "base/bounds.h"
#include "base/buf.h"
#include "text/element.h"
#include "text/readers.h"

#include <string.h>

enum { NEVER_SEEN, SEEN };

Phrase def_phrase(Span value, uint32_t markup)
{
    value.text = str_trim(value.text, "\"");
    return (Phrase){.at = value, .text = value.text, .markup = markup};
}

void def_add_infobox(Arena *arena, const DefSection *section, Phrases *phrases)
{
    for (size_t i = 0; i < section->lines.count; i++) {
        const Span line = section->lines.items[i];
        /* The engine puts its version in for %s. */
        VEC_PUSH(arena, phrases,
                 (Phrase){.at = line, .text = line.text, .markup = MARKUP_BREAKS | MARKUP_PERCENT});
    }
}

/* The languages of a section share one. */
static Str element_key(Arena *arena, DefView view, Str name)
{
    const uintptr_t section = (uintptr_t)(view.plain ? view.plain : view.translated);
    Buf key = {.arena = arena};
    buf_add(&key, KEY_OF(section));
    buf_add(&key, name);
    return buf_str(&key);
}

static void note_element(Table *elements, const Element *element)
{
    const bool is_hidden = element_is_hidden(element);
    const Str names[] = {element->name, element->resting_name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Str key = element_key(elements->arena, element->view, names[i]);
        if (is_hidden) {
            table_add(elements, key, NEVER_SEEN);
        } else {
            table_set(elements, key, SEEN);
        }
    }
}

/* Whether each element is seen in any of its states and languages. */
static Table find_elements(Arena *arena, const DefFile *file)
{
    Table elements = {.arena = arena};
    ScreenFacts facts = {.is_storyboard = def_view(file, "scenedef", "").plain != NULL};
    /* A lifebar without a localcoord takes that of its motif. */
    if (def_view(file, "files", "").plain && !def_view(file, "lifebar", "").plain) {
        facts.width = MOTIF_WIDTH;
        facts.height = MOTIF_HEIGHT;
    }
    screen_take_size(&facts, file);
    for (size_t s = 0; s < file->sections.count; s++) {
        const DefSection *section = file->sections.items[s];
        Element element = {
            .facts = &facts, .section = section->name, .view = section_view(file, section)};
        for (size_t i = 0; i < section->settings.count; i++) {
            if (element_take_name(&element, section->settings.items[i]->key)) {
                note_element(&elements, &element);
            }
        }
    }
    return elements;
}

static bool is_never_seen(const Table *elements, DefView view, Str name)
{
    return table_get(elements, element_key(elements->arena, view, name)) == NEVER_SEEN;
}

static bool is_hidden_text(const Table *elements, DefView view, Str key)
{
    static const struct {
        const char *list, *element;
    } menus[] = {{".itemname.", ".item"}, {".valuename.", ".item.value"}, {".text.", ""}};
    for (size_t i = 0; i < COUNT_OF(menus); i++) {
        const Str menu = str_slice(key, 0, str_find(key, str_from(menus[i].list)));
        if (menu.length < key.length) {
            const char *name =
                str_format(elements->arena, "%.*s%s", STR_ARG(menu), menus[i].element);
            return is_never_seen(elements, view, str_from(name)) ||
                   !menu_item_is_shown(view, key, menu.length + strlen(menus[i].list));
        }
    }
    return key_cut_ending(&key, ".text") && is_never_seen(elements, view, key);
}

static bool is_element_text(Str key)
{
    return str_ends_with_nocase(key, ".text") || str_contains(key, "itemname.") ||
           str_contains(key, "valuename.") || str_starts_with(key, STR("title.text.")) ||
           str_starts_with(key, STR("record.text."));
}

/* Any other value in quotes is taken for a text, unless it is known to be none. */
static bool is_other_text(Str section, Str key, Str value)
{
    return str_starts_with(value, STR("\"")) && !str_is(section, "info") &&
           !str_is(section, "files") && !str_is(key, "name") && !str_is(key, "author") &&
           !str_is(key, "file");
}

static bool is_shown_name(DefView info, Str key)
{
    return str_is(key, "displayname") || str_is(key, "lifebarname") ||
           (str_is(key, "name") && !view_find(info, STR("displayname")));
}

static void add_section(Arena *arena, const Table *elements, const DefSection *section,
                        DefView view, Phrases *phrases)
{
    const Str name = str_from(section->name);
    def_add_infobox(arena, section, phrases);
    for (size_t i = 0; i < section->settings.count; i++) {
        const Str key = section->settings.items[i]->key;
        const Span value = section->settings.items[i]->value;
        if (str_is(name, "quotes") || (str_is(name, "info") && is_shown_name(view, key))) {
            VEC_PUSH(arena, phrases, def_phrase(value, MARKUP_BREAKS));
        } else if ((is_element_text(key) || is_other_text(name, key, value.text)) &&
                   !view_is_off(view, "enabled") && !is_hidden_text(elements, view, key)) {
            VEC_PUSH(arena, phrases, def_phrase(value, MARKUP_BREAKS | MARKUP_PERCENT));
        }
    }
}

static void add_texts(Arena *arena, Arena *scratch, const DefFile *file,
                      PhrasesByLanguage *languages)
{
    const Table elements = find_elements(scratch, file);
    const bool hides_infobox = is_never_seen(&elements, def_view(file, "infobox", ""), STR("text"));
    Table by_language = {.arena = scratch};
    for (size_t s = 0; s < file->sections.count; s++) {
        const DefSection *section = file->sections.items[s];
        if (section->lines.count && hides_infobox) {
            continue;
        }
        const Str language = str_from(section->language);
        const size_t index = table_get(&by_language, language);
        Phrases first = {0};
        add_section(arena, &elements, section, section_view(file, section),
                    index == TABLE_NONE ? &first : &languages->items[index].phrases);
        if (first.count) {
            table_set(&by_language, language, languages->count);
            VEC_PUSH(arena, languages, (LanguagePhrases){str_copy(arena, language), first});
        }
    }
}

bool def_text_read(TextFile *texts)
{
    Job *job = texts->job;
    const Source *source = texts->source;
    Arena *scratch = arena_new();
    DefFile *file = def_start(scratch, source);
    bool fits = true;
    for (IniLine line; fits && def_read_line(file, &line);) {
        fits = within_limit(job, (Span){source, line.text}, arena_bytes(scratch), LIMIT_GAME_MEMORY,
                            "bytes of memory for a game's files");
    }
    if (fits) {
        add_texts(job->arena, scratch, file, &texts->languages);
    }
    arena_free(scratch);
    return fits;
}
