#include "report/specimen/gather.h"

#include <inttypes.h>
#include <stdatomic.h>

/* The fonts wait in memory until the page is written, so they get this part of the run's budget. */
enum { PAGE_PART_OF_BUDGET = 10 };

typedef struct {
    Run *run;
    const SpecimenOptions *options;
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

static void gather(void *context, const Reader *reader, size_t index, const Font *font)
{
    Gathering *gathering = context;
    Job *job = reader->job;
    Outcome *outcome = &gathering->outcomes[index];
    SpecimenFont *part = &gathering->fonts[index];
    if (!font) {
        outcome->status = STATUS_FONT_FAULT;
    } else if (job_settle(job, true) == STATUS_OK && !page_is_too_large(gathering)) {
        *part = specimen_font(gathering->run->arena, reader, font, gathering->options);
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

const FillOptions *specimen_fill(Run *run, const FillRequest *request)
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

Specimen specimen_gather(Run *run, const Survey *survey, const LintOptions *lint,
                         const SpecimenOptions *options, const char *path)
{
    Gathering gathering = {.run = run,
                           .options = options,
                           .fonts = NEW_ARRAY(run->arena, SpecimenFont, survey->inputs.count),
                           .outcomes = NEW_ARRAY(run->arena, Outcome, survey->inputs.count)};
    LintOptions linting = *lint;
    linting.fix = false;
    linting.keeps_shared = true;
    linting.on_font = gather;
    linting.context = &gathering;
    const Pack pack = lint_batch(run, survey, &linting).pack;
    /* Which fonts were left unpacked depends on the threads, so nothing is said of any. */
    if (page_is_too_large(&gathering)) {
        diag_advise(diag_add(run->job, RULE_LIMIT_EXCEEDED, span_named(run->arena, path),
                             "the page would be larger than the limit of %" PRIu32 " MB",
                             most_page_megabytes(run)),
                    "make a page for each folder, or if the computer has the memory, raise "
                    "{?--max-memory}");
        return (Specimen){0};
    }
    for (size_t i = 0; i < pack.fonts.count; i++) {
        add_reasons(run->arena, &pack.fonts.items[i].findings, &gathering.outcomes[i].findings);
    }
    return (Specimen){pack, gathering.fonts, gathering.outcomes};
}
