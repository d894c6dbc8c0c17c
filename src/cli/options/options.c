#include "cli/options/options.h"

#include "base/bounds.h"
#include "base/buf.h"
#include "base/hint.h"
#include "cli/options/values.h"
#include "format/targets.h"
#include "syntax/words.h"

const OptionSpec option_specs[OPTION_COUNT] = {
#define OPTION(id, ...) {.name = __VA_ARGS__},
#include "cli/options/all.def"
#undef OPTION
};

Str option_argument(const OptionSpec *spec)
{
    return str_trim(str_from(spec->argument ? spec->argument : ""), "[]");
}

bool option_takes_path(const OptionSpec *spec)
{
    return word_is_among(option_argument(spec), "DIR FILE FONT PATH");
}

const char *option_choices(Arena *arena, OptionId id)
{
    Buf words = {.arena = arena};
    for (const Target *target = targets; id == OPTION_TO && target->name; target++) {
        buf_printf(&words, " %s", target->name);
    }
    for (size_t i = 0; id == OPTION_ENGINE && i < engine_count; i++) {
        if (engine_table[i].name) {
            buf_printf(&words, " %s", engine_table[i].name);
        }
    }
    Str rest = option_argument(&option_specs[id]);
    const bool lists_choices = str_contains(rest, "|");
    while (lists_choices && rest.length) {
        buf_byte(&words, ' ');
        buf_add(&words, str_split(&rest, '|'));
    }
    return words.length ? buf_cstr(&words) + 1 : "";
}

/* As the user wrote it: with dashes on the command line, and without in the project file. */
static const char *spelt(const Options *options, OptionId id)
{
    return str_format(options->job->arena, "%s%s", options->at.source ? "" : "--",
                      option_specs[id].name);
}

OptionId option_named(const Options *options, Str name, Span at)
{
    Hint hint = {.typed = name};
    bool elsewhere = false;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &option_specs[id];
        const bool applies =
            spec->commands & options->command && !(at.source && spec->commands == EVERY);
        if (applies && str_is(name, spec->name)) {
            return id;
        }
        if (str_is(name, spec->name)) {
            elsewhere = true;
        }
        if (applies) {
            hint_offer(&hint, spec->name);
        }
    }
    if (at.source) {
        hint_offer(&hint, "input");
    }
    const char *dashes = at.source ? "" : "--";
    Diag *diag = diag_add(options->job, RULE_BAD_CALL, at, "%s '%s%.*s'%s",
                          at.source ? "unknown key" : "unknown option", dashes, STR_ARG(name),
                          elsewhere ? " here" : "");
    /* An option of another command was not mistyped. */
    if (hint.best && !elsewhere) {
        diag_help(diag, str_format(options->job->arena, "did you mean '%s%s'?", dashes, hint.best));
    } else if (at.source) {
        diag_advise_with(diag, "to list the options: {$ --help}",
                         options->command == LINT ? "lint" : "convert");
    } else {
        diag_advise(diag, "{--help} lists the options");
    }
    return OPTION_COUNT;
}

Diag *option_refuse(const Options *options, OptionId id, const char *wanted)
{
    const OptionValue *value = &options->values[id].items[options->values[id].count - 1];
    return diag_add(options->job, RULE_BAD_CALL, value->at, "%s is '%s', but takes %s",
                    spelt(options, id), value->text, wanted);
}

void option_add(Options *options, OptionId id, OptionValue value)
{
    Arena *arena = options->job->arena;
    Str choices = str_from(option_choices(arena, id));
    VEC_PUSH(arena, &options->values[id], value);
    if (option_specs[id].argument && !value.text[0]) {
        diag_add(options->job, RULE_BAD_CALL, value.at, "%s needs a value", spelt(options, id));
    } else if (choices.length && !word_is_among(str_from(value.text), choices.data)) {
        Diag *diag = option_refuse(options, id, str_format(arena, "one of: %s", choices.data));
        Hint hint = {.typed = str_from(value.text)};
        while (choices.length) {
            hint_offer(&hint, str_copy(arena, str_split(&choices, ' ')));
        }
        diag_suggest(diag, hint.best);
        options->values[id].count--;
        options->refused[id] = true;
    }
}

/* `attached` is what followed `=` or a letter; NULL if nothing did. Returns the words it used. */
static size_t take_option(Options *options, OptionId id, const char *attached, const char *next)
{
    const bool has_argument = option_specs[id].argument != NULL;
    if (has_argument ? !attached && !next : attached != NULL) {
        diag_add(options->job, RULE_BAD_CALL, (Span){0}, "%s %s", spelt(options, id),
                 has_argument ? "needs a value" : "takes no value");
        return 0;
    }
    const char *value = attached ? attached : next;
    option_add(options, id, (OptionValue){.text = has_argument ? value : ""});
    return has_argument && !attached ? 1 : 0;
}

static size_t take_letters(Options *options, const char *letters, const char *next)
{
    for (; *letters; letters++) {
        OptionId id = 0;
        while (id < OPTION_COUNT && !(option_specs[id].letter == *letters &&
                                      option_specs[id].commands & options->command)) {
            id++;
        }
        if (id == OPTION_COUNT) {
            diag_help(
                diag_add(options->job, RULE_BAD_CALL, (Span){0}, "unknown option '-%s'", letters),
                "long options have two dashes; put -- before an argument that starts with one");
            return 0;
        }
        if (option_specs[id].argument) {
            return take_option(options, id, letters[1] ? letters + 1 : NULL, next);
        }
        take_option(options, id, NULL, NULL);
    }
    return 0;
}

void options_parse(Options *options, char *const *words)
{
    for (bool ended = false; *words; words++) {
        const char *word = *words;
        if (ended || word[0] != '-' || !word[1]) {
            VEC_PUSH(options->job->arena, &options->operands, word);
        } else if (word[1] != '-') {
            words += take_letters(options, word + 1, words[1]);
        } else if (word[2]) {
            const char *equals = strchr(word, '=');
            Str name = str_from(word + 2);
            const OptionId id = option_named(options, str_split(&name, '='), (Span){0});
            if (id < OPTION_COUNT) {
                words += take_option(options, id, equals ? equals + 1 : NULL, words[1]);
            }
        } else {
            ended = true;
        }
    }
}

bool option_given(const Options *options, OptionId id)
{
    return options->values[id].count > 0;
}

const char *option_text(const Options *options, OptionId id)
{
    const size_t count = options->values[id].count;
    return count ? options->values[id].items[count - 1].text : NULL;
}

const char *option_required(const Options *options, OptionId id)
{
    if (!option_given(options, id) && !options->refused[id]) {
        const char *choices = option_choices(options->job->arena, id);
        const Str argument = option_argument(&option_specs[id]);
        diag_advise(
            diag_add(options->job, RULE_BAD_CALL, options->at, "%s is missing", spelt(options, id)),
            str_format(options->job->arena,
                       options->at.source ? "add %s = %.*s%s%s" : "add {?%s %.*s}%s%s",
                       spelt(options, id), STR_ARG(argument), choices[0] ? ", one of: " : "",
                       choices));
    }
    return option_text(options, id);
}

StringList option_list(const Options *options, OptionId id)
{
    StringList list = {0};
    for (size_t i = 0; i < options->values[id].count; i++) {
        VEC_PUSH(options->job->arena, &list, options->values[id].items[i].text);
    }
    return list;
}

bool option_is(const Options *options, OptionId id, const char *value)
{
    return option_given(options, id) && strcmp(option_text(options, id), value) == 0;
}

size_t option_choice(const Options *options, OptionId id)
{
    const char *text = option_text(options, id);
    return text ? word_position(str_from(text), option_choices(options->job->arena, id)) : 0;
}

int32_t option_number(const Options *options, OptionId id, int32_t least, int32_t most,
                      int32_t absent)
{
    if (!option_given(options, id)) {
        return absent;
    }
    int32_t number = 0;
    if (parse_whole(option_text(options, id), least, most, &number)) {
        return number;
    }
    option_refuse(options, id,
                  str_format(options->job->arena, "a whole number from %d to %d", least, most));
    return absent;
}

size_t option_bank(const Options *options, OptionId id)
{
    return (size_t)option_number(options, id, 0, LIMIT_BANKS - 1, 0);
}

Colour option_colour(const Options *options, OptionId id)
{
    if (!option_given(options, id)) {
        return 0;
    }
    Colour colour = 0;
    if (!parse_colour(option_text(options, id), id == OPTION_BACKGROUND, &colour)) {
        option_refuse(options, id, "a colour like FF8800");
    }
    return channels_of(colour).alpha ? colour : 0;
}
