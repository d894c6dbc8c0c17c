#include "screen/scene.h"

#include "base/table.h"

static Str scene_key(Arena *arena, const char *screen, const char *language)
{
    return str_from(str_format(arena, "%s\n%s", screen, language));
}

/* Each holds only the texts of its own language. */
static Scenes group(Arena *arena, const ScreenTexts *texts, Table *by_key)
{
    Scenes scenes = {0};
    size_t index = 0;
    for (size_t i = 0; i < texts->count; i++) {
        const Caption *caption = texts->items[i].caption;
        if (!i || caption != texts->items[i - 1].caption) {
            index = table_add(by_key, scene_key(arena, caption->screen, caption->language),
                              scenes.count);
        }
        if (index >= scenes.count) {
            VEC_PUSH(arena, &scenes,
                     (Scene){.screen = caption->screen, .language = caption->language});
        }
        VEC_PUSH(arena, &scenes.items[index].texts, &texts->items[i]);
    }
    return scenes;
}

static void fall_back(Arena *arena, Scene *scene, const Scene *plain)
{
    Table replaced = {.arena = arena};
    for (size_t i = 0; i < scene->texts.count; i++) {
        table_set(&replaced, str_from(scene->texts.items[i]->caption->element), 0);
    }
    for (size_t i = 0; i < plain->texts.count; i++) {
        const ScreenText *text = plain->texts.items[i];
        if (table_get(&replaced, str_from(text->caption->element)) == TABLE_NONE) {
            VEC_PUSH(arena, &scene->texts, text);
        }
    }
}

Scenes scenes_of(Arena *arena, const ScreenTexts *texts, const char *language)
{
    Table by_key = {.arena = arena};
    const Scenes all = group(arena, texts, &by_key);
    Scenes scenes = {0};
    for (size_t i = 0; i < all.count; i++) {
        Scene scene = all.items[i];
        if (language && strcmp(scene.language, language) != 0 &&
            (scene.language[0] ||
             table_get(&by_key, scene_key(arena, scene.screen, language)) != TABLE_NONE)) {
            continue;
        }
        const size_t plain = table_get(&by_key, scene_key(arena, scene.screen, ""));
        if (plain != TABLE_NONE && plain != i) {
            fall_back(arena, &scene, &all.items[plain]);
        }
        VEC_PUSH(arena, &scenes, scene);
    }
    return scenes;
}

static bool says_more(const ScreenText *text, const ScreenText *other)
{
    const bool is_at_fault = screen_text_is_at_fault(text);
    if (is_at_fault != screen_text_is_at_fault(other)) {
        return is_at_fault;
    }
    if (is_at_fault) {
        return text->beyond > other->beyond;
    }
    if (text->caption->certainty != other->caption->certainty) {
        return text->caption->certainty > other->caption->certainty;
    }
    return text->ink.right - text->ink.left > other->ink.right - other->ink.left;
}

SceneTexts scene_shown_texts(Arena *arena, const Scene *scene)
{
    SceneTexts shown = {0};
    Table by_spot = {.arena = arena};
    for (size_t i = 0; i < scene->texts.count; i++) {
        const ScreenText *text = scene->texts.items[i];
        const char *spot = text->caption->spot ? text->caption->spot : text->caption->element;
        if (area_is_empty(text->ink)) {
            continue;
        }
        const size_t index = table_add(&by_spot, str_from(spot), shown.count);
        if (index >= shown.count) {
            VEC_PUSH(arena, &shown, text);
        } else if (says_more(text, shown.items[index])) {
            shown.items[index] = text;
        }
    }
    return shown;
}

static int order_worst_first(const void *left, const void *right)
{
    const ScreenText *const *a = left;
    const ScreenText *const *b = right;
    const int by_severity = ORDER(screen_text_severity(*b), screen_text_severity(*a));
    return by_severity ? by_severity : ORDER((*b)->beyond, (*a)->beyond);
}

static bool is_first_of_its_cause(Table *seen, const ScreenText *text)
{
    const Caption *caption = text->caption;
    const bool is_too_tall =
        text->layout.lines == 1 && (text->side == SIDE_TOP || text->side == SIDE_BOTTOM);
    if (is_too_tall) {
        const double edge = text->side == SIDE_TOP ? text->limit.top : text->limit.bottom;
        const char *place = str_format(seen->arena, "%s %s %.0f %.0f", caption->font,
                                       caption->language, text->y, edge);
        if (table_set(seen, str_from(place), 0) != TABLE_NONE) {
            return false;
        }
    }
    const uintptr_t key = (uintptr_t)text->phrase->at.text.data;
    return table_set(seen, KEY_OF(key), 0) == TABLE_NONE;
}

SceneTexts texts_at_fault(Arena *arena, const SceneTexts *texts)
{
    SceneTexts faulty = {0};
    for (size_t i = 0; i < texts->count; i++) {
        if (screen_text_is_at_fault(texts->items[i])) {
            VEC_PUSH(arena, &faulty, texts->items[i]);
        }
    }
    sort((void *)faulty.items, faulty.count, sizeof(const ScreenText *), order_worst_first);
    Table seen = {.arena = arena};
    size_t kept = 0;
    for (size_t i = 0; i < faulty.count; i++) {
        if (is_first_of_its_cause(&seen, faulty.items[i])) {
            faulty.items[kept++] = faulty.items[i];
        }
    }
    faulty.count = kept;
    return faulty;
}
