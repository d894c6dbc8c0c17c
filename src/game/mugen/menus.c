/* The rows of a motif's menus. A key like menu.itemname.options.back is an item of a submenu. */
#include "game/mugen/mugen.h"

static Str last_word(Str path)
{
    size_t start = path.length;
    while (start && path.data[start - 1] != '.') {
        start--;
    }
    return str_skip(path, start);
}

/* The engine leaves these out unless the game has such a mode. */
static bool is_optional(Str path)
{
    return str_contains(path, "storymode") || str_contains(path, "bonusgames");
}

static bool opens_key_menu(Str word)
{
    return str_is(word, "keyboard") || str_is(word, "gamepad");
}

/* M.U.G.E.N has these items, in this order, however the motif lists them. */
static void order_as_elecbyte(MenuItems *items)
{
    static const char *const names[] = {"arcade",   "versus",   "teamarcade",   "teamversus",
                                        "teamcoop", "survival", "survivalcoop", "training",
                                        "watch",    "options",  "exit"};
    for (size_t i = 0; i < items->count; i++) {
        items->items[i].is_optional = true;
    }
    size_t row = 0;
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        for (size_t i = 0; i < items->count; i++) {
            MenuItem *item = &items->items[i];
            if (str_is(item->path, names[n])) {
                item->row = row++;
                item->is_optional = false;
            }
        }
    }
}

static bool is_spacer(Str word)
{
    return str_starts_with(word, STR("spacer")) || str_is(word, "empty");
}

MenuItems menu_items(const ScreenElement *element, Str prefix)
{
    const MugenGame *game = element->screen->game;
    Arena *arena = game->reading->arena;
    MenuItems items = {0};
    Table rows_by_submenu = {.arena = arena};
    for (size_t i = 0; i < element->settings.count; i++) {
        const DefSetting *setting = element->settings.items[i];
        if (!str_starts_with(setting->key, prefix)) {
            continue;
        }
        MenuItem item = {.name = setting, .path = str_skip(setting->key, prefix.length)};
        const Str word = last_word(item.path);
        const bool is_shown = setting_text(setting).length &&
                              menu_item_is_shown(element->keys.view, setting->key, prefix.length);
        if (!is_shown && !is_spacer(word)) {
            continue;
        }
        item.submenu = str_trim_end(str_slice(item.path, 0, item.path.length - word.length), ".");
        item.row = table_tally(&rows_by_submenu, item.submenu, !is_optional(word));
        item.is_optional = is_optional(item.path);
        item.opens_submenu = opens_key_menu(word);
        if (!is_spacer(word)) {
            VEC_PUSH(arena, &items, item);
        }
    }
    for (size_t i = 0; i < items.count; i++) {
        if (table_has(&rows_by_submenu, items.items[i].path)) {
            items.items[i].opens_submenu = true;
        }
    }
    if (mugen_speaks(game, MOTIF_OF_ELECBYTE, false)) {
        order_as_elecbyte(&items);
    }
    return items;
}
