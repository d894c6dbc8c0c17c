#include "cli/converting.h"

#include "base/bounds.h"
#include "base/hint.h"
#include "cli/options/editing.h"
#include "cli/options/fallback.h"
#include "pipeline/convert/stems.h"
#include "pipeline/output/side_output.h"
#include "pipeline/output/stale.h"
#include "pipeline/output/unsearched.h"

static void choose_banks(const Options *options, Conversion *conversion)
{
    if (option_is(options, OPTION_BANKS, "all")) {
        conversion->banks = BANKS_ALL;
    } else if (option_given(options, OPTION_BANKS)) {
        conversion->banks = BANKS_ONE;
        conversion->bank = option_bank(options, OPTION_BANKS);
    }
}

/* `slots->count`, with a message, if there is no such slot. */
static uint32_t slot_named(const Options *options, const Slots *slots, const OptionValue *value)
{
    Str digits = str_from(value->text);
    uint32_t number = 0;
    if (str_take_digits(&digits, 10, &number) && !digits.length && number < slots->count) {
        return number;
    }
    Buf words = {.arena = options->job->arena};
    Hint hint = {.typed = str_from(value->text)};
    for (uint32_t slot = 0; slot < slots->count; slot++) {
        const char *word = slots->word(slot);
        if (word && str_is_nocase(hint.typed, word)) {
            return slot;
        }
        if (word) {
            buf_printf(&words, "%s, ", word);
            hint_offer(&hint, word);
        }
    }
    diag_suggest(diag_add(options->job, RULE_BAD_CALL, value->at,
                          "there is no slot '%s': there are %sand the numbers 0 to %u", value->text,
                          buf_cstr(&words), slots->count - 1),
                 hint.best);
    return slots->count;
}

static void choose_slots(const Options *options, Conversion *conversion)
{
    const Slots *slots = conversion->target->slots;
    Table seen = {.arena = options->job->arena};
    for (size_t i = 0; i < options->values[OPTION_SLOT].count; i++) {
        const OptionValue *value = &options->values[OPTION_SLOT].items[i];
        if (!slots) {
            diag_advise(diag_add(options->job, RULE_BAD_CALL, value->at, "%s has no slots",
                                 conversion->target->name),
                        "{!--slot} is for {--to pge}");
            return;
        }
        const uint32_t slot = slot_named(options, slots, value);
        if (slot < slots->count && table_add(&seen, KEY_OF(slot), i) == i) {
            VEC_PUSH(options->job->arena, &conversion->slots, slot);
        }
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
        .moves_right = option_given(options, OPTION_MOVE_RIGHT),
        .pages = {.max_size = (uint32_t)option_number(options, OPTION_MAX_SIZE, 1, INT16_MAX, 0),
                  .max_pages =
                      (uint32_t)option_number(options, OPTION_MAX_PAGES, 1, LIMIT_TABLES, 0),
                  .gap = (uint32_t)option_number(options, OPTION_GAP, 0, UINT8_MAX, 1),
                  .padding = (uint32_t)option_number(options, OPTION_PADDING, 0, UINT8_MAX, 0),
                  .power_of_two = option_given(options, OPTION_POW2)},
    };
    conversion.write.fallback = fallback_options(options, conversion.target);
    choose_banks(options, &conversion);
    choose_slots(options, &conversion);
    return conversion;
}

static void write_depfile(Call *call, const Options *options, const Batch *batch)
{
    Run *run = call->run;
    const char *path = option_text(options, OPTION_DEPFILE);
    const Sources *sources = &batch->conversion->reads;
    StringList paths = {0};
    for (size_t i = 0; i < sources->count; i++) {
        VEC_PUSH(run->arena, &paths, source_file(sources->items[i]));
    }
    const Str rule =
        str_from(conversion_depfile(run->arena, batch->results, batch->inputs.count, &paths));
    if (claim_on(run, run->arena, path)) {
        diag_help(diag_add(run->job, RULE_OUTPUT_BLOCKED, span_named(run->arena, path),
                           "a font of this run has this name"),
                  "choose another name for the depfile");
    } else if (batch->building) {
        save_side_output(run, path, rule, NAMED_BY_PROJECT);
    } else {
        call_save(call, path, rule);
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
        if (option_given(options, id) && option_specs[id].is_for_truetype) {
            diag_add(options->job, RULE_LAYOUT, options->values[id].items[0].at,
                     "--%s had no effect: it is for TrueType fonts, and there is none",
                     option_specs[id].name)
                ->severity = SEVERITY_WARNING;
        }
    }
}

void converting_report(Call *call, const Options *options, const Batch *batch, FontResults *results)
{
    const size_t count = batch->inputs.count;
    const Target *target = batch->conversion->target;
    bool all_written = count > 0;
    for (size_t i = 0; i < count; i++) {
        const FontResult *result = &batch->results[i];
        call_report(call, &result->outcome);
        if (!call->quiet) {
            conversion_print_font(&call->err, target, result);
        }
        if (result->state == FONT_FAILED) {
            all_written = false;
        }
        VEC_PUSH(call->run->arena, results, result);
    }
    if (!call->quiet && !batch->building && !batch->conversion->slots.count) {
        conversion_print_usage(&call->err, target, batch->results, count);
    }
    warn_of_idle_options(options, batch->conversion, batch->results, count);
    if (option_given(options, OPTION_DEPFILE) && all_written && !batch->output->check) {
        write_depfile(call, options, batch);
    }
    call_settle(call);
}

void converting_finish(Call *call, const ConversionReport *report, bool with_counts)
{
    ConversionReport whole = *report;
    whole.passed_over = search_passed_over(call->run->arena, &call->record);
    whole.others = call->own_findings;
    if (with_counts && whole.results.count) {
        conversion_print_counts(&call->summary, &whole);
    }
    if (call_wants_json(call)) {
        conversion_print_json(&call->out, &whole);
    }
}

void converting_run(Call *call, Conversion *conversion, const Inputs *inputs)
{
    Run *run = call->run;
    const Options *options = &call->options;
    const char *folder = option_text(options, OPTION_OUTPUT_FOLDER);
    Output output = {
        .run = run, .staging = {.folder = folder}, .check = option_given(options, OPTION_CHECK)};
    Batch batch = {.conversion = conversion,
                   .inputs = without_earlier_outputs(run, inputs, conversion->target, folder),
                   .output = &output,
                   .force = option_given(options, OPTION_FORCE)};
    ConversionReport report = {.survey = conversion->sheet ? conversion->sheet->survey : NULL};
    const bool is_ready =
        batch_suits_options(run, &batch, (Span){0}) && conversion_prepare(run, conversion);
    if (call_settle(call) && is_ready) {
        batch_stage(run, &batch);
        batch_commit(run, &batch);
        output_close(&output);
        stale_report(run, &batch);
        unsearched_report(run, &call->record, NULL);
        converting_report(call, options, &batch, &report.results);
    }
    converting_finish(call, &report, inputs->count != 1 || !inputs->items[0].was_named);
}
