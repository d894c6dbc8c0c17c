#include "cli/call.h"
#include "report/specimen.h"

typedef struct {
    Run *run;
    ReadOptions read;
    Inputs inputs;
    Pack pack;
    SpecimenFont *fonts;
    Outcome *outcomes;
} Gathering;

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

static void gather(void *context, Job *job, size_t index)
{
    static const RuleSet none_ignored;
    const Gathering *gathering = context;
    const Input *input = &gathering->inputs.items[index];
    Outcome *outcome = &gathering->outcomes[index];
    Reader reader = reader_new(job, input->vfs, &gathering->read);
    const Font *font = pack_read_font(gathering->run->arena, &reader, input->path, &none_ignored,
                                      &gathering->pack.fonts.items[index]);
    run_note_reads(gathering->run, &reader);

    outcome->status = font ? STATUS_OK : STATUS_FONT_FAULT;
    outcome_take(gathering->run, outcome, job, font != NULL);
    keep_errors(&outcome->findings);
    if (outcome->status == STATUS_OK) {
        gathering->fonts[index] = specimen_font(gathering->run->arena, job, font, NULL);
    }
}

static void save(Call *call, const Gathering *gathering, size_t unread)
{
    const char *path = option_text(&call->options, OPTION_OUTPUT_FILE);
    const size_t count = gathering->inputs.count;
    const Str page = specimen_page(call->run->arena, &gathering->pack, gathering->fonts);
    if (call_save(call, path, page)) {
        text_line(&call->summary, unread ? STYLE_YELLOW : STYLE_GREEN, "%s: %zu font%s%s",
                  strcmp(path, "-") == 0 ? "standard output" : path, count, plural(count),
                  unread ? str_format(call->run->arena, ", of which %zu could not be read", unread)
                         : "");
    }
}

static void run(Call *call)
{
    Gathering gathering = {call->run, read_options(call->run, &call->options)};
    gathering.read.linting = true;
    option_required(&call->options, OPTION_OUTPUT_FILE);
    if (!call_settle(call)) {
        return;
    }
    gathering.inputs = call_discover(call, &call->options, NULL);
    const size_t count = gathering.inputs.count;
    gathering.fonts = NEW_ARRAY(call->run->arena, SpecimenFont, count);
    gathering.outcomes = NEW_ARRAY(call->run->arena, Outcome, count);
    gathering.pack =
        (Pack){call->run->arena, {NEW_ARRAY(call->run->arena, PackFont, count), count, count}};
    run_each(call->run, count, gather, &gathering);
    pack_check(&gathering.pack);
    size_t unread = 0;
    for (size_t i = 0; i < count; i++) {
        call_report(call, &gathering.outcomes[i]);
        unread += gathering.outcomes[i].status != STATUS_OK;
    }
    /* A mistyped name must not replace a good page with a part of it. */
    if (count && call->status != STATUS_CALL_FAULT && !os_interrupted()) {
        save(call, &gathering, unread);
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
    "font's banks and glyphs, and what lint finds. A font that cannot be read is listed with the "
    "reason, and makes the exit status 1.",
    "fntc specimen fonts/ -o fonts.html\n"
    "fntc specimen pack.zip --engine ikemen -o pack.html\n"
    "fntc specimen serif.ttf --size 24 -o serif.html",
    run,
};
