/* The localcoord that an element's numbers count in, and how that lies on the screen. */
#include "game/mugen/placing.h"

#include <math.h>

static bool is_written(const DefSetting *setting)
{
    return setting && !setting->is_default && setting->value.text.length;
}

static bool has_written_key(const ScreenElement *element)
{
    const Str name = element->keys.name;
    for (size_t i = 0; i < element->settings.count; i++) {
        const DefSetting *setting = element->settings.items[i];
        if (str_starts_with(setting->key, name) &&
            str_starts_with(str_skip(setting->key, name.length), STR(".")) && is_written(setting)) {
            return true;
        }
    }
    return false;
}

/* Whether the element stays in the engine's own 320x240, whatever the motif's localcoord. */
static bool keeps_small_space(Placing *placing)
{
    const Element *keys = &placing->element->keys;
    if (mugen_speaks(placing->game, MOTIF_BUILT_IN, false)) {
        return !is_written(placing_own_key(placing, "font")) &&
               !has_written_key(placing->element) && !str_starts_with(keys->name, STR("footer."));
    }
    const bool is_options = strcmp(keys->section, "option info") == 0;
    if (!mugen_speaks(placing->game, MOTIF_BY_SCRIPT, false) ||
        !(is_options || is_pause_section(keys->section) ||
          strcmp(keys->section, "replay info") == 0)) {
        return false;
    }
    if (is_options && str_is(keys->name, "title")) {
        return !is_written(placing_own_key(placing, "offset"));
    }
    return setting_real(placing_section_key(placing, "menu.uselocalcoord"), 0, 0) == 0;
}

RealPair placing_space(Placing *placing)
{
    const Screen *screen = placing->element->screen;
    const ScreenFacts small = {.width = MOTIF_WIDTH, .height = MOTIF_HEIGHT};
    ScreenFacts space = placing->screen;
    if (screen->kind == SCREEN_MOTIF) {
        const RealPair own = setting_pair(placing_own_key(placing, "localcoord"), 0);
        if (own.x >= 1 && own.y >= 1 && mugen_speaks(placing->game, MOTIF_BUILT_IN, true)) {
            return own;
        }
        space = keeps_small_space(placing) ? small : space;
    } else if (screen->kind == SCREEN_STORYBOARD) {
        space = small;
        screen_take_size(&space, screen->file);
    } else if (!mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, false)) {
        screen_take_size(&space, screen->file);
    }
    return (RealPair){space.width, space.height};
}

/* The width of the largest 4:3 area in it. */
static double core_width(RealPair size)
{
    return MIN(size.x, size.y * 4 / 3);
}

/* Ikemen GO counts in 320x240 and cuts a wide screen's width to a whole number, which shows. */
static void add_rounding(const Placing *placing, ScreenMapping *mapping)
{
    const double unit =
        core_width((RealPair){placing->screen.width, placing->screen.height}) / MOTIF_WIDTH;
    const double wide = placing->screen.width / unit;
    const double lost = wide - floor(wide + 1e-6);
    const double stretch = wide / (wide - lost);
    const bool is_lifebar = placing->element->screen->kind == SCREEN_LIFEBAR;
    if (mugen_speaks(placing->game, MOTIF_BY_SCRIPT, false)) {
        mapping->scale.x *= stretch;
        mapping->shift.x = (mapping->shift.x - (is_lifebar ? lost * unit / 2 : 0)) * stretch;
    } else if (mugen_speaks(placing->game, MOTIF_BUILT_IN, false) && !is_lifebar) {
        mapping->shift.x += lost * unit / 2;
        mapping->outline_stretch = stretch - 1;
    }
}

ScreenMapping placing_mapping(Placing *placing)
{
    const RealPair screen = {placing->screen.width, placing->screen.height};
    const RealPair space = placing->space;
    const ScreenKind kind = placing->element->screen->kind;
    const double scale =
        kind == SCREEN_LIFEBAR ? screen.x / space.x : core_width(screen) / core_width(space);
    const bool has_other_shape = fabs(space.x * screen.y / (space.y * screen.x) - 1) > 0.01;
    if (has_other_shape &&
        (kind == SCREEN_LIFEBAR || mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, true))) {
        placing->is_assumed = true;
    }
    ScreenMapping mapping = {.scale = {scale, scale},
                             .shift = {(screen.x - space.x * scale) / 2, 0}};
    mapping.scales_from_below = mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, false);
    add_rounding(placing, &mapping);
    return mapping;
}

TextPlace place_mapped(TextPlace place, const ScreenMapping *mapping)
{
    place.x = place.x * mapping->scale.x + mapping->shift.x;
    place.y *= mapping->scale.y;
    place.scale_x *= mapping->scale.x;
    place.scale_y *= mapping->scale.y;
    if (mapping->scales_from_below) {
        place.y += 1 - place.scale_y;
    }
    place.outline_stretch = mapping->outline_stretch;
    if (!area_is_empty(place.window)) {
        place.window = (Area){.left = place.window.left * mapping->scale.x + mapping->shift.x,
                              .top = place.window.top * mapping->scale.y,
                              .right = place.window.right * mapping->scale.x + mapping->shift.x,
                              .bottom = place.window.bottom * mapping->scale.y};
    }
    return place;
}
