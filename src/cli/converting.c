#include "cli/converting.h"

#include "base/bounds.h"
#include "cli/editing.h"

static void choose_banks(const Options *options, Conversion *conversion)
{
    if (option_is(options, OPTION_BANKS, "all")) {
        conversion->banks = BANKS_ALL;
    } else if (option_given(options, OPTION_BANKS)) {
        conversion->banks = BANKS_ONE;
        conversion->bank = option_bank(options, OPTION_BANKS);
    }
}

Conversion conversion_from(Run *run, const Options *options)
{
    option_required(options, OPTION_TO);
    option_required(options, OPTION_OUTPUT_FOLDER);
    Conversion conversion = {
        .target = &targets[option_choice(options, OPTION_TO)],
        .read = read_options(run, options),
        .repack = option_given(options, OPTION_REPACK),
        .name = option_text(options, OPTION_NAME),
        .request = edit_request_from(options),
    };
    conversion.read.rasterising.default_size = 0;

    conversion.write = (WriteOptions){
        .engines = conversion.read.engines,
        .strict = conversion.read.strict,
        .allow_loss = option_given(options, OPTION_ALLOW_LOSS),
        .pages = {.max_size = (uint32_t)option_number(options, OPTION_MAX_SIZE, 1, INT16_MAX, 0),
                  .max_pages =
                      (uint32_t)option_number(options, OPTION_MAX_PAGES, 1, LIMIT_TABLES, 0),
                  .gap = (uint32_t)option_number(options, OPTION_GAP, 0, UINT8_MAX, 1),
                  .padding = (uint32_t)option_number(options, OPTION_PADDING, 0, UINT8_MAX, 0),
                  .power_of_two = option_given(options, OPTION_POW2)},
    };
    choose_banks(options, &conversion);
    return conversion;
}

static void write_depfile(const Converting *converting, const char *path, const FontResult *results,
                          size_t count, const Sources *sources)
{
    Run *run = converting->call->run;
    StringList paths = {0};
    for (size_t i = 0; i < sources->count; i++) {
        VEC_PUSH(run->arena, &paths, source_file(sources->items[i]));
    }
    const Span at = span_named(run->arena, path);
    const char *unfit = NULL;
    const char *rule = conversion_depfile(run->arena, results, count, &paths, &unfit);
    if (claim_on(run->arena, &converting->claims, path)) {
        diag_help(diag_add(run->job, RULE_OUTPUT_BLOCKED, at, "a font of this run has this name"),
                  "choose another name for the depfile");
    } else if (!rule) {
        diag_help(diag_add(run->job, RULE_OUTPUT_BLOCKED, at,
                           "make or ninja would take part of the name '%s' as syntax", unfit),
                  "rename that file, or leave out --depfile");
    } else {
        call_save(converting->call, path, str_from(rule));
    }
}

static bool may_have_drawn_outlines(const Conversion *conversion, const FontResult *results,
                                    size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!results[i].product_count || results[i].rasterised) {
            return true;
        }
    }
    return !count || conversion->recipes.items[0].has_outline_donor;
}

static void warn_of_idle_options(const Options *options, const Conversion *conversion,
                                 const FontResult *results, size_t count)
{
    if (may_have_drawn_outlines(conversion, results, count)) {
        return;
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (option_given(options, id) &&
            str_starts_with(str_from(option_specs[id].help), STR("TrueType:"))) {
            diag_add(options->job, RULE_LAYOUT, options->values[id].items[0].at,
                     "--%s had no effect: it is for TrueType fonts, and there is none",
                     option_specs[id].name)
                ->severity = SEVERITY_WARNING;
        }
    }
}

static bool is_given_anywhere(const Converting *converting, const Options *options, OptionId id)
{
    return option_given(options, id) || option_given(&converting->call->options, id);
}

void converting_run(Converting *converting, const Options *options, const Conversion *conversion,
                    Inputs inputs)
{
    Call *call = converting->call;
    Run *run = call->run;
    Output output = {.run = run,
                     .folder = option_text(options, OPTION_OUTPUT_FOLDER),
                     .force = is_given_anywhere(converting, options, OPTION_FORCE),
                     .check = is_given_anywhere(converting, options, OPTION_CHECK),
                     .ledger = converting->ledger,
                     .claims = &converting->claims};
    inputs = without_earlier_outputs(run->arena, &inputs, conversion->target, output.folder);
    if (conversion->name && inputs.count > 1) {
        diag_add(run->job, RULE_BAD_CALL, options->values[OPTION_NAME].items[0].at,
                 "one name is given for %zu fonts", inputs.count);
    }
    if (!call_settle(call)) {
        return;
    }
    const FontResult *results = convert_batch(run, &inputs, conversion, &output);
    bool all_written = inputs.count > 0;
    for (size_t i = 0; i < inputs.count; i++) {
        call_report(call, &results[i].outcome);
        if (!call->quiet) {
            conversion_print_font(&call->err, &results[i]);
        }
        all_written &= results[i].state != FONT_FAILED;
        VEC_PUSH(run->arena, &converting->results, &results[i]);
    }
    if (!call->quiet && !converting->ledger) {
        conversion_print_usage(&call->err, conversion->target, results, inputs.count);
    }
    warn_of_idle_options(options, conversion, results, inputs.count);
    if (option_given(options, OPTION_DEPFILE) && all_written && !output.check) {
        write_depfile(converting, option_text(options, OPTION_DEPFILE), results, inputs.count,
                      &conversion->reads);
    }
    call_settle(call);
}

void converting_finish(const Converting *converting, bool with_counts)
{
    Call *call = converting->call;
    if (with_counts && converting->results.count) {
        conversion_print_counts(&call->summary, &converting->results);
    }
    if (call_wants_json(call)) {
        conversion_print_json(&call->out, &converting->results, &call->own_findings);
    }
}
