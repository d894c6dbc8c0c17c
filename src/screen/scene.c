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
    return ORDER((*b)->beyond, (*a)->beyond);
}

SceneTexts scene_faulty_texts(Arena *arena, const Scene *scene)
{
    SceneTexts faulty = {0};
    for (size_t i = 0; i < scene->texts.count; i++) {
        if (screen_text_is_at_fault(scene->texts.items[i])) {
            VEC_PUSH(arena, &faulty, scene->texts.items[i]);
        }
    }
    sort((void *)faulty.items, faulty.count, sizeof(const ScreenText *), order_worst_first);
    Table seen = {.arena = arena};
    size_t kept = 0;
    for (size_t i = 0; i < faulty.count; i++) {
        const uintptr_t key = (uintptr_t)faulty.items[i]->phrase->at.text.data;
        if (table_set(&seen, KEY_OF(key), 0) == TABLE_NONE) {
            faulty.items[kept++] = faulty.items[i];
        }
    }
    faulty.count = kept;
    return faulty;
}
