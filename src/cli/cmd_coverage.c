#include "cli/call.h"
#include "report/coverage.h"

static void run(Call *call)
{
    const Options *options = &call->options;
    const CoverageOptions measuring = {
        read_options(call->run, options), option_given(options, OPTION_ALLOW_LOSS),
        option_bank(options, OPTION_BANK), option_text(options, OPTION_FALLBACK)};
    option_required(options, OPTION_TEXT);
    if (!call_settle(call)) {
        return;
    }
    const StringList texts = option_list(options, OPTION_TEXT);
    const Translations translations = load_translations(call->run, &texts, NULL);
    const Inputs inputs = call_discover(call, options, NULL);
    Coverage coverage;
    if (!coverage_measure(call->run, &inputs, &translations, &measuring, &coverage)) {
        return;
    }
    for (size_t i = 0; i < coverage.font_count; i++) {
        call_report(call, &coverage.fonts[i].outcome);
    }
    (call_wants_json(call) ? coverage_print_json : coverage_print)(&call->out, &coverage);
    if (option_given(options, OPTION_MISSING_TO) && translations.count && inputs.count) {
        call_save(call, option_text(options, OPTION_MISSING_TO),
                  coverage_missing_text(call->run->arena, &coverage));
    }
    call_fail(call, coverage_passes(&coverage) ? STATUS_OK : STATUS_FONT_FAULT);
}

const Command coverage_command = {
    "coverage",
    COVERAGE,
    "INPUT... --text PATH",
    1,
    SIZE_MAX,
    "list the characters of a translation that a font lacks",
    "For each font and text, lists every character that the font cannot draw, how often it occurs "
    "and where first. The exit status is 1 if one is missing or a text is untranslated.",
    "fntc coverage fonts/ --text languages/\n"
    "fntc coverage big.def --text de.po --missing-to missing.txt\n"
    "fntc coverage font1.font.ini --text ja.json --fallback Noto.ttf",
    run,
};
