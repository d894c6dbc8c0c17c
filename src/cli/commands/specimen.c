#include "report/specimen/specimen.h"
#include "cli/linting.h"
#include "cli/options/editing.h"

#include <inttypes.h>
#include <stdatomic.h>

/* The fonts wait in memory until the page is written, so they get this part of the run's budget. */
enum { PAGE_PART_OF_BUDGET = 10 };

typedef struct {
    Run *run;
    LintOptions lint;
    Survey survey;
    const FillOptions *fill; /* NULL without --fill */
    SpecimenFont *fonts;
    Outcome *outcomes;
    atomic_uint_least64_t page_bytes;
} Gathering;

static uint32_t most_page_megabytes(const Run *run)
{
    return MAX(budget_megabytes(run->budget) / PAGE_PART_OF_BUDGET, 1U);
}

static bool page_is_too_large(const Gathering *gathering)
{
    return atomic_load(&gathering->page_bytes) > (uint64_t)most_page_megabytes(gathering->run)
                                                     << 20;
}

/* The terminal gets only the reason why a font is missing from the page. */
static void keep_errors(Findings *findings)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].severity == SEVERITY_ERROR) {
            findings->items[kept++] = findings->items[i];
        }
    }
    findings->count = kept;
}

static void gather(void *context, Job *job, size_t index, const Font *font)
{
    Gathering *gathering = context;
    Outcome *outcome = &gathering->outcomes[index];
    SpecimenFont *part = &gathering->fonts[index];
    if (!font) {
        outcome->status = STATUS_FONT_FAULT;
    } else if (job_settle(job, true) == STATUS_OK && !page_is_too_large(gathering)) {
        const ReadOptions read =
            games_read_options(&gathering->survey.games, gathering->survey.inputs.items[index].path,
                               &gathering->lint.read);
        *part = specimen_font(gathering->run->arena, job, font, &read.engines, gathering->fill);
        atomic_fetch_add(&gathering->page_bytes, part->facts.length + part->glyphs.length);
    }
    outcome_take(gathering->run, outcome, job, font != NULL);
    keep_errors(&outcome->findings);
}

/* The page says why a font is not on it, also where lint is told to keep quiet about that. */
static void add_reasons(Arena *arena, Findings *findings, const Findings *reasons)
{
    Table seen = {.arena = arena};
    for (size_t i = 0; i < findings->count; i++) {
        finding_was_seen(&seen, &findings->items[i]);
    }
    for (size_t i = 0; i < reasons->count; i++) {
        if (!finding_was_seen(&seen, &reasons->items[i])) {
            VEC_PUSH(arena, findings, reasons->items[i]);
        }
    }
}

/* The page shows what can be made, so no character is required. NULL if none is asked for. */
static const FillOptions *prepare_fill(Run *run, const FillRequest *request)
{
    FillOptions *fill = NEW(run->arena, FillOptions);
    if (!request->wished || !fill_prepare(run, request, NULL, fill)) {
        return NULL;
    }
    for (uint32_t c = charset_next(fill->required, 0); c <= UNICODE_LAST;
         c = charset_next(fill->required, c + 1)) {
        charset_add(request->wished, c);
    }
    fill->required = NULL;
    return fill;
}

static void refuse_large_page(Call *call, const char *path)
{
    Run *run = call->run;
    diag_advise(
        diag_add(run->job, RULE_LIMIT_EXCEEDED, span_named(run->arena, path),
                 "the page would be larger than the limit of %" PRIu32 " MB",
                 most_page_megabytes(run)),
        "make a page for each folder, or if the computer has the memory, raise {?--max-memory}");
    call_settle(call);
}

static void save(Call *call, const char *path, const Pack *pack, const SpecimenFont *fonts)
{
    Arena *arena = call->run->arena;
    const size_t count = pack->fonts.count;
    size_t unread = 0;
    for (size_t i = 0; i < count; i++) {
        if (!fonts[i].facts.length) {
            unread++;
        }
    }
    if (call_save(call, path, specimen_page(arena, pack, fonts))) {
        text_line(&call->summary, unread ? STYLE_YELLOW : STYLE_GREEN, "%s: %zu font%s%s",
                  strcmp(path, "-") == 0 ? "standard output" : path, count, plural(count),
                  unread ? str_format(arena, ", of which %zu could not be read", unread) : "");
    }
}

/* Reads each font once, for its findings and for the page. */
static Pack gather_all(Gathering *gathering)
{
    Arena *arena = gathering->run->arena;
    const size_t count = gathering->survey.inputs.count;
    gathering->fonts = NEW_ARRAY(arena, SpecimenFont, count);
    gathering->outcomes = NEW_ARRAY(arena, Outcome, count);
    gathering->lint.fix = false;
    gathering->lint.keeps_shared = true;
    gathering->lint.on_font = gather;
    gathering->lint.context = gathering;
    const Pack pack = lint_batch(gathering->run, &gathering->survey, &gathering->lint).pack;
    for (size_t i = 0; i < pack.fonts.count; i++) {
        add_reasons(arena, &pack.fonts.items[i].findings, &gathering->outcomes[i].findings);
    }
    return pack;
}

static void run(Call *call)
{
    const Options *options = &call->options;
    lint_honour_project(call);
    Gathering gathering = {.run = call->run, .lint = lint_options_from(call->run, options)};
    const FillRequest request = fill_request_from(options);
    gathering.fill = prepare_fill(call->run, &request);
    option_required(options, OPTION_OUTPUT_FILE);
    if (!call_settle(call)) {
        return;
    }
    const char *path = option_text(options, OPTION_OUTPUT_FILE);
    gathering.survey = lint_survey(call, options, &gathering.lint);
    const Pack pack = gather_all(&gathering);
    /* Which fonts were left unpacked depends on the threads, so nothing is said of any. */
    if (page_is_too_large(&gathering)) {
        refuse_large_page(call, path);
        return;
    }
    for (size_t i = 0; i < pack.fonts.count; i++) {
        call_report(call, &gathering.outcomes[i]);
    }
    /* A mistyped name must not replace a good page with a part of it. */
    if (pack.fonts.count && call->status != STATUS_CALL_FAULT && !os_interrupted()) {
        save(call, path, &pack, gathering.fonts);
    }
}

const Command specimen_command = {
    "specimen",
    SPECIMEN,
    "INPUT... -o FILE.html",
    1,
    SIZE_MAX,
    "write one web page that shows a font or a pack",
    "Writes one HTML file that needs no network: a list of the fonts, a box to type in, each "
    "font's banks and glyphs, and what lint finds. For a game it says what uses each font. With "
    "--fill it also shows the glyphs that would be made. A font that cannot be read is listed with "
    "the "
    "reason, and makes the exit status 1.",
    "fntc specimen fonts/ -o fonts.html\n"
    "fntc specimen pack.zip --engine ikemen -o pack.html\n"
    "fntc specimen fonts/ --fill ascii,latin -o filled.html\n"
    "fntc specimen serif.ttf --size 24 -o serif.html",
    run,
};
