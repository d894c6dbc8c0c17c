/* Where on the screen an element's texts lie. The screen is the motif's localcoord. */
#include "game/mugen/placing.h"

#include <math.h>

static bool moves_or_turns(Placing *placing)
{
    static const char *const keys[] = {"angle", "xangle",   "yangle", "xshear",
                                       "vel",   "velocity", "accel"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const RealPair amount = setting_pair(placing_own_key(placing, keys[i]), 0);
        if (amount.x != 0 || amount.y != 0) {
            return true;
        }
    }
    return setting_real(placing_own_key(placing, "facing"), 0, 1) < 0 ||
           setting_real(placing_own_key(placing, "vfacing"), 0, 1) < 0;
}

static const DefSetting *origin_of(Placing *placing)
{
    const ScreenElement *element = placing->element;
    if (placing->role->kind == ROLE_LAYER) {
        return placing_note(placing, element->layers_pos);
    }
    if (!placing->role->origin) {
        return NULL;
    }
    char *key = str_copy(placing->arena, str_from(placing->role->origin));
    if (key[1] == '#') {
        key[1] = element->keys.name.data[1];
    }
    return placing_section_key(placing, key);
}

static Area window_of(const DefSetting *setting)
{
    const RealPair from = setting_pair(setting, 0);
    const RealPair to = {setting_real(setting, 2, 0), setting_real(setting, 3, 0)};
    return (Area){.left = MIN(from.x, to.x),
                  .top = MIN(from.y, to.y),
                  .right = MAX(from.x, to.x),
                  .bottom = MAX(from.y, to.y)};
}

static double room_for(const TextPlace *place, Area window)
{
    const double to_left = place->x - window.left;
    const double to_right = window.right - place->x;
    if (place->alignment == ALIGN_CENTER) {
        return 2 * MIN(to_left, to_right);
    }
    return place->alignment == ALIGN_LEFT ? to_right : to_left;
}

static void add_wrapping(Placing *placing, TextPlace *place)
{
    const bool is_scripted = mugen_speaks(placing->game, MOTIF_BY_SCRIPT, false);
    const bool is_layer = placing->role->kind == ROLE_LAYER;
    const DefSetting *mode = placing_own_key(placing, "textwrap");
    const bool wraps =
        !mode || str_find_any(setting_text(mode), "wWl1") < setting_text(mode).length;
    if (is_layer && mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, false)) {
        return;
    }
    if (!wraps && mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, true)) {
        /* It knows other ways to wrap. */
        placing->is_assumed = true;
    }
    Area room = {.right = placing->space.x};
    if (wraps && !area_is_empty(place->window)) {
        room = place->window;
    } else if (is_scripted && is_layer) {
        room.right = MAX(room.right, placing->game->video_width);
    }
    if ((wraps || is_scripted) && place->scale_x > 0) {
        const double width = room_for(place, room) / place->scale_x;
        place->wrap_width = (int32_t)MAX(0, MIN(width, (double)INT32_MAX));
    }
    place->rounds_line_step = is_scripted;
    if (mugen_speaks(placing->game, MOTIF_BUILT_IN, false)) {
        const RealPair spacing = setting_pair(placing_own_key(placing, "textspacing"), 0);
        place->spacing_x = (int32_t)floor(spacing.x + 0.5);
        place->spacing_y = (int32_t)floor(spacing.y + 0.5);
    }
}

static Alignment alignment_of(const DefSetting *font)
{
    enum { ITEM_ALIGNMENT = 2 };
    const double side = setting_real(font, ITEM_ALIGNMENT, 0);
    if (side == 0) {
        return ALIGN_CENTER;
    }
    return side > 0 ? ALIGN_LEFT : ALIGN_RIGHT;
}

/* M.U.G.E.N scales no menu and no layer. It was seen to scale a lifebar's text. */
static void follow_elecbyte(Placing *placing, TextPlace *place, RealPair origin)
{
    const RoleKind kind = placing->role->kind;
    if (kind == ROLE_MENU) {
        place->x = origin.x;
        place->y = origin.y;
    }
    if (kind == ROLE_MENU || kind == ROLE_LAYER) {
        place->scale_x = place->scale_y = 1;
    }
    const bool is_scaled = place->scale_x != 1 || place->scale_y != 1;
    if (is_scaled && placing->element->screen->kind != SCREEN_LIFEBAR) {
        placing->is_assumed = true;
    }
}

/* In the element's own space, and for its first row. */
static TextPlace own_place(Placing *placing)
{
    const RoleKind kind = placing->role->kind;
    const bool is_ikemen = !mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, true);
    const RealPair origin = setting_pair(origin_of(placing), 0);
    const RealPair offset = setting_pair(placing_own_key(placing, "offset"), 0);
    const RealPair scale = setting_pair(placing_own_key(placing, "scale"), 1);
    TextPlace place = {.x = origin.x + offset.x,
                       .y = origin.y + offset.y,
                       .scale_x = scale.x,
                       .scale_y = scale.y,
                       .alignment = alignment_of(placing_own_key(placing, "font")),
                       .engine = placing->game->motif_reader,
                       .keeps_half_pixels = is_ikemen,
                       .outline_drop = mugen_speaks(placing->game, MOTIF_BUILT_IN, false) ? -2 : 0};
    if (mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, false)) {
        follow_elecbyte(placing, &place, origin);
    }
    if (is_ikemen || kind == ROLE_QUOTE) {
        place.window =
            window_of(placing_own_key(placing, kind == ROLE_LAYER ? "textwindow" : "window"));
    }
    if (kind == ROLE_QUOTE || kind == ROLE_LAYER) {
        add_wrapping(placing, &place);
    }
    const Screen *screen = placing->element->screen;
    if (is_ikemen && screen->kind != SCREEN_LIFEBAR && place.alignment == ALIGN_RIGHT) {
        place.x += 1;
    }
    const bool is_halved = setting_real(def_find(screen->file, "info", "doubleres"), 0, 0) != 0;
    placing->is_assumed = placing->is_assumed || is_halved || moves_or_turns(placing);
    return place;
}

typedef struct {
    RealPair spacing;
    size_t last_visible;
} MenuRows;

static MenuRows rows_of(Placing *placing, TextPlace *place)
{
    const Element *keys = &placing->element->keys;
    const RoleKind kind = placing->role->kind;
    MenuRows rows = {.last_visible = SIZE_MAX};
    if (kind == ROLE_MENU || kind == ROLE_LIST || kind == ROLE_KEY_MENU) {
        rows.spacing = setting_pair(
            placing_note(placing, element_find(keys, keys->resting_name, "spacing")), 0);
    }
    if (kind != ROLE_MENU) {
        return rows;
    }
    if (mugen_speaks(placing->game, MOTIF_OF_ELECBYTE, false)) {
        rows.spacing.x = 0;
    }
    const double visible =
        setting_real(placing_section_key(placing, "menu.window.visibleitems"), 0, 0);
    const RealPair margins = setting_pair(placing_section_key(placing, "menu.window.margins.y"), 0);
    const double top = setting_pair(origin_of(placing), 0).y;
    if (visible >= 1) {
        rows.last_visible = (size_t)visible - 1;
    }
    if (visible >= 1 && (margins.x != 0 || margins.y != 0)) {
        place->window =
            (Area){.left = -placing->space.x,
                   .top = top - margins.x,
                   .right = 2 * placing->space.x,
                   .bottom = top + (double)rows.last_visible * rows.spacing.y + margins.y};
    }
    return rows;
}

/* An author hides a text by putting it on the top edge or beyond any. */
static bool is_put_away(const Caption *caption)
{
    const TextPlace *place = &caption->place;
    return place->y <= 0 || place->y > caption->screen_height + 1 || place->x < 0 ||
           place->x > caption->screen_width + 2;
}

static const char *spot_name(const Placing *placing, const TextPlace *place, size_t row)
{
    switch (placing->role->kind) {
    case ROLE_ANNOUNCEMENT:
        return "announcement";
    case ROLE_LAYER:
        return str_format(placing->arena, "%lld,%lld", (long long)place->x, (long long)place->y);
    default:
        return str_format(placing->arena, "%.*s %zu", STR_ARG(placing->element->keys.resting_name),
                          row);
    }
}

static Caption caption_for(const Placing *placing, const Caption *look, const ElementShow *show)
{
    Caption caption = *look;
    caption.screen = role_screen(placing->role, placing->element, show->submenu);
    caption.screen_width = (uint32_t)placing->screen.width;
    caption.screen_height = (uint32_t)placing->screen.height;
    caption.texts = show->texts;
    if (show->name.length) {
        caption.element =
            str_format(placing->arena, "%s: %.*s", look->element, STR_ARG(show->name));
    }
    return caption;
}

static void add_placed(Placing *placing, const Caption *look, const ElementShows *shows,
                       RealPair column)
{
    TextPlace first = own_place(placing);
    const MenuRows rows = rows_of(placing, &first);
    const ScreenMapping mapping = placing_mapping(placing);
    for (size_t i = 0; i < shows->count; i++) {
        const ElementShow *show = &shows->items[i];
        if (!show->texts->count || !(placing->is_translated || show->is_translated)) {
            continue;
        }
        /* Scrolling takes back only y. */
        const size_t row = MIN(show->row, rows.last_visible);
        TextPlace place = first;
        place.x += column.x + (double)show->row * rows.spacing.x;
        place.y += column.y + (double)row * rows.spacing.y;
        Caption caption = caption_for(placing, look, show);
        caption.place = place_mapped(place, &mapping);
        caption.spot = str_format(placing->arena, "%s %lld", spot_name(placing, &place, row),
                                  (long long)column.x);
        if (placing->is_assumed || show->is_assumed || is_put_away(&caption)) {
            caption.certainty = PLACE_ASSUMED;
        }
        reading_add_caption(placing->game->reading, &caption);
    }
}

/* Each has the player's number in its first row. */
static void add_key_columns(Placing *placing, const Caption *look, const ElementShows *shows)
{
    const char *key = mugen_speaks(placing->game, MOTIF_BY_SCRIPT, false) ? "pos" : "menuoffset";
    const RealPair spacing = setting_pair(placing_section_key(placing, "keymenu.item.spacing"), 0);
    for (int player = 1; player <= 2; player++) {
        RealPair column = setting_pair(
            placing_section_key(placing, str_format(placing->arena, "keymenu.p%d.%s", player, key)),
            0);
        column.y += spacing.y;
        Caption own = *look;
        own.element = str_format(placing->arena, "%s, player %d", look->element, player);
        add_placed(placing, &own, shows, column);
    }
}

void element_add_captions(const ScreenElement *element, const Caption *look, bool has_own_font,
                          const ElementShows *shows)
{
    const MugenGame *game = element->screen->game;
    Placing placing = {.element = element,
                       .game = game,
                       .arena = game->reading->arena,
                       .role = element_role(element),
                       .screen = game->size,
                       .is_translated = has_own_font};
    if (!shows->count || !role_is_drawn(placing.role, element)) {
        return;
    }
    Caption caption = *look;
    caption.certainty = role_certainty(placing.role, element);
    if (caption.certainty == PLACE_UNKNOWN) {
        for (size_t i = 0; i < shows->count; i++) {
            if (has_own_font || shows->items[i].is_translated) {
                const Caption listed = caption_for(&placing, &caption, &shows->items[i]);
                reading_add_caption(game->reading, &listed);
            }
        }
        return;
    }
    placing.space = placing_space(&placing);
    if (placing.role->kind == ROLE_KEY_MENU) {
        add_key_columns(&placing, &caption, shows);
    } else {
        add_placed(&placing, &caption, shows, (RealPair){0});
    }
}
