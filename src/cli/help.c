#include "cli/call.h"
#include "cli/options/controls.h"

enum { HELP_COLUMN = 24 };

static void print_heading(Text *out, const char *heading)
{
    text_end_line(out);
    text_line(out, STYLE_BOLD, "%s:", heading);
}

static void print_row(Text *out, const char *term, const char *help)
{
    text_add(out, STYLE_CYAN, "  %s", term);
    const size_t width = 2 + strlen(term);
    if (width + 2 > HELP_COLUMN) {
        text_end_line(out);
        buf_repeat(&out->buf, ' ', HELP_COLUMN);
    } else {
        buf_repeat(&out->buf, ' ', HELP_COLUMN - width);
    }
    text_wrap(out, help, HELP_COLUMN);
}

static void print_examples(Text *out, const char *examples)
{
    print_heading(out, "Examples");
    for (Str rest = str_from(examples); rest.length;) {
        const Str line = str_split(&rest, '\n');
        text_line(out, STYLE_PLAIN, "  %.*s", STR_ARG(line));
    }
}

void help_print_commands(Text *out)
{
    text_line(out, STYLE_PLAIN, "Usage: fntc COMMAND [OPTION]... [ARGUMENT]...");
    text_wrap(out, "Converts, checks and shows PGE, MUGEN, BMFont and TrueType fonts for games.",
              0);
    print_heading(out, "Commands");
    for (const Command *const *command = commands; *command; command++) {
        print_row(out, (*command)->name, (*command)->summary);
    }
    text_end_line(out);
    text_wrap(out, "With no command, fntc PATH describes and checks a font, a folder or a ZIP.", 0);
    print_examples(out,
                   "fntc convert big.def --to pge -o out\nfntc lint fonts/\nfntc convert --help");
    text_end_line(out);
    text_wrap(out, "The exit status is 0 when done, 1 if a font is at fault, and 2 if the call is.",
              0);
}

static void print_option(Text *out, OptionId id)
{
    Arena *arena = out->buf.arena;
    const OptionSpec *spec = &option_specs[id];
    const Str argument = option_argument(spec);
    const char *choices = str_contains(argument, "|") ? "" : option_choices(arena, id);
    print_row(out,
              str_format(arena, "%s--%s%s%.*s",
                         spec->letter ? str_format(arena, "-%c, ", spec->letter) : "", spec->name,
                         argument.length ? " " : "", STR_ARG(argument)),
              str_format(arena, "%s%s%s", spec->help, choices[0] ? ": " : "", choices));
}

static OptionGroup group_of(OptionId id)
{
    const OptionSpec *spec = &option_specs[id];
    if (id == OPTION_OUTPUT_FOLDER || control_is_common(spec)) {
        return GROUP_COMMON;
    }
    if (spec->commands == IMPORT) {
        return GROUP_SHEET;
    }
    return spec->is_for_truetype ? GROUP_TRUETYPE : spec->group;
}

/* Only the commands that write fonts have too many options for one list. */
static void print_group(Text *out, const Command *command, OptionGroup group, const char *title)
{
    const bool is_grouped = command->id & WRITING;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!(option_specs[id].commands & command->id) ||
            (is_grouped ? group_of(id) : GROUP_OTHER) != group) {
            continue;
        }
        if (title) {
            print_heading(out, is_grouped ? title : "Options");
            title = NULL;
        }
        print_option(out, id);
    }
}

void help_print_command(Text *out, const Command *command)
{
    text_line(out, STYLE_PLAIN, "Usage: fntc %s %s", command->name, command->operands);
    text_wrap(out, command->description, 0);
    print_group(out, command, GROUP_SHEET, "Finding the letters");
    print_group(out, command, GROUP_COMMON, "Common options");
    print_group(out, command, GROUP_CHARACTERS, "Choosing and adding characters");
    print_group(out, command, GROUP_STYLE, "More spacing and style");
    print_group(out, command, GROUP_TRUETYPE, "From a TrueType font");
    print_group(out, command, GROUP_TARGET, "For an engine");
    print_group(out, command, GROUP_PAGES, "Texture pages");
    print_group(out, command, GROUP_OTHER, "Files, checks and reports");
    print_examples(out, command->examples);
}
