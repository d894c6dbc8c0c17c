/* The lexers and the translation readers. */
#include "harness.h"

#include "base/unicode.h"
#include "diag/finding.h"
#include "syntax/lex.h"
#include "text/translation.h"

static bool lies_in(Str part, Str whole)
{
    return !part.length ||
           (part.data >= whole.data && part.data + part.length <= whole.data + whole.length);
}

static void check_line(const IniLine *line, const char **next)
{
    require(line->whole.data == *next, "the lines do not tile the source");
    *next += line->whole.length;
    require(lies_in(line->text, line->whole) && lies_in(line->comment, line->whole) &&
                lies_in(line->key, line->whole) && lies_in(line->raw, line->whole),
            "a part lies outside its line");
}

void fuzz_pge_lexer(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    const char *next = input.data;
    IniLine line;
    for (Str rest = input; lex_pge(job->arena, &rest, &line);) {
        check_line(&line, &next);
        require(pge_spell(job->arena, line.value) || str_contains(line.value, "\""),
                "a value without quotes cannot be spelt");
    }
    require(next == input.data + input.length, "bytes are left over");
}

void fuzz_mugen_lexer(Job *job, const FuzzTarget *target, Str input)
{
    (void)job, (void)target;
    const char *next = input.data;
    IniLine line;
    for (Str rest = input; lex_mugen(&rest, &line);) {
        check_line(&line, &next);
    }
    require(next == input.data + input.length, "bytes are left over");
}

void fuzz_translations(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    static const char *const names[] = {"a.txt",  "a.json", "a.po",  "a.properties", "a.strings",
                                        "a.arb",  "a.yaml", "a.rpy", "a.csv",        "a.def",
                                        "a.wldx", "a.resx", "a.xlsx"};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        const Source source = {names[n], input};
        Translations translations = {0};
        Locator locator = locator_new(job->arena, job->arena);
        const bool read =
            translation_read(&(TextFile){.job = job, .source = &source}, true, &translations);
        require(read == (job_settle(job, false) == STATUS_OK),
                "a failure without an error, or the reverse");
        for (size_t t = 0; t < translations.count; t++) {
            for (size_t i = 0; i < translations.items[t]->uses.count; i++) {
                const CharUse *use = &translations.items[t]->uses.items[i];
                require(
                    unicode_is_scalar(use->codepoint) && lies_in(use->first.text, input) &&
                        (i > 2 || !use->first.text.data || locate(&locator, use->first).line > 0),
                    "a character without a place");
            }
        }
        findings_take(job->arena, &(Findings){0}, job);
    }
}
