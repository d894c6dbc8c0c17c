/* `; fntc: ignore RULE, RULE`. After an entry it covers that line, and on a line of its own the
 * next entry. Above a file's first section it covers the file, and in the main file the whole font.
 */
#include "lint/lint.h"
#include "syntax/lex.h"

#define MARK "fntc:"

static bool is_comment_or_blank(Str line)
{
    line = str_trim(line, MUGEN_BLANKS UTF8_BOM);
    return !line.length || byte_in(line.data[0], ";#");
}

/* The word `ignore` of a comment on this line; NULL if there is none. */
static Str find_verb(Str line)
{
    const size_t mark = str_find(line, STR(MARK));
    const Str lead = str_trim_end(str_slice(line, 0, mark), MUGEN_BLANKS);
    Str rest = str_skip(line, mark + strlen(MARK));
    const Str verb = str_take_word(&rest, MUGEN_BLANKS);
    return str_find_any(lead, ";#") < lead.length && str_is(verb, "ignore") ? verb : (Str){0};
}

typedef struct {
    const char *start, *end;
    RuleSet set;
} Stretch;

typedef VEC(Stretch) Stretches;

typedef struct {
    RuleSet whole_file;
    Stretches stretches;
} Comments;

struct Ignoring {
    Reader *reader;
    RuleSet everywhere;
    VEC(const Comments *) comments;
    Table comments_by_source;
    VEC(Span) wrong_words; /* names of no rule, and each `ignore` with nothing after it */
};

static void read_names(Ignoring *ignoring, Span verb, Str line, RuleSet *set)
{
    Arena *arena = ignoring->reader->job->arena;
    Str names = str_skip(line, (size_t)(verb.text.data - line.data) + verb.text.length);
    names = str_slice(names, 0, MIN(str_find(names, STR(" --")), str_find_any(names, "(;")));
    if (!str_trim(names, MUGEN_BLANKS ",").length) {
        VEC_PUSH(arena, &ignoring->wrong_words, verb);
    }
    for (Str name = str_take_word(&names, MUGEN_BLANKS ","); name.length;
         name = str_take_word(&names, MUGEN_BLANKS ",")) {
        const RuleId rule = rule_named(name);
        if (rule < RULE_COUNT) {
            set->rules[rule] = true;
        } else if (job_wants_more(ignoring->reader->job, ignoring->wrong_words.count)) {
            VEC_PUSH(arena, &ignoring->wrong_words, (Span){verb.source, name});
        }
    }
}

static void read_comments(Ignoring *ignoring, const Source *source, Comments *comments)
{
    Stretch open = {0};
    bool in_header = true;
    for (Str rest = source->bytes; rest.length;) {
        const Str line = take_line(&rest);
        const bool is_entry = !is_comment_or_blank(line);
        const Span verb = {source, find_verb(line)};
        if (is_entry) {
            in_header = false;
        }
        if (verb.text.data) {
            read_names(ignoring, verb, line, in_header ? &comments->whole_file : &open.set);
            if (!open.start && !in_header) {
                open.start = line.data;
            }
        }
        if (open.start && (is_entry || !rest.length)) {
            open.end = line.data + line.length;
            VEC_PUSH(ignoring->reader->job->arena, &comments->stretches, open);
            open = (Stretch){0};
        }
    }
}

static const Comments *comments_of(Ignoring *ignoring, const Source *source)
{
    static const Comments none;
    if (!source || source->binary) {
        return &none;
    }
    Arena *arena = ignoring->reader->job->arena;
    const uintptr_t key = (uintptr_t)source;
    const size_t known =
        table_add(&ignoring->comments_by_source, KEY_OF(key), ignoring->comments.count);
    if (known < ignoring->comments.count) {
        return ignoring->comments.items[known];
    }
    Comments *comments = NEW(arena, Comments);
    if (str_contains(source->bytes, MARK)) {
        read_comments(ignoring, source, comments);
    }
    VEC_PUSH(arena, &ignoring->comments, comments);
    return comments;
}

static bool is_covered(const Stretches *stretches, RuleId rule, Span at)
{
    size_t low = 0;
    size_t high = at.text.data ? stretches->count : 0;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const Stretch *stretch = &stretches->items[middle];
        if (at.text.data < stretch->start) {
            high = middle;
        } else if (at.text.data >= stretch->end) {
            low = middle + 1;
        } else {
            return stretch->set.rules[rule];
        }
    }
    return false;
}

static bool is_ignored(void *context, RuleId rule, Span at)
{
    Ignoring *ignoring = context;
    const Reader *reader = ignoring->reader;
    const Sources *mains = reader->parts.count ? &reader->parts : &reader->sources;
    const Comments *main = comments_of(ignoring, mains->count ? mains->items[0] : NULL);
    const Comments *own = comments_of(ignoring, at.source);
    return ignoring->everywhere.rules[rule] || main->whole_file.rules[rule] ||
           own->whole_file.rules[rule] || is_covered(&own->stretches, rule, at);
}

Ignoring *ignoring_start(Reader *reader, const RuleSet *everywhere)
{
    Job *job = reader->job;
    Ignoring *ignoring = NEW(job->arena, Ignoring);
    *ignoring = (Ignoring){
        .reader = reader, .everywhere = *everywhere, .comments_by_source = {.arena = job->arena}};
    job->lists_all = reader->options->lists_all;
    job->silencer = is_ignored;
    job->silencer_context = ignoring;
    return ignoring;
}

static void report_word(Job *job, Span word)
{
    if (str_is(word.text, "ignore")) {
        diag_help(diag_add(job, RULE_UNKNOWN_RULE, word, "this comment names no rule to ignore"),
                  "add the name that the finding shows in brackets");
        return;
    }
    const char *meant = rule_hint(word.text);
    diag_help(diag_add(job, RULE_UNKNOWN_RULE, word, "there is no rule '%.*s' to ignore",
                       STR_ARG(word.text)),
              meant ? str_format(job->arena, "did you mean '%s'?", meant)
                    : "put a reason after ' -- '");
}

void ignoring_check_comments(Ignoring *ignoring)
{
    const Reader *reader = ignoring->reader;
    for (size_t i = 0; i < reader->sources.count; i++) {
        comments_of(ignoring, reader->sources.items[i]);
    }
    for (size_t i = 0; i < reader->parts.count; i++) {
        comments_of(ignoring, reader->parts.items[i]);
    }
    for (size_t i = 0; i < ignoring->wrong_words.count; i++) {
        report_word(reader->job, ignoring->wrong_words.items[i]);
    }
}
