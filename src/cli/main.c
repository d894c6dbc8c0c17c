#include "base/hint.h"
#include "base/version.h"
#include "cli/overview.h"

enum { MOST_THREADS = 1024 };

/* No command has a dot or a slash, so such a word is a path even if nothing is there. */
static bool looks_like_path(Arena *arena, const char *word)
{
    const bool exists = word[0] && os_info(os_typed_path(arena, word)).kind != FILE_ABSENT;
    return exists || strpbrk(word, "./\\:*?");
}

static const Command *command_named(Job *job, const char *name, bool may_be_path)
{
    Hint hint = {.typed = str_from(name)};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return *command;
        }
        hint_offer(&hint, (*command)->name);
    }
    if (may_be_path && looks_like_path(job->arena, name)) {
        return &overview_command;
    }
    Diag *diag = diag_add(job, RULE_BAD_CALL, (Span){0}, "unknown command '%s'", name);
    diag_suggest(diag_advise(diag, "to list the commands: {help}"), hint.best);
    return NULL;
}

static bool operand_is_path(const Command *command, size_t index)
{
    if (command->id == RENDER) {
        return index == 0;
    }
    return command->id != EXPLAIN && command->id != COMPLETIONS;
}

/* Drops the command's own word. */
static void take_operands(Options *options, const Command *command)
{
    Arena *arena = options->job->arena;
    const StringList words = options->operands;
    const size_t first = command == &overview_command ? 0 : 1;
    options->operands = (StringList){0};
    for (size_t i = first; i < words.count; i++) {
        if (operand_is_path(command, i - first)) {
            os_expand(arena, os_typed_path(arena, words.items[i]), &options->operands);
        } else {
            VEC_PUSH(arena, &options->operands, words.items[i]);
        }
    }
}

/* Wildcards are expanded for an option that repeats, as in `--text lang\*.po`. */
static void take_option_paths(Options *options, OptionId id)
{
    Arena *arena = options->job->arena;
    const OptionSpec *spec = &option_specs[id];
    const bool is_path = option_takes_path(spec);
    if (!is_path && !str_is(option_argument(spec), "PATTERN")) {
        return;
    }
    const StringList typed = option_list(options, id);
    StringList paths = {0};
    for (size_t i = 0; i < typed.count; i++) {
        const char *path = os_typed_path(arena, typed.items[i]);
        if (is_path && spec->argument[0] == '[') {
            os_expand(arena, path, &paths);
        } else {
            VEC_PUSH(arena, &paths, path);
        }
    }
    options->values[id].count = 0;
    for (size_t i = 0; i < paths.count; i++) {
        VEC_PUSH(arena, &options->values[id], (OptionValue){.text = paths.items[i]});
    }
}

/* Options may come before the command, so a first reading with all options finds its word. */
static const Command *parse_call(Call *call, Run *run, char **words)
{
    Job *trial = job_new(run->pool);
    Options any = {.job = trial, .command = EVERY};
    options_parse(&any, words);
    const char *name = any.operands.count ? any.operands.items[0] : NULL;
    const bool asks_help = name && strcmp(name, "help") == 0;
    if (asks_help) {
        name = any.operands.count > 1 ? any.operands.items[1] : NULL;
    }
    job_free(trial);

    const Command *command = name ? command_named(run->job, name, !asks_help) : NULL;
    Options *options = &call->options;
    *options = (Options){.job = run->job, .command = command ? command->id : EVERY};
    options_parse(options, words);
    if (command) {
        take_operands(options, command);
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (option_given(options, id)) {
            take_option_paths(options, id);
        }
    }
    if (asks_help) {
        option_add(options, OPTION_HELP, (OptionValue){.text = ""});
    }
    return command;
}

static void run_command(Call *call, const Command *command)
{
    const Options *options = &call->options;
    const int32_t cores = (int32_t)MIN(os_core_count(), (uint32_t)MOST_THREADS);
    pool_set_threads(call->run->pool,
                     (uint32_t)option_number(options, OPTION_JOBS, 1, MOST_THREADS, cores));
    const size_t count = options->operands.count;
    if (count < command->least_operands || count > command->most_operands) {
        diag_help(
            diag_add(options->job, RULE_BAD_CALL, (Span){0}, "too %s arguments",
                     count < command->least_operands ? "few" : "many"),
            str_format(call->run->arena, "usage: fntc %s %s", command->name, command->operands));
    }
    if (call_settle(call)) {
        command->run(call);
    }
}

static void dispatch(Call *call, const Command *command)
{
    if (!call_settle(call)) {
        return;
    }
    const bool asks_help = option_given(&call->options, OPTION_HELP);
    if (option_given(&call->options, OPTION_VERSION)) {
        text_line(&call->out, STYLE_PLAIN, "fntc %s", FNTC_VERSION);
    } else if (asks_help && (!command || command == &overview_command)) {
        help_print_commands(&call->out);
    } else if (asks_help) {
        help_print_command(&call->out, command);
    } else if (command) {
        run_command(call, command);
    } else if (os_has_own_window()) {
        overview_welcome(&call->out);
    } else {
        help_print_commands(&call->err);
        call_fail(call, STATUS_CALL_FAULT);
    }
}

int main(int argc, char **argv)
{
    Run *run = run_new();
    Call call = {0};
    char **words = os_start(run->arena, argc, argv);
    const Command *command = parse_call(&call, run, words);
    call_start(&call, run);
    dispatch(&call, command);
    const Status status = call_finish(&call);
    /* A command was typed or scripted, so nobody may be there to press a key. */
    const bool came_from_explorer = !words[0] || command == &overview_command;
    run_free(run);
    if (came_from_explorer && os_has_own_window() && !os_interrupted()) {
        os_print(stdout, STR("\nPress a key to close this window.\n"));
        os_hold_window();
    }
    os_finish();
    return (int)status;
}
