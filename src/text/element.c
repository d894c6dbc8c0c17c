#include "text/element.h"

#include <stdio.h>
#include <string.h>

const DefSetting *element_find(const Element *element, Str name, const char *key)
{
    enum { LONGEST_KEY = 256 };
    char full[LONGEST_KEY];
    const int length = snprintf(full, sizeof full, "%.*s.%s", STR_ARG(name), key);
    return length < LONGEST_KEY ? view_find(element->view, (Str){full, (size_t)length}) : NULL;
}

bool key_cut_ending(Str *name, const char *ending)
{
    if (!str_ends_with_nocase(*name, ending)) {
        return false;
    }
    name->length -= strlen(ending);
    return true;
}

bool element_take_name(Element *element, Str key)
{
    static const char *const states[] = {".active", ".active2", ".done", ".conflict", ".selected"};
    if (!key_cut_ending(&key, ".font")) {
        return false;
    }
    element->name = element->resting_name = key;
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        key_cut_ending(&element->resting_name, states[i]);
    }
    return true;
}

void screen_take_size(ScreenFacts *facts, const DefFile *file)
{
    enum { LARGEST_LOCALCOORD = 1 << 16 };
    const DefSetting *size = def_find(file, "info", "localcoord");
    int32_t width = 0;
    int32_t height = 0;
    if (setting_number(size, 0, &width) && setting_number(size, 1, &height) &&
        MIN(width, height) > 0 && MAX(width, height) <= LARGEST_LOCALCOORD) {
        facts->width = width;
        facts->height = height;
    }
}

/* A submenu whose own name is empty is not shown, and spacers have no text. */
bool menu_item_is_shown(DefView view, Str key, size_t start)
{
    enum { LONGEST_KEY = 200 };
    if (key.length > LONGEST_KEY || str_contains(key, ".spacer") ||
        str_ends_with_nocase(key, "empty")) {
        return false;
    }
    for (size_t end = start; end < key.length; end++) {
        const DefSetting *above =
            key.data[end] == '.' ? view_find(view, str_slice(key, 0, end)) : NULL;
        if (above && !setting_text(above).length) {
            return false;
        }
    }
    return true;
}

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
        const bool is_layer = element->facts->is_storyboard;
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
    const ScreenFacts *facts = element->facts;
    if (facts->is_storyboard || !facts->width) {
        return false;
    }
    const int64_t x = position(element, 0);
    const int64_t y = position(element, 1);
    return x < -(int64_t)facts->width || x > 2 * (int64_t)facts->width ||
           y < -(int64_t)facts->height || y > 2 * (int64_t)facts->height;
}

/* An announcement shows either an animation or its text. */
static bool shows_picture(const Element *element)
{
    int32_t number = 0;
    return strcmp(element->section, "round") == 0 &&
           ((setting_number(element_find(element, element->name, "anim"), 0, &number) &&
             number >= 0) ||
            (setting_number(element_find(element, element->name, "spr"), 0, &number) &&
             number >= 0));
}

static bool has_blank_font(const Element *element)
{
    enum { ALPHA_ITEM = 6 };
    const DefSetting *font = element_find(element, element->name, "font");
    int32_t number = 0;
    return (setting_number(font, 0, &number) && number < 0) ||
           (element->facts->has_alpha && is_zero(font, ALPHA_ITEM));
}

bool element_is_hidden(const Element *element)
{
    enum { LONGEST_NAME = 200 };
    if (element->name.length > LONGEST_NAME) {
        return true;
    }
    const DefSetting *scale = element_find(element, element->name, "scale");
    return is_zero(scale, 0) || is_zero(scale, 1) || has_blank_font(element) ||
           is_switched_off(element) || is_off_screen(element) || shows_picture(element);
}
