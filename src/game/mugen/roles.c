#include "game/mugen/roles.h"

#include "base/buf.h"
#include "base/path.h"

static const ElementRole motif_roles[] = {
    {"title info", "menu.item", "menu.pos", BY_ALL, BY_ALL, ROLE_MENU, NULL},
    {"title info", "title", NULL, BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
    {"title info", "footer#", NULL, BY_SCRIPT, 0, ROLE_PLAIN, NULL},
    {"title info", "footer.*", NULL, BY_BUILT_IN, BY_BUILT_IN, ROLE_PLAIN, NULL},
    {"title info", "loading", NULL, BY_IKEMEN, BY_BUILT_IN, ROLE_PLAIN, "loading"},
    {"title info", "connecting", NULL, BY_IKEMEN, BY_BUILT_IN, ROLE_PLAIN, "connecting"},
    {"* info", "textinput", NULL, BY_IKEMEN, BY_BUILT_IN, ROLE_PLAIN, "text input"},
    {"infobox", "*", NULL, BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
    {"select info", "title", NULL, BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
    {"select info", "record", NULL, BY_IKEMEN, 0, ROLE_PLAIN, "record"},
    {"select info", "p#.name", NULL, BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"select info", "stage", "stage.pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"select info", "p#.teammenu.item", "p#.teammenu.pos", BY_IKEMEN, BY_BUILT_IN, ROLE_LIST,
     "team menu"},
    {"select info", "p#.teammenu.*", "p#.teammenu.pos", BY_ALL, BY_ALL, ROLE_PLAIN, "team menu"},
    {"select info", "p#.palmenu.*", "p#.palmenu.pos", BY_BUILT_IN, BY_BUILT_IN, ROLE_PLAIN, NULL},
    {"vs screen", "p#.name", "p#.name.pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"vs screen", "match", NULL, BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"vs screen", "stage", "stage.pos", BY_BUILT_IN, BY_BUILT_IN, ROLE_PLAIN, NULL},
    {"continue screen", "credits", NULL, BY_IKEMEN, 0, ROLE_PLAIN, NULL},
    {"continue screen", "*", "pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"victory screen", "p1.name", NULL, BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"victory screen", "p2.name", NULL, BY_IKEMEN, 0, ROLE_PLAIN, NULL},
    {"victory screen", "winquote", NULL, BY_ALL, BY_ALL, ROLE_QUOTE, NULL},
    {"win screen", "wintext", NULL, BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"survival results screen", "winstext", NULL, BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"* results screen", "winstext", NULL, BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
    {"option info", "keymenu.item", "keymenu.pos", BY_IKEMEN, 0, ROLE_KEY_MENU, "keys"},
    {"hiscore info", "title*", "pos", BY_IKEMEN, 0, ROLE_PLAIN, NULL},
    {"warning info", "*", NULL, BY_IKEMEN, BY_BUILT_IN, ROLE_PLAIN, NULL},
    {"challenger info", "text", NULL, BY_IKEMEN, 0, ROLE_PLAIN, NULL},
    {"attract mode", "start.*", NULL, BY_IKEMEN, 0, ROLE_ANNOUNCEMENT, "start"},
    /* Its row comes after the player's replays. */
    {"replay info", "menu.item", NULL, BY_IKEMEN, 0, ROLE_UNPLACED, NULL},
    /* The options, replays, pause menus and attract mode. */
    {"*", "menu.item", "menu.pos", BY_IKEMEN, BY_IKEMEN, ROLE_MENU, NULL},
    {"*", "menu.item.value", "menu.pos", BY_IKEMEN, 0, ROLE_PLAIN, NULL},
    {"*", "title", NULL, BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
};

static const ElementRole lifebar_roles[] = {
    {"name", "p#.name", "p#.pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"simul name", "p#.name", "p#.pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"turns name", "p#.name", "p#.pos", BY_ALL, BY_ALL, ROLE_PLAIN, NULL},
    {"* name", "p#.name", "p#.pos", BY_IKEMEN, BY_IKEMEN, ROLE_PLAIN, NULL},
    {"round", "p#.*", "pos", BY_IKEMEN, BY_IKEMEN, ROLE_ANNOUNCEMENT, NULL},
    {"round", "*", "pos", BY_ALL, BY_ALL, ROLE_ANNOUNCEMENT, NULL},
};

static const ElementRole layer_role = {"scene *", "layer*", NULL, BY_ALL, BY_ALL, ROLE_LAYER, NULL};

static bool matches(const char *pattern, Str name)
{
    if (pattern[0] == '*') {
        return str_ends_with_nocase(name, pattern + 1);
    }
    size_t at = 0;
    for (; pattern[at] && pattern[at] != '*'; at++) {
        const bool is_same =
            at < name.length && (pattern[at] == '#' ? byte_in(name.data[at], "123456789")
                                                    : name.data[at] == pattern[at]);
        if (!is_same) {
            return false;
        }
    }
    return pattern[at] || at == name.length;
}

static const ElementRole *first_match(const ElementRole *roles, size_t count, const Element *keys)
{
    for (size_t i = 0; i < count; i++) {
        if (matches(roles[i].section, str_from(keys->section)) &&
            matches(roles[i].element, keys->resting_name)) {
            return &roles[i];
        }
    }
    return NULL;
}

const ElementRole *element_role(const ScreenElement *element)
{
    if (element->screen->kind == SCREEN_MOTIF) {
        return first_match(motif_roles, COUNT_OF(motif_roles), &element->keys);
    }
    if (element->screen->kind == SCREEN_LIFEBAR) {
        return first_match(lifebar_roles, COUNT_OF(lifebar_roles), &element->keys);
    }
    return first_match(&layer_role, 1, &element->keys);
}

/* These screens are off unless the motif says otherwise. */
static bool is_left_off(const Element *keys)
{
    const bool is_optional =
        strcmp(keys->section, "victory screen") == 0 || strcmp(keys->section, "attract mode") == 0;
    return is_optional && !view_find(keys->view, STR("enabled"));
}

/* The pause menus changed their names. */
static bool is_of_another_release(const ScreenElement *element)
{
    const char *section = element->keys.section;
    const bool is_scripted = str_ends_with_nocase(str_from(section), " info");
    return is_pause_section(section) &&
           !mugen_speaks(element->screen->game, is_scripted ? MOTIF_BY_SCRIPT : MOTIF_BUILT_IN,
                         true);
}

/* A bit for each dialect that the motif may be for. */
static uint32_t readers_of(const MugenGame *game)
{
    return game->motif_reader ? 1U << game->motif_reader->marks->dialect : (uint32_t)BY_ALL;
}

bool role_is_drawn(const ElementRole *role, const ScreenElement *element)
{
    const bool is_known = !role || role->drawn_by & readers_of(element->screen->game);
    return is_known && !is_of_another_release(element);
}

Certainty role_certainty(const ElementRole *role, const ScreenElement *element)
{
    const MugenGame *game = element->screen->game;
    const uint32_t readers = readers_of(game);
    if (!role || role->kind == ROLE_UNPLACED || !game->size.width) {
        return PLACE_UNKNOWN;
    }
    const bool is_certain = (role->certain_in & readers) == readers && !game->is_double_size &&
                            !is_left_off(&element->keys);
    return is_certain ? PLACE_CERTAIN : PLACE_ASSUMED;
}

static void add_section_name(Buf *out, const ScreenElement *element)
{
    const Screen *screen = element->screen;
    Str name = str_from(element->keys.section);
    if (screen->kind == SCREEN_STORYBOARD) {
        const char *inside =
            path_under(screen->game->reading->game->root, screen->file->source->path);
        name = str_from(inside ? inside : path_name(screen->file->source->path));
        key_cut_ending(&name, ".def");
        buf_printf(out, "%.*s: scene %zu", STR_ARG(name), element->scene);
    } else if (screen->kind == SCREEN_LIFEBAR) {
        const bool is_of_a_team = key_cut_ending(&name, " name");
        buf_text(out, is_of_a_team ? "fight: " : "fight");
        buf_add(out, is_of_a_team ? name : STR(""));
    } else {
        if (!key_cut_ending(&name, " info")) {
            key_cut_ending(&name, " screen");
        }
        buf_add(out, name);
    }
}

const char *role_screen(const ElementRole *role, const ScreenElement *element, Str submenu)
{
    Buf out = {.arena = element->screen->game->reading->arena};
    add_section_name(&out, element);
    if (role && role->part) {
        buf_printf(&out, ": %s", role->part);
    }
    if (submenu.length) {
        buf_printf(&out, ": %.*s", STR_ARG(submenu));
    }
    return buf_cstr(&out);
}
