#include "base/hint.h"
#include "base/version.h"
#include "cli/call.h"

enum { MOST_THREADS = 1024 };

static const Command *command_named(Job *job, const char *name)
{
    Hint hint = {.typed = str_from(name)};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return *command;
        }
        hint_offer(&hint, (*command)->name);
    }
    diag_help(diag_add(job, RULE_BAD_CALL, (Span){0}, "unknown command '%s'", name),
              hint.best ? str_format(job->arena, "did you mean '%s'?", hint.best)
                        : "fntc --help lists the commands");
    return NULL;
}

/* Options may come before the command, so a first reading with all options finds its word. */
static const Command *parse_call(Call *call, Run *run, char **words)
{
    Job *trial = job_new(run->pool);
    Options any = {trial, .command = EVERY};
    options_parse(&any, words);
    const char *name = any.operands.count ? any.operands.items[0] : NULL;
    const bool asks_help = name && strcmp(name, "help") == 0;
    if (asks_help) {
        name = any.operands.count > 1 ? any.operands.items[1] : NULL;
    }
    job_free(trial);

    const Command *command = name ? command_named(run->job, name) : NULL;
    Options *options = &call->options;
    *options = (Options){run->job, .command = command ? command->id : EVERY};
    options_parse(options, words);
    if (options->operands.count) {
        options->operands =
            (StringList){options->operands.items + 1, options->operands.count - 1, 0};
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
    if (option_given(&call->options, OPTION_VERSION)) {
        text_line(&call->out, STYLE_PLAIN, "fntc %s", FNTC_VERSION);
    } else if (!option_given(&call->options, OPTION_HELP) && !command) {
        help_print_commands(&call->err);
        call_fail(call, STATUS_CALL_FAULT);
    } else if (!command) {
        help_print_commands(&call->out);
    } else if (option_given(&call->options, OPTION_HELP)) {
        help_print_command(&call->out, command);
    } else {
        run_command(call, command);
    }
}

int main(int argc, char **argv)
{
    os_start();
    Run *run = run_new();
    Call call = {0};
    const Command *command = parse_call(&call, run, argv + (argc > 0));
    call_start(&call, run);
    dispatch(&call, command);
    const Status status = call_finish(&call);
    run_free(run);
    os_obey_interrupt();
    return (int)status;
}
