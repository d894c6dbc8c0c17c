#include "cli/options/controls.h"

#include "font/charset.h"
#include "format/targets.h"

/* The few that most people need. A range is that of a slider; the option may take more. */
typedef struct {
    const char *name, *label;
    double least, most, usual, step;
} CommonControl;

static const CommonControl common_controls[] = {
    {"to", "Format"},
    {"bank", "Bank"},
    {"slot", "Use it in TheXTech for"},
    {"size", "Size", 6, 96, 16, 1},
    {"ink", "Colour"},
    {"chars", "Keep only these characters"},
    {"fill", "Make missing letters"},
    {"tint", "Tint"},
    {"outline", "Outline", 0, 8, 0, 1},
    {"outline-shape", "Outline corners"},
    {"outline-ink", "Outline colour"},
    {"shadow", "Shadow", 0, 8, 0, 1},
    {"scale", "Scale", 0.5, 4, 1, 0.25},
    {"smooth", "Smooth the steps"},
    {"spacing", "Letter spacing", -8, 16, 0, 1},
};

/* A format that is not here goes by its name. */
static const struct {
    const char *name, *title;
    const char *usage; /* where the target's own speaks of the command line */
} format_titles[] = {
    {"pge", "TheXTech, Moondust",
     "add the game or episode to this page, pick the texts that the font is for, and put it in"},
    {"bmfont", "BMFont text"},
    {"bmfont-binary", "BMFont binary"},
    {"bmfont-xml", "BMFont XML"},
    {"bmfont-json", "BMFont JSON"},
    {"atlas", "Texture atlas"},
    {"mugen", "MUGEN, Ikemen GO"},
    {"mugen-fnt", "WinMUGEN FNT"},
    {"mugen-def1", "MUGENext"},
    {"mugen-loose", "MUGEN, as pictures to edit",
     "edit the PNG files, drop their folder on this page, and convert the font for MUGEN"},
    {"textplus", "SMBX2 textplus"},
    {"ttf", "TrueType, to install"},
    {"woff2", "WOFF2, for the web"},
    {"bdf", "BDF, for displays"},
};

static const char *const group_titles[] = {
    [GROUP_OTHER] = "Other",
    [GROUP_SHEET] = "Finding the letters",
    [GROUP_TRUETYPE] = "Drawing the outlines",
    [GROUP_CHARACTERS] = "Characters",
    [GROUP_STYLE] = "Spacing and style",
    [GROUP_TARGET] = "For the engine",
    [GROUP_PAGES] = "Texture pages",
};

/* The options for cutting a sheet may have the same name as a common one. */
static bool is_control_of(const CommonControl *common, const OptionSpec *spec)
{
    return spec->commands != IMPORT && strcmp(spec->name, common->name) == 0;
}

bool control_is_common(const OptionSpec *spec)
{
    for (size_t i = 0; i < COUNT_OF(common_controls); i++) {
        if (is_control_of(&common_controls[i], spec)) {
            return true;
        }
    }
    return false;
}

static const char *group_title(const OptionSpec *spec)
{
    if (spec->commands == IMPORT) {
        return group_titles[GROUP_SHEET];
    }
    return group_titles[spec->is_for_truetype ? GROUP_TRUETYPE : spec->group];
}

/* They are about files on a disk, or about the report. */
static bool is_for_scripts(const OptionSpec *spec)
{
    static const char *const names[] = {"output",  "format", "force",   "check",
                                        "depfile", "root",   "exclude", "font-dir"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(spec->name, names[i]) == 0) {
            return true;
        }
    }
    return spec->commands == EVERY;
}

static const char *kind_of(const OptionSpec *spec, bool has_choices)
{
    const Str argument = option_argument(spec);
    if (!argument.length) {
        return "flag";
    }
    if (has_choices) {
        return "choice";
    }
    if (option_takes_path(spec)) {
        return "file";
    }
    if (str_is(argument, "SPEC")) {
        return "characters";
    }
    return str_starts_with(argument, STR("RRGGBB")) ? "colour" : "text";
}

/* The help of an option that is for one format starts with its name, like "PGE: ". */
static const Target *only_target(const OptionSpec *spec)
{
    const Str first_word = {spec->help, strcspn(spec->help, ": ")};
    for (const Target *target = targets; target->name; target++) {
        if (str_is_nocase(first_word, target->name)) {
            return target;
        }
    }
    return NULL;
}

static json_t *formats_json(void)
{
    json_t *formats = json_object();
    for (const Target *target = targets; target->name; target++) {
        const char *title = target->name;
        const char *usage = target->usage;
        for (size_t i = 0; i < COUNT_OF(format_titles); i++) {
            if (strcmp(format_titles[i].name, target->name) == 0) {
                title = format_titles[i].title;
                usage = format_titles[i].usage ? format_titles[i].usage : usage;
            }
        }
        json_object_set_new(formats, target->name,
                            json_pack("{ss ss}", "title", title, "usage", usage));
    }
    return formats;
}

/* Words that may be given besides any other value. */
static void add_suggestions(Arena *arena, OptionId id, StringList *words)
{
    const OptionSpec *spec = &option_specs[id];
    const bool takes_sets = str_is(option_argument(spec), "SPEC");
    for (const NamedSet *set = named_sets; takes_sets && set->name; set++) {
        VEC_PUSH(arena, words, set->name);
    }
    const Slots *slots = id == OPTION_SLOT ? only_target(spec)->slots : NULL;
    for (uint32_t slot = 0; slots && slot < slots->count; slot++) {
        if (slots->word(slot)) {
            VEC_PUSH(arena, words, slots->word(slot));
        }
    }
}

static json_t *control_json(Arena *arena, OptionId id, const CommonControl *common)
{
    const OptionSpec *spec = &option_specs[id];
    StringList choices = {0};
    for (Str rest = str_from(option_choices(arena, id)); rest.length;) {
        VEC_PUSH(arena, &choices, str_copy(arena, str_split(&rest, ' ')));
    }
    const char *kind = kind_of(spec, choices.count > 0);
    add_suggestions(arena, id, &choices);
    const Target *target = only_target(spec);
    json_t *range = NULL;
    if (common && common->step > 0) {
        range = json_pack("{sf sf sf sf}", "least", common->least, "most", common->most, "usual",
                          common->usual, "step", common->step);
    }
    return json_pack("{ss ss ss ss ss so so? so? sb sb ss? ss?}", "name", spec->name, "argument",
                     str_copy(arena, option_argument(spec)), "help", spec->help, "kind", kind,
                     "group", group_title(spec), "choices", json_texts(arena, &choices), "formats",
                     id == OPTION_TO ? formats_json() : NULL, "range", range, "repeats",
                     spec->argument && spec->argument[0] == '[', "isForOutlines",
                     spec->is_for_truetype, "label", common ? common->label : NULL, "format",
                     target ? target->name : NULL);
}

json_t *controls_json(Arena *arena, Commands command)
{
    json_t *controls = json_array();
    bool is_listed[OPTION_COUNT] = {0};
    for (size_t i = 0; i <= COUNT_OF(common_controls); i++) {
        const CommonControl *common = i < COUNT_OF(common_controls) ? &common_controls[i] : NULL;
        for (OptionId id = 0; id < OPTION_COUNT; id++) {
            const OptionSpec *spec = &option_specs[id];
            const bool is_due = common ? is_control_of(common, spec) : !is_listed[id];
            if (is_due && spec->commands & command && !is_for_scripts(spec)) {
                json_array_append_new(controls, control_json(arena, id, common));
                is_listed[id] = true;
            }
        }
    }
    return controls;
}
