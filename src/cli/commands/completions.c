/* Shell completions, from the tables of commands, options and rules. */
#include "cli/call.h"
#include "cli/options/controls.h"

typedef struct {
    const Command *command;
    const OptionSpec *spec;
    const char *words; /* the values to offer, with spaces between them; may be empty */
    bool takes_path;
} Completion;

/* What may be typed before a command. */
static const Command no_command = {.name = "", .id = EVERY};

static const char *rule_names(Arena *arena)
{
    Buf names = {.arena = arena};
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        buf_printf(&names, "%s%s", id ? " " : "", rules[id].name);
    }
    return buf_cstr(&names);
}

static const char *command_names(Arena *arena, const char *separator)
{
    Buf names = {.arena = arena};
    for (const Command *const *command = commands; *command; command++) {
        buf_printf(&names, "%s%s", names.length ? separator : "", (*command)->name);
    }
    return buf_cstr(&names);
}

/* Empty if the operands are paths. */
static const char *operand_words(Arena *arena, const Command *command)
{
    if (command == &no_command) {
        return command_names(arena, " ");
    }
    if (command->id == COMPLETIONS) {
        return "bash zsh fish powershell";
    }
    return command->id == EXPLAIN ? rule_names(arena) : "";
}

typedef void OptionPrinter(Buf *out, const Completion *completion);

static void print_options(Buf *out, const Command *command, OptionPrinter *print)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &option_specs[id];
        if ((spec->commands & command->id) == command->id) {
            const char *words =
                id == OPTION_IGNORE ? rule_names(out->arena) : option_choices(out->arena, id);
            print(out, &(Completion){.command = command,
                                     .spec = spec,
                                     .words = words,
                                     .takes_path = option_takes_path(spec)});
        }
    }
}

/* For use between single quotes, with a backslash before each byte of `special`. */
static const char *escaped(Arena *arena, const char *text, const char *special)
{
    Buf out = {.arena = arena};
    for (; *text; text++) {
        if (*text == '\'') {
            buf_text(&out, "'\\'");
        } else if (byte_in(*text, special)) {
            buf_byte(&out, '\\');
        }
        buf_byte(&out, (uint8_t)*text);
    }
    return buf_cstr(&out);
}

/* bash splits --to=pge into three words. Returning early leaves it to offer paths. */
static const char bash_start[] =
    "_fntc() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local command='' words='' each\n"
    "    [[ $word == = ]] && word=''\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    for each in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
    "        case $each in %s) command=$each && break ;; esac\n"
    "    done\n"
    "    case \"$command $before $word\" in\n";
static const char bash_end[] = "    *) return ;;\n"
                               "    esac\n"
                               "    compopt +o default 2>/dev/null\n"
                               "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                               "}\n"
                               "complete -o default -F _fntc fntc\n";

static void bash_value(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    if (spec->argument) {
        const char *name = completion->command->name;
        buf_printf(out, "    '%s --%s '*%s) %s ;;\n", name, spec->name,
                   spec->letter ? str_format(out->arena, " | '%s -%c '*", name, spec->letter) : "",
                   completion->takes_path
                       ? "return"
                       : str_format(out->arena, "words='%s'", completion->words));
    }
}

static void bash_name(Buf *out, const Completion *completion)
{
    buf_printf(out, " --%s", completion->spec->name);
}

static void bash_command(Buf *out, const Command *command)
{
    print_options(out, command, bash_value);
    buf_printf(out, "    '%s '*' -'*) words='", command->name);
    print_options(out, command, bash_name);
    buf_text(out, "' ;;\n");
    const char *words = operand_words(out->arena, command);
    if (words[0]) {
        buf_printf(out, "    '%s '*) words='%s' ;;\n", command->name, words);
    }
}

static void print_bash(Buf *out)
{
    buf_printf(out, bash_start, command_names(out->arena, "|"));
    bash_command(out, &no_command);
    for (const Command *const *command = commands; *command; command++) {
        bash_command(out, *command);
    }
    buf_text(out, bash_end);
}

static void zsh_option(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    const char *action = completion->takes_path ? "_files" : " ";
    const char *value = str_format(
        out->arena, ":%s:%s", spec->name,
        completion->words[0] ? str_format(out->arena, "(%s)", completion->words) : action);
    const char *rest = str_format(out->arena, "[%s]%s", escaped(out->arena, spec->help, "[]:\\"),
                                  spec->argument ? value : "");
    buf_printf(out, " \\\n        '*--%s%s%s'", spec->name, spec->argument ? "=" : "", rest);
    if (spec->letter) {
        buf_printf(out, " \\\n        '-%c%s%s'", spec->letter, spec->argument ? "+" : "", rest);
    }
}

static void print_zsh(Buf *out)
{
    buf_text(out, "#compdef fntc\n"
                  "local context state state_descr line\n"
                  "local -A opt_args\n"
                  "local -a names=(\n");
    for (const Command *const *command = commands; *command; command++) {
        buf_printf(out, "    '%s:%s'\n", (*command)->name,
                   escaped(out->arena, (*command)->summary, "\\"));
    }
    buf_text(out, ")\n_arguments -s '1:command:{_describe command names}' '*::argument:->rest'");
    print_options(out, &no_command, zsh_option);
    buf_text(out, " && return\n[[ $state == rest ]] || return\ncase $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        const char *words = operand_words(out->arena, *command);
        buf_printf(out, "%s)\n    _arguments -s -S '*:argument:%s'", (*command)->name,
                   words[0] ? str_format(out->arena, "(%s)", words) : "_files");
        print_options(out, *command, zsh_option);
        buf_text(out, " ;;\n");
    }
    buf_text(out, "esac\n");
}

/* fish's own test would take the folder in `convert -o build` for a command too. */
static const char fish_start[] = "function __fntc_command_is\n"
                                 "    for word in (commandline -opc) ''\n"
                                 "        if contains -- $word %s ''\n"
                                 "            test $word = \"$argv\"\n"
                                 "            return\n"
                                 "        end\n"
                                 "    end\n"
                                 "end\n";

static void fish_begin_line(Buf *out, const Command *command)
{
    buf_printf(out, "complete -c fntc -n '__fntc_command_is %s'", command->name);
}

static void fish_option(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    fish_begin_line(out, completion->command);
    buf_printf(out, " -l %s%s", spec->name,
               spec->letter ? str_format(out->arena, " -s %c", spec->letter) : "");
    if (spec->argument) {
        buf_text(out, completion->takes_path
                          ? " -r"
                          : str_format(out->arena, " -x -a '%s'", completion->words));
    }
    buf_printf(out, " -d '%s'\n", escaped(out->arena, spec->help, "\\"));
}

static void print_fish(Buf *out)
{
    buf_printf(out, fish_start, command_names(out->arena, " "));
    print_options(out, &no_command, fish_option);
    for (const Command *const *command = commands; *command; command++) {
        fish_begin_line(out, &no_command);
        buf_printf(out, " -f -a %s -d '%s'\n", (*command)->name,
                   escaped(out->arena, (*command)->summary, "\\"));
        const char *words = operand_words(out->arena, *command);
        if (words[0]) {
            fish_begin_line(out, *command);
            buf_printf(out, " -f -a '%s'\n", words);
        }
        print_options(out, *command, fish_option);
    }
}

/* It uses nothing newer than Windows PowerShell 5.1. Returning nothing leaves the shell to offer
 * paths, and returning the word as it is keeps it from that. */
static const char powershell_start[] =
    "Register-ArgumentCompleter -Native -CommandName fntc, fntc.exe -ScriptBlock {\n"
    "    param($word, $line, $cursor)\n"
    "    Set-StrictMode -Off\n"
    "    $commands = @{\n";
static const char powershell_end[] =
    "    }\n"
    "    $before = @($line.CommandElements | Select-Object -Skip 1 |\n"
    "        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { \"$_\" })\n"
    "    $name = @($before | Where-Object { $commands.Keys -ccontains $_ }) + '' |\n"
    "        Select-Object -First 1\n"
    "    $command = $commands[$name]\n"
    "    $last, $start = ($before | Select-Object -Last 1), ''\n"
    "    if ($word -match '^(--[^=]+)=') { $last, $start = $Matches[1], $Matches[0] }\n"
    "    $option = $command.Options | Where-Object { $_.Takes -and $_.Names -ccontains $last }\n"
    "    if ($option) {\n"
    "        if ($option.Takes -eq 'path') { return }\n"
    "        $offers = -split $option.Words | ForEach-Object { @{ Text = $start + $_; Help = $_ } "
    "}\n"
    "    } elseif ($word.StartsWith('-')) {\n"
    "        $offers = $command.Options | ForEach-Object { @{ Text = $_.Names[0]; Help = $_.Help } "
    "}\n"
    "    } elseif ($command.Words) {\n"
    "        $offers = -split $command.Words | ForEach-Object { @{ Text = $_; Help = $_ } }\n"
    "    } else { return }\n"
    "    $offers = @($offers | Where-Object { $_.Text.StartsWith($word) })\n"
    "    if ($name -and $word -and -not $offers) { return $word }\n"
    "    $offers | ForEach-Object {\n"
    "        [Management.Automation.CompletionResult]::new($_.Text, $_.Text, 'Text', $_.Help)\n"
    "    }\n"
    "}\n";

static void powershell_option(Buf *out, const Completion *completion)
{
    const OptionSpec *spec = completion->spec;
    buf_printf(out, "            @{ Names = @('--%s'", spec->name);
    if (spec->letter) {
        buf_printf(out, ", '-%c'", spec->letter);
    }
    buf_text(out, "); ");
    if (spec->argument) {
        buf_printf(out, "Takes = '%s'; Words = '%s'; ", completion->takes_path ? "path" : "value",
                   completion->words);
    }
    buf_text(out, "Help = '");
    for (const char *help = spec->help; *help; help++) {
        buf_add(out, *help == '\'' ? STR("''") : (Str){help, 1});
    }
    buf_text(out, "' }\n");
}

static void powershell_command(Buf *out, const Command *command)
{
    buf_printf(out, "        '%s' = @{ Words = '%s'; Options = @(\n", command->name,
               operand_words(out->arena, command));
    print_options(out, command, powershell_option);
    buf_text(out, "        ) }\n");
}

static void print_powershell(Buf *out)
{
    buf_text(out, powershell_start);
    powershell_command(out, &no_command);
    for (const Command *const *command = commands; *command; command++) {
        powershell_command(out, *command);
    }
    buf_text(out, powershell_end);
}

static json_t *commands_json(Arena *arena)
{
    json_t *object = json_object();
    for (const Command *const *command = commands; *command; command++) {
        json_object_set_new(object, (*command)->name, controls_json(arena, (*command)->id));
    }
    return object;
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
    } else if (str_is(shell, "powershell")) {
        print_powershell(&call->out.buf);
    } else if (str_is(shell, "json")) {
        print_json(&call->out, commands_json(call->run->arena));
    } else {
        diag_add(call->run->job, RULE_BAD_CALL, (Span){0},
                 "there are completions for bash, zsh, fish and powershell, not '%s'", shell.data);
    }
}

const Command completions_command = {
    .name = "completions",
    .id = COMPLETIONS,
    .operands = "bash|zsh|fish|powershell",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print a shell's completion script",
    .description =
        "Prints a script that completes commands, options, formats and rule names. 'make "
        "install' puts these where bash, zsh and fish look for them. Each example lasts until the "
        "window is closed. 'json' describes "
        "the options for a graphical front end.",
    .examples = "eval \"$(fntc completions bash)\"  # bash\n"
                "fntc completions powershell | Out-String | Invoke-Expression  # PowerShell",
    .run = run,
};
