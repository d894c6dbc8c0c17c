/* The ways in which authors keep an element from being seen. */
#include "game/mugen/elements.h"

static Str parent_of(Str name)
{
    while (name.length && name.data[name.length - 1] != '.') {
        name.length--;
    }
    return str_slice(name, 0, name.length ? name.length - 1 : 0);
}

static bool is_zero(const DefSetting *setting, size_t index)
{
    const Str item = setting ? setting_item(setting, index).text : STR("");
    return item.length && !str_trim(item, "0.+-").length;
}

static bool is_switched_off(const Element *element)
{
    for (Str name = element->name; name.length; name = parent_of(name)) {
        if (is_zero(element_find(element, name, "enabled"), 0)) {
            return true;
        }
    }
    return view_is_off(element->view, "enabled");
}

/* An offset counts from the nearest `pos`. */
static int64_t position(const Element *element, size_t axis)
{
    const DefSetting *offset = element_find(element, element->name, "offset");
    if (!offset) {
        offset = element_find(element, element->resting_name, "offset");
    }
    const DefSetting *origin = NULL;
    for (Str name = element->name; name.length && !origin; name = parent_of(name)) {
        origin = element_find(element, name, "pos");
    }
    if (!origin) {
        const bool is_layer = element->screen->kind == SCREEN_STORYBOARD;
        origin = view_find(element->view, is_layer ? STR("layerall.pos") : STR("pos"));
    }
    int32_t from = 0;
    int32_t by = 0;
    setting_number(origin, axis, &from);
    setting_number(offset, axis, &by);
    return (int64_t)from + by;
}

/* Far off, so that no long text or wide screen brings it back. A storyboard's layers may move. */
static bool is_off_screen(const Element *element)
{
    const MugenGame *game = element->screen->game;
    if (element->screen->kind == SCREEN_STORYBOARD || !game->width) {
        return false;
    }
    const int64_t x = position(element, 0);
    const int64_t y = position(element, 1);
    return x < -(int64_t)game->width || x > 2 * (int64_t)game->width ||
           y < -(int64_t)game->height || y > 2 * (int64_t)game->height;
}

/* An announcement shows either an animation or its text. */
static bool shows_picture(const Element *element)
{
    const bool has_choice =
        element->screen->kind == SCREEN_LIFEBAR && strcmp(element->section, "round") == 0;
    int32_t number = 0;
    return has_choice &&
           ((setting_number(element_find(element, element->name, "anim"), 0, &number) &&
             number >= 0) ||
            (setting_number(element_find(element, element->name, "spr"), 0, &number) &&
             number >= 0));
}

static bool is_transparent(const Element *element)
{
    enum { ALPHA_ITEM = 6 };
    return element->screen->game->release == RELEASE_IKEMEN_2026 &&
           is_zero(element_find(element, element->name, "font"), ALPHA_ITEM);
}

bool element_is_hidden(const Element *element)
{
    enum { LONGEST_NAME = 200 };
    if (element->name.length > LONGEST_NAME) {
        return true;
    }
    const DefSetting *scale = element_find(element, element->name, "scale");
    return is_zero(scale, 0) || is_zero(scale, 1) || is_transparent(element) ||
           is_switched_off(element) || is_off_screen(element) || shows_picture(element);
}
