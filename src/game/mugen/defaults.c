/* What an element of a motif has without saying so: keys that it inherits, and the engine's own. */
#include "game/mugen/mugen.h"

/* Only what bears on the game's own texts. NAME.letters is ours: the letters and digits of the
 * texts that the engine puts in where the motif has none. */
#define DEFAULTS_OF_ALL                                                                            \
    "[Title Info]\n"                                                                               \
    "menu.pos = 159,158\n"                                                                         \
    "menu.item.spacing = 0,13\n"                                                                   \
    "menu.window.margins.y = 12,8\n"                                                               \
    "menu.window.visibleitems = 5\n"                                                               \
    "[Select Info]\n"                                                                              \
    "stage.text = Stage %i: %s\n"

#define MENU_DEFAULTS                                                                              \
    "title.font = f-6x9.def,0,0\n"                                                                 \
    "menu.pos = 85,33\n"                                                                           \
    "menu.item.font = f-6x9.def,0,1\n"                                                             \
    "menu.item.active.font = f-6x9.def,0,1\n"                                                      \
    "menu.item.value.font = f-6x9.def,0,-1\n"                                                      \
    "menu.item.value.offset = 150,0\n"                                                             \
    "menu.item.value.active.font = f-6x9.def,0,-1\n"                                               \
    "menu.item.value.active.offset = 150,0\n"                                                      \
    "menu.item.spacing = 0,14\n"                                                                   \
    "menu.window.visibleitems = 13\n"                                                              \
    "menu.title.uppercase = 1\n"

#define PAUSE_DEFAULTS MENU_DEFAULTS "menu.item.letters = BCDEJKLacdefghiklmnorstuxy\n"

#define DEFAULTS_OF_IKEMEN                                                                         \
    DEFAULTS_OF_ALL                                                                                \
    "stage.letters = 0123456789Saegt\n"                                                            \
    "p1.teammenu.item.letters = STegilmnrsu\n"                                                     \
    "p2.teammenu.item.letters = STegilmnrsu\n"                                                     \
    "[Title Info]\n"                                                                               \
    "menu.title.uppercase = 1\n"                                                                   \
    "menu.item.letters = ACDEGHILMNOPRSTUVWX\n"                                                    \
    "[Infobox]\n"                                                                                  \
    "title.font = f-6x9.def,0,0\n"                                                                 \
    "text.font = default-3x5.def,0,1\n"                                                            \
    "[VS Screen]\n"                                                                                \
    "match.offset = 159,12\n"                                                                      \
    "[Continue Screen]\n"                                                                          \
    "pos = 160,40\n"                                                                               \
    "continue.font = f-6x9.def,0,0\n"                                                              \
    "yes.font = f-6x9.def,0,0\n"                                                                   \
    "yes.offset = -17,20\n"                                                                        \
    "yes.active.font = f-6x9.def,0,0\n"                                                            \
    "yes.active.offset = -17,20\n"                                                                 \
    "no.font = f-6x9.def,0,0\n"                                                                    \
    "no.offset = 15,20\n"                                                                          \
    "no.active.font = f-6x9.def,0,0\n"                                                             \
    "no.active.offset = 15,20\n"                                                                   \
    "credits.font = jg.fnt,0,1\n"                                                                  \
    "[Win Screen]\n"                                                                               \
    "wintext.font = f-6x9.def,0,0\n"                                                               \
    "wintext.offset = 159,70\n"                                                                    \
    "[Survival Results Screen]\n"                                                                  \
    "winstext.font = jg.fnt,0,0\n"                                                                 \
    "winstext.offset = 159,70\n"                                                                   \
    "[Time Attack Results Screen]\n"                                                               \
    "winstext.font = jg.fnt,0,0\n"                                                                 \
    "winstext.offset = 159,70\n"                                                                   \
    "[Replay Info]\n" MENU_DEFAULTS "[Option Info]\n" MENU_DEFAULTS                                \
    "menu.item.letters = ABCDEFGHIJKLMOPQRSTVWabcdefghijklmnoprstuvwxyz\n"                         \
    "menu.item.value.letters = 0123456789DEFNRSTYabcdefilmnorstuy\n"                               \
    "keymenu.item.spacing = 0,12\n"

static const char *const default_texts[] = {
    [MOTIF_OF_ELECBYTE] = DEFAULTS_OF_ALL,
    [MOTIF_BY_SCRIPT] = DEFAULTS_OF_IKEMEN "keymenu.p1.pos = 39,33\n"
                                           "keymenu.p2.pos = 178,33\n"
                                           "title.offset = 159,15\n"
                                           "[Title Info]\n"
                                           "title.offset = 159,15\n"
                                           "footer1.font = default-3x5.def,0,1\n"
                                           "footer2.font = default-3x5.def,0,0\n"
                                           "footer3.font = default-3x5.def,0,-1\n"
                                           "[Infobox]\n"
                                           "text.offset = 25,32\n"
                                           "[Victory Screen]\n"
                                           "winquote.offset = 20,192\n"
                                           "[Menu Info]\n"
                                           "title.offset = 159,15\n" PAUSE_DEFAULTS,
    [MOTIF_BUILT_IN] = DEFAULTS_OF_IKEMEN "keymenu.p1.menuoffset = 39,33\n"
                                          "keymenu.p2.menuoffset = 178,33\n"
                                          "title.offset = 159,19\n"
                                          "[Files]\n"
                                          "font0 = Open_Sans.def\n"
                                          "font1 = default-3x5.def\n"
                                          "font2 = f-6x9.def\n"
                                          "font3 = jg.fnt\n"
                                          "[Title Info]\n"
                                          "title.offset = 159,19\n"
                                          "menu.item.font = f-6x9.def,0,1\n"
                                          "menu.item.active.font = f-6x9.def,0,0\n"
                                          "footer.title.font = default-3x5.def,0,1\n"
                                          "footer.info.font = default-3x5.def,0,0\n"
                                          "footer.version.font = default-3x5.def,0,-1\n"
                                          "[Infobox]\n"
                                          "text.offset = 25,131\n"
                                          "[Select Info]\n"
                                          "title.offset = 159,19\n"
                                          "p1.name.font = jg.fnt,4,1\n"
                                          "p2.name.font = jg.fnt,1,-1\n"
                                          "p1.teammenu.item.font = f-6x9.def,0,1\n"
                                          "p2.teammenu.item.font = f-6x9.def,0,-1\n"
                                          "p1.teammenu.item.spacing = 0,15\n"
                                          "p2.teammenu.item.spacing = 0,15\n"
                                          "[VS Screen]\n"
                                          "p1.name.font = jg.fnt,0,0\n"
                                          "p2.name.font = jg.fnt,0,0\n"
                                          "stage.text = Next Stage: %s\n"
                                          "[Pause Menu]\n"
                                          "title.offset = 159,19\n" PAUSE_DEFAULTS,
};

const DefFile *motif_defaults(MugenGame *game)
{
    const MotifDialect dialect =
        game->motif_reader ? game->motif_reader->marks->dialect : MOTIF_OF_ELECBYTE;
    Source *source = NEW(game->reading->arena, Source);
    *source = (Source){.path = "", .bytes = str_from(default_texts[dialect])};
    const DefFile *file = def_file_parse(game->reading, source);
    for (size_t s = 0; s < file->sections.count; s++) {
        const DefSettings *settings = &file->sections.items[s]->settings;
        for (size_t i = 0; i < settings->count; i++) {
            DefSetting marked = *settings->items[i];
            marked.is_default = true;
            settings->items[i] = arena_copy(game->reading->arena, &marked, sizeof marked);
        }
    }
    return file;
}

typedef struct {
    const char *section, *parent, *heir;
    bool is_in_scripts_too;
} Inheritance;

static const Inheritance inheritances[] = {
    {"option info", "menu.item.", "keymenu.item.", true},
    {"select info", "stage.", "stage.active.", false},
    {"select info", "stage.", "stage.active2.", false},
    {"select info", "stage.", "stage.done.", false},
    {"select info", "p1.teammenu.item.", "p1.teammenu.item.active.", false},
    {"select info", "p1.teammenu.item.", "p1.teammenu.item.active2.", false},
    {"select info", "p2.teammenu.item.", "p2.teammenu.item.active.", false},
    {"select info", "p2.teammenu.item.", "p2.teammenu.item.active2.", false},
};

static bool is_inherited(const Inheritance *rule, Str rest)
{
    const bool is_of_a_state = str_find_byte(rest, '.') < rest.length;
    if (str_is(rest, "letters") || str_ends_with_nocase(rest, ".letters")) {
        return false;
    }
    return !is_of_a_state || (rule->is_in_scripts_too && str_starts_with(rest, STR("active.")));
}

static void inherit(Arena *arena, DefSection *section, const Inheritance *rule)
{
    const size_t count = section->settings.count;
    for (size_t i = 0; i < count; i++) {
        DefSetting setting = *section->settings.items[i];
        const Str rest = str_without_prefix(setting.key, str_from(rule->parent));
        if (rest.length < setting.key.length && is_inherited(rule, rest)) {
            setting.key = str_from(str_format(arena, "%s%.*s", rule->heir, STR_ARG(rest)));
            section_add(section, arena_copy(arena, &setting, sizeof setting));
        }
    }
}

static void inherit_all(const MugenGame *game, DefSection *section)
{
    for (size_t i = 0; i < COUNT_OF(inheritances); i++) {
        const Inheritance *rule = &inheritances[i];
        const bool applies = mugen_speaks(game, MOTIF_BUILT_IN, true) ||
                             (rule->is_in_scripts_too && mugen_speaks(game, MOTIF_BY_SCRIPT, true));
        if (applies && strcmp(section->name, rule->section) == 0) {
            inherit(game->reading->arena, section, rule);
        }
    }
}

static void add_view(Arena *arena, DefSection *section, DefView view, bool with_items)
{
    const DefSettings settings = view_settings(arena, view);
    for (size_t i = 0; i < settings.count; i++) {
        if (with_items || !str_contains(settings.items[i]->key, ".itemname.")) {
            section_add(section, settings.items[i]);
        }
    }
}

/* The section that a pause menu takes after, which may be itself; NULL for any other. */
static const char *pause_root(const char *name)
{
    if (str_ends_with_nocase(str_from(name), "pause menu")) {
        return "pause menu";
    }
    const bool is_scripted = strcmp(name, "menu info") == 0 || strcmp(name, "training info") == 0;
    return is_scripted ? "menu info" : NULL;
}

bool is_pause_section(const char *name)
{
    return pause_root(name) != NULL;
}

DefView motif_section_as_read(const Screen *motif, const DefSection *section, DefView own,
                              const char *language)
{
    const MugenGame *game = motif->game;
    Arena *arena = game->reading->arena;
    const char *root = pause_root(section->name);
    const DefView defaults = def_view(game->defaults, root ? root : section->name, "");
    if (!root && !defaults.plain) {
        return own;
    }
    DefSection *merged = section_new(arena, section->name, section->title, "");
    add_view(arena, merged, own, true);
    if (root) {
        add_view(arena, merged, def_view(motif->file, root, language), false);
    }
    inherit_all(game, merged);
    add_view(arena, merged, defaults, true);
    inherit_all(game, merged);
    return (DefView){.plain = merged};
}
