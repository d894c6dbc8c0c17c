#include "text/macros.h"

#include "base/table.h"
#include "base/unicode.h"

enum { CHARACTERS = 5, STATES = 11 };

typedef struct {
    uint32_t character, state;
} Player;

typedef enum { OUTSIDE, IN_TAKEN_BRANCH, SEEKING_BRANCH, PAST_BRANCH } Branching;

typedef struct {
    Player player;
    Branching branching;
    Buf out;
} Expansion;

static Str take_name(Str *rest)
{
    *rest = str_trim_start(*rest, " ");
    const Str name = str_slice(*rest, 0, str_find_any(*rest, " (),"));
    *rest = str_trim_start(str_skip(*rest, name.length), " ");
    return name;
}

/* Like `player(1, 2)`. False if it is none. */
static bool take_condition(Str *rest, Player player, bool *holds)
{
    const Str name = take_name(rest);
    if (!(str_is(name, "player") || str_is(name, "state")) || !str_starts_with(*rest, STR("("))) {
        return false;
    }
    do {
        uint32_t value = 0;
        *rest = str_trim_start(str_skip(*rest, 1), " ");
        if (!str_take_digits(rest, 10, &value)) {
            return false;
        }
        *holds = *holds || value == (str_is(name, "state") ? player.state : player.character);
        *rest = str_trim_start(*rest, " ");
    } while (str_starts_with(*rest, STR(",")));
    const bool is_closed = str_starts_with(*rest, STR(")"));
    *rest = str_trim_start(str_skip(*rest, 1), " ");
    return is_closed;
}

/* The endings `_iw` and `_in` put a space, or nothing, in place of the line break before them. */
static void join_lines(Buf *out, Str ending)
{
    if (ending.length && out->length && out->data[out->length - 1] == '\n') {
        out->length--;
        buf_text(out, str_is(ending, "_iw") ? " " : "");
    }
}

/* `line` is what follows the `#`. False if the engine gives up there. */
static bool follow_macro(Expansion *expansion, Str line)
{
    const Str name = take_name(&line);
    const Str command = str_slice(name, 0, str_find_byte(name, '_'));
    const Str ending = str_skip(name, command.length);
    const bool opens = str_is(command, "if");
    const bool closes = str_is(command, "endif");
    const bool is_known = opens || closes
                              ? !ending.length || str_is(ending, "_iw") || str_is(ending, "_in")
                              : str_is(name, "elif") || str_is(name, "else");
    if (!is_known || opens != (expansion->branching == OUTSIDE)) {
        return false;
    }
    const bool is_seeking = opens || expansion->branching == SEEKING_BRANCH;
    if (opens || !is_seeking) {
        join_lines(&expansion->out, ending);
    }
    bool holds = str_is(name, "else");
    if (!closes && !holds && !take_condition(&line, expansion->player, &holds)) {
        return false;
    }
    if (closes) {
        expansion->branching = OUTSIDE;
    } else if (is_seeking) {
        expansion->branching = holds ? IN_TAKEN_BRANCH : SEEKING_BRANCH;
    } else {
        expansion->branching = PAST_BRANCH;
    }
    return !line.length;
}

static Str without_last_break(Str text)
{
    return str_ends_with_nocase(text, "\n") ? str_slice(text, 0, text.length - 1) : text;
}

/* `*cut` becomes the line at which the message ends early, if there is one. */
static Str expand(Arena *arena, Str text, Player player, Str *cut)
{
    Expansion expansion = {.player = player, .out = {.arena = arena}};
    while (text.length) {
        const Str whole = str_slice(text, 0, str_find_byte(text, '\n') + 1);
        const Str line = str_split(&text, '\n');
        if (!str_starts_with(line, STR("#"))) {
            if (expansion.branching == OUTSIDE || expansion.branching == IN_TAKEN_BRANCH) {
                buf_add(&expansion.out, whole);
            }
        } else if (!follow_macro(&expansion, str_skip(line, 1))) {
            *cut = line;
            return buf_str(&expansion.out);
        }
    }
    return without_last_break(buf_str(&expansion.out));
}

static void report_cut(Job *job, const Phrase *message, Str line)
{
    enum { MOST_SHOWN = 40 };
    const Str start = str_slice(line, 0, utf8_valid_length(str_slice(line, 0, MOST_SHOWN)));
    diag_help(diag_add(job, RULE_MESSAGE_CUT, message->at,
                       "the message ends before its line '%.*s', which starts with # and is no "
                       "macro that fits there",
                       STR_ARG(start)),
              "put a space before the #, or write a macro like '#if player(1)'");
}

void macros_add_outcomes(Job *job, Phrase message, Phrases *phrases)
{
    const Str text = message.text;
    if (!str_starts_with(text, STR("#")) && !str_contains(text, "\n#")) {
        message.text = without_last_break(text);
        VEC_PUSH(job->arena, phrases, message);
        return;
    }
    Arena *scratch = arena_new();
    Table seen = {.arena = scratch};
    const uint32_t states = str_contains(text, "state") ? STATES : 1;
    Str cut = {0};
    for (uint32_t i = 0; i < CHARACTERS * states; i++) {
        const Str outcome = expand(scratch, text, (Player){1 + i / states, 1 + i % states}, &cut);
        if (outcome.length && table_mark(&seen, outcome)) {
            message.text = (Str){str_copy(job->arena, outcome), outcome.length};
            VEC_PUSH(job->arena, phrases, message);
        }
    }
    if (cut.length) {
        report_cut(job, &message, cut);
    }
    arena_free(scratch);
}
