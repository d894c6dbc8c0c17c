/* Shell completions, from the tables of commands, options and rules. */
#include "cli/call.h"

typedef struct {
    const Command *command;
    const OptionSpec *spec;
    const char *words; /* the values to offer, with spaces between them; may be empty */
    bool takes_path;
} Completion;

static const char *rule_names(Arena *arena)
{
    Buf names = {.arena = arena};
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        buf_printf(&names, "%s%s", id ? " " : "", rules[id].name);
    }
    return buf_cstr(&names);
}

static const char *operand_words(Arena *arena, const Command *command)
{
    if (command->id == COMPLETIONS) {
        return "bash zsh fish";
    }
    return command->id == EXPLAIN ? rule_names(arena) : "";
}

typedef void OptionPrinter(Buf *out, const Completion *completion);

static void print_options(Buf *out, const Command *command, OptionPrinter *print)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &option_specs[id];
        if (spec->commands & command->id) {
            print(out, &(Completion){command, spec,
                                     id == OPTION_IGNORE ? rule_names(out->arena)
                                                         : option_choices(out->arena, id),
                                     option_takes_path(spec)});
        }
    }
}

/* A description that needs no escapes in any of the three shells. */
static const char *plain(Arena *arena, const char *help)
{
    Buf out = {.arena = arena};
    for (; *help; help++) {
        buf_repeat(&out, *help == ':' ? ',' : (uint8_t)*help, !byte_in(*help, "'[]\\"));
    }
    return buf_cstr(&out);
}

static void bash_value(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    if (spec->argument) {
        const char *name = completion->command->name;
        buf_printf(out, "    %s:--%s%s) %s ;;\n", name, spec->name,
                   spec->letter ? str_format(out->arena, " | %s:-%c", name, spec->letter) : "",
                   completion->words[0] ? str_format(out->arena, "words='%s'", completion->words)
                                        : "return");
    }
}

static void bash_name(Buf *out, const Completion *completion)
{
    buf_printf(out, " --%s", completion->spec->name);
}

static void print_bash(Buf *out)
{
    buf_text(out, "_fntc() {\n    local word=${COMP_WORDS[COMP_CWORD]} "
                  "before=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
                  "    case ${COMP_WORDS[1]}:$before in\n");
    for (const Command *const *command = commands; *command; command++) {
        print_options(out, *command, bash_value);
    }
    buf_text(out, "    *)\n        case $COMP_CWORD:${COMP_WORDS[1]}:$word in\n        1:*) "
                  "words='--help --version");
    for (const Command *const *command = commands; *command; command++) {
        buf_printf(out, " %s", (*command)->name);
    }
    buf_text(out, "' ;;\n");
    for (const Command *const *command = commands; *command; command++) {
        buf_printf(out, "        *:%s:-*) words='", (*command)->name);
        print_options(out, *command, bash_name);
        buf_printf(out, "' ;;\n        *:%s:*) words='%s' ;;\n", (*command)->name,
                   operand_words(out->arena, *command));
    }
    buf_text(out,
             "        esac ;;\n    esac\n    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\n"
             "complete -o default -F _fntc fntc\n");
}

static void zsh_option(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    const char *action = completion->takes_path ? "_files" : " ";
    const char *value = str_format(
        out->arena, ":%s:%s", spec->name,
        completion->words[0] ? str_format(out->arena, "(%s)", completion->words) : action);
    const char *rest = str_format(out->arena, "[%s]%s", plain(out->arena, spec->help),
                                  spec->argument ? value : "");
    buf_printf(out, " \\\n        '*--%s%s%s'", spec->name, spec->argument ? "=" : "", rest);
    if (spec->letter) {
        buf_printf(out, " \\\n        '-%c%s%s'", spec->letter, spec->argument ? "+" : "", rest);
    }
}

static void print_zsh(Buf *out)
{
    buf_text(out, "#compdef fntc\nif ((CURRENT == 2)); then\n    local -a names=(\n");
    for (const Command *const *command = commands; *command; command++) {
        buf_printf(out, "        '%s:%s'\n", (*command)->name,
                   plain(out->arena, (*command)->summary));
    }
    buf_text(out, "    )\n    _describe command names\n    return\nfi\nshift "
                  "words\n((CURRENT--))\ncase $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        const char *words = operand_words(out->arena, *command);
        buf_printf(out, "%s)\n    _arguments -s '*:argument:%s'", (*command)->name,
                   words[0] ? str_format(out->arena, "(%s)", words) : "_files");
        print_options(out, *command, zsh_option);
        buf_text(out, " ;;\n");
    }
    buf_text(out, "esac\n");
}

static void fish_option(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    buf_printf(out, "complete -c fntc -n '__fish_seen_subcommand_from %s' -l %s%s",
               completion->command->name, spec->name,
               spec->letter ? str_format(out->arena, " -s %c", spec->letter) : "");
    if (spec->argument) {
        buf_text(out, completion->takes_path
                          ? " -r"
                          : str_format(out->arena, " -x -a '%s'", completion->words));
    }
    buf_printf(out, " -d '%s'\n", plain(out->arena, spec->help));
}

static void print_fish(Buf *out)
{
    for (const Command *const *command = commands; *command; command++) {
        const char *name = (*command)->name;
        const char *words = operand_words(out->arena, *command);
        buf_printf(out, "complete -c fntc -f -n __fish_use_subcommand -a %s -d '%s'\n", name,
                   plain(out->arena, (*command)->summary));
        if (words[0]) {
            buf_printf(out, "complete -c fntc -f -n '__fish_seen_subcommand_from %s' -a '%s'\n",
                       name, words);
        }
        print_options(out, *command, fish_option);
    }
}

static void run(Call *call)
{
    const Str shell = str_from(call->options.operands.items[0]);
    if (str_is(shell, "bash")) {
        print_bash(&call->out.buf);
    } else if (str_is(shell, "zsh")) {
        print_zsh(&call->out.buf);
    } else if (str_is(shell, "fish")) {
        print_fish(&call->out.buf);
    } else {
        diag_add(call->run->job, RULE_BAD_CALL, (Span){0},
                 "there are completions for bash, zsh and fish, not '%s'", shell.data);
    }
}

const Command completions_command = {
    "completions",
    COMPLETIONS,
    "bash|zsh|fish",
    1,
    1,
    "print a shell's completion script",
    "Prints a script that completes commands, options, formats and rule names. 'make install' puts "
    "these where the shells look for them.",
    "eval \"$(fntc completions bash)\"",
    run,
};
