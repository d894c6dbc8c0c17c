/* `; fntc: ignore RULE, RULE`. After an entry it covers that line, and on a line of its own the
 * next entry. Above a file's first section it covers the file, and in the main file the whole font.
 */
#include "ini/lex.h"
#include "lint/lint.h"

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

static void read_names(Job *job, Span verb, Str line, RuleSet *set)
{
    const Source *source = verb.source;
    Str names = str_skip(line, (size_t)(verb.text.data - line.data) + verb.text.length);
    names = str_slice(names, 0, MIN(str_find(names, STR(" --")), str_find_any(names, "(;")));
    if (!str_trim(names, MUGEN_BLANKS ",").length) {
        diag_help(diag_add(job, RULE_UNKNOWN_RULE, verb, "this comment names no rule to ignore"),
                  "add the name that the finding shows in brackets");
    }
    for (Str name = str_take_word(&names, MUGEN_BLANKS ","); name.length;
         name = str_take_word(&names, MUGEN_BLANKS ",")) {
        const RuleId rule = rule_named(name);
        if (rule < RULE_COUNT) {
            set->rules[rule] = true;
            continue;
        }
        const char *meant = rule_hint(name);
        diag_help(diag_add(job, RULE_UNKNOWN_RULE, (Span){source, name},
                           "there is no rule '%.*s' to ignore", STR_ARG(name)),
                  meant ? str_format(job->arena, "did you mean '%s'?", meant)
                        : "put a reason after ' -- '");
    }
}

typedef struct {
    const char *start, *end;
    RuleSet set;
} Stretch;

typedef VEC(Stretch) Stretches;

/* Returns the rules that are ignored in the whole file. */
static RuleSet read_comments(Job *job, const Source *source, Stretches *stretches)
{
    RuleSet whole_file = {{false}};
    Stretch open = {0};
    bool in_header = true;
    for (Str rest = source->bytes; rest.length;) {
        const Str line = take_line(&rest);
        const bool is_entry = !is_comment_or_blank(line);
        const Span verb = {source, find_verb(line)};
        in_header &= !is_entry;
        if (verb.text.data) {
            read_names(job, verb, line, in_header ? &whole_file : &open.set);
            open.start = open.start || in_header ? open.start : line.data;
        }
        if (open.start && (is_entry || !rest.length)) {
            open.end = line.data + line.length;
            VEC_PUSH(job->arena, stretches, open);
            open = (Stretch){0};
        }
    }
    return whole_file;
}

static bool is_covered(const Stretches *stretches, const Diag *diag)
{
    size_t low = 0;
    size_t high = diag->at.text.data ? stretches->count : 0;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const Stretch *stretch = &stretches->items[middle];
        if (diag->at.text.data < stretch->start) {
            high = middle;
        } else if (diag->at.text.data >= stretch->end) {
            low = middle + 1;
        } else {
            return stretch->set.rules[diag->rule];
        }
    }
    return false;
}

/* With `source` NULL, `set` holds for every file. */
static void drop_diags(Job *job, const Source *source, const RuleSet *set,
                       const Stretches *stretches)
{
    size_t kept = 0;
    for (size_t i = 0; i < job->diags.count; i++) {
        const Diag *diag = &job->diags.items[i];
        if ((source && diag->at.source != source) ||
            !(set->rules[diag->rule] || is_covered(stretches, diag))) {
            job->diags.items[kept++] = *diag;
        }
    }
    job->diags.count = kept;
}

static void honour_file(Job *job, const Source *source, bool is_main)
{
    if (source->binary || !str_contains(source->bytes, MARK)) {
        return;
    }
    Stretches stretches = {0};
    const RuleSet whole_file = read_comments(job, source, &stretches);
    drop_diags(job, source, &whole_file, &stretches);
    if (is_main) {
        drop_diags(job, NULL, &whole_file, &(Stretches){0});
    }
}

void lint_honour_comments(Reader *reader, const RuleSet *ignored)
{
    for (size_t i = 0; i < reader->sources.count; i++) {
        honour_file(reader->job, reader->sources.items[i], i == 0);
    }
    for (size_t i = 0; i < reader->parts.count; i++) {
        honour_file(reader->job, reader->parts.items[i], true);
    }
    drop_diags(reader->job, NULL, ignored, &(Stretches){0});
}
