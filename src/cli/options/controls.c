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

bool control_is_common(const OptionSpec *spec)
{
    for (size_t i = 0; i < COUNT_OF(common_controls); i++) {
        if (strcmp(spec->name, common_controls[i].name) == 0) {
            return true;
        }
    }
    return false;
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

/* Returns the name of the format that has them. */
static const char *add_slot_words(Arena *arena, StringList *words)
{
    const Target *target = targets;
    while (target->name && !target->slots) {
        target++;
    }
    for (uint32_t slot = 0; target->slots && slot < target->slots->count; slot++) {
        if (target->slots->word(slot)) {
            VEC_PUSH(arena, words, target->slots->word(slot));
        }
    }
    return target->name;
}

static json_t *control_json(Arena *arena, OptionId id, const CommonControl *common)
{
    const OptionSpec *spec = &option_specs[id];
    StringList choices = {0};
    for (Str rest = str_from(option_choices(arena, id)); rest.length;) {
        VEC_PUSH(arena, &choices, str_copy(arena, str_split(&rest, ' ')));
    }
    const char *kind = kind_of(spec, choices.count > 0);
    for (const NamedSet *set = named_sets; set->name && strcmp(kind, "characters") == 0; set++) {
        VEC_PUSH(arena, &choices, set->name);
    }
    const char *format = id == OPTION_SLOT ? add_slot_words(arena, &choices) : NULL;
    json_t *range = NULL;
    if (common && common->step > 0) {
        range = json_pack("{sf sf sf sf}", "least", common->least, "most", common->most, "usual",
                          common->usual, "step", common->step);
    }
    return json_pack("{ss ss ss ss so so? sb sb ss? ss?}", "name", spec->name, "argument",
                     str_copy(arena, option_argument(spec)), "help", spec->help, "kind", kind,
                     "choices", json_texts(arena, &choices), "range", range, "repeats",
                     spec->argument && spec->argument[0] == '[', "isForOutlines",
                     spec->is_for_truetype, "label", common ? common->label : NULL, "format",
                     format);
}

json_t *controls_json(Arena *arena, Commands command)
{
    json_t *controls = json_array();
    bool is_listed[OPTION_COUNT] = {0};
    for (size_t i = 0; i <= COUNT_OF(common_controls); i++) {
        const CommonControl *common = i < COUNT_OF(common_controls) ? &common_controls[i] : NULL;
        for (OptionId id = 0; id < OPTION_COUNT; id++) {
            const OptionSpec *spec = &option_specs[id];
            const bool is_due = common ? strcmp(spec->name, common->name) == 0 : !is_listed[id];
            if (is_due && spec->commands & command && !is_for_scripts(spec)) {
                json_array_append_new(controls, control_json(arena, id, common));
                is_listed[id] = true;
            }
        }
    }
    return controls;
}
