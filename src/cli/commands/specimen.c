#include "cli/linting.h"
#include "cli/options/editing.h"
#include "cli/options/restyling.h"
#include "report/specimen/gather.h"
#include "report/specimen/unpack.h"

static void save(Call *call, const char *path, const Specimen *specimen)
{
    Arena *arena = call->run->arena;
    const size_t count = specimen->pack.fonts.count;
    size_t unread = 0;
    for (size_t i = 0; i < count; i++) {
        if (!specimen->fonts[i].facts.length) {
            unread++;
        }
    }
    const Str bytes = call_wants_json(call) ? specimen_json(arena, specimen, &call->own_findings)
                                            : specimen_page(arena, specimen);
    if (call_save(call, path, bytes) && count) {
        text_line(&call->summary, unread ? STYLE_YELLOW : STYLE_GREEN, "%s: %zu font%s%s",
                  strcmp(path, "-") == 0 ? "standard output" : path, count, plural(count),
                  unread ? str_format(arena, ", of which %zu could not be read", unread) : "");
    }
}

/* A game may be larger than the memory, so nothing waits for the end of the run. */
static bool print_file(void *context, Str bytes)
{
    const Call *call = context;
    const OsError error = os_print(stdout, bytes);
    if (error) {
        diag_add(call->run->job, RULE_BAD_CALL, (Span){0}, "cannot write the output: %s",
                 os_error_text(call->run->arena, error));
    }
    return !error;
}

static void unpack(Call *call, const char *path)
{
    const Str list = specimen_unpack(call->run, &call->options.operands, print_file, call);
    if (call_settle(call) && !os_interrupted()) {
        call_save(call, path, list);
    }
}

static void run(Call *call)
{
    const Options *options = &call->options;
    lint_honour_project(call);
    LintOptions lint = lint_options_from(call->run, options);
    const FillRequest request = fill_request_from(options);
    const FillOptions *fill = specimen_fill(call->run, &request);
    Edits edits = restyling_from(options);
    edits_take_effects(&edits, &lint.read);
    const char *path = option_required(options, OPTION_OUTPUT_FILE);
    if (!call_settle(call)) {
        return;
    }
    if (option_given(options, OPTION_UNPACK)) {
        unpack(call, path);
        return;
    }
    const Survey survey = lint_survey(call, options, &lint);
    /* A front end lists a pack at once, and asks for each font's glyphs when it shows them. */
    const SpecimenOptions shown = {.fill = fill,
                                   .restyling = &edits,
                                   .without_glyphs =
                                       call_wants_json(call) && survey.inputs.count > 1,
                                   .inks_distances = call_wants_json(call)};
    const Specimen specimen = specimen_gather(call->run, &survey, &lint, &shown, path);
    for (size_t i = 0; i < specimen.pack.fonts.count; i++) {
        call_report(call, &specimen.outcomes[i]);
    }
    /* A mistyped name must not replace a good page with a part of it. */
    const bool is_whole = specimen.pack.fonts.count && call->status != STATUS_CALL_FAULT;
    const bool is_for_front_end = call_wants_json(call) && strcmp(path, "-") == 0 && specimen.fonts;
    if ((is_whole || is_for_front_end) && !os_interrupted()) {
        save(call, path, &specimen);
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
