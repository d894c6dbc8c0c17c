#include "cli/converting.h"

#include "base/bounds.h"

static void choose_banks(const Options *options, Conversion *conversion)
{
    if (option_is(options, OPTION_BANKS, "all")) {
        conversion->banks = BANKS_ALL;
    } else if (option_given(options, OPTION_BANKS)) {
        conversion->banks = BANKS_ONE;
        conversion->bank = (size_t)option_number(options, OPTION_BANKS, 0, LIMIT_BANKS - 1, 0);
    }
}

static CharSet *chars_from_specs(Run *run, const Options *options)
{
    if (!option_given(options, OPTION_CHARS) && !option_given(options, OPTION_CHARS_FROM)) {
        return NULL;
    }
    CharSet *chars = NEW(run->arena, CharSet);
    for (size_t i = 0; i < options->values[OPTION_CHARS].count; i++) {
        const OptionValue *spec = &options->values[OPTION_CHARS].items[i];
        Str wrong;
        if (!charset_add_spec(chars, str_from(spec->text), &wrong)) {
            diag_help(diag_add(run->job, RULE_BAD_CALL, spec->at,
                               "'%.*s' is no character code or range", STR_ARG(wrong)),
                      "write codes like 32-126,0xA0-0xFF,U+20AC; --chars-from takes the characters "
                      "themselves from a file");
        }
    }
    return chars;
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
        .chars = chars_from_specs(run, options),
        .scale = (uint32_t)option_number(options, OPTION_SCALE, 1, 64, 1),
    };
    conversion.read.truetype.default_size = 0;
    conversion.read.truetype.wanted = conversion.chars;
    conversion.write = (WriteOptions){
        .engines = conversion.read.engines,
        .strict = conversion.read.strict,
        .allow_loss = option_given(options, OPTION_ALLOW_LOSS),
        .pages = {.max_size = (uint32_t)option_number(options, OPTION_MAX_SIZE, 1, INT16_MAX, 0),
                  .max_pages =
                      (uint32_t)option_number(options, OPTION_MAX_PAGES, 1, LIMIT_TABLES, 0),
                  .gap = (uint32_t)option_number(options, OPTION_GAP, 0, UINT8_MAX, 1),
                  .power_of_two = option_given(options, OPTION_POW2)},
    };
    choose_banks(options, &conversion);
    return conversion;
}

/* Reads the files that options name: texts first, because they say what to take from the fonts. */
static void load_helpers(Run *run, const Options *options, Conversion *conversion,
                         StringList *reads)
{
    const StringList texts = option_list(options, OPTION_CHARS_FROM);
    const Translations translations = load_translations(run, &texts, reads);
    Table seen = {.arena = run->arena};
    for (size_t t = 0; t < translations.count; t++) {
        for (size_t i = 0; i < translations.items[t]->uses.count; i++) {
            const uint32_t codepoint = translations.items[t]->uses.items[i].codepoint;
            charset_add(conversion->chars, codepoint);
            if (table_set(&seen, KEY_OF(codepoint), 0) == TABLE_NONE) {
                VEC_PUSH(run->arena, &conversion->expected_chars, codepoint);
            }
        }
    }
    const StringList donors = option_list(options, OPTION_MERGE);
    for (size_t i = 0; i < donors.count; i++) {
        const Font *donor = load_named_font(run, donors.items[i], NULL, &conversion->read,
                                            conversion->write.allow_loss, reads);
        VEC_PUSH(run->arena, &conversion->donors, donor);
    }
}

static void write_depfile(Call *call, const char *path, const FontResult *results, size_t count,
                          const StringList *reads)
{
    const char *unfit = NULL;
    const char *rule = conversion_depfile(call->run->arena, results, count, reads, &unfit);
    if (rule) {
        call_save(call, path, str_from(rule));
    } else {
        diag_help(diag_add(call->run->job, RULE_OUTPUT_BLOCKED,
                           span_file(source_named(call->run->arena, path)),
                           "make or ninja would take part of the name '%s' as syntax", unfit),
                  "rename that file, or leave out --depfile");
    }
}

void converting_run(Converting *converting, const Options *options, Conversion conversion,
                    const Inputs *inputs)
{
    Call *call = converting->call;
    Run *run = call->run;
    StringList reads = {0};
    if (conversion.name && inputs->count > 1) {
        diag_add(run->job, RULE_BAD_CALL, options->values[OPTION_NAME].items[0].at,
                 "one name is given for %zu fonts", inputs->count);
    }
    load_helpers(run, options, &conversion, &reads);
    if (!call_settle(call)) {
        return;
    }
    Output output = {
        .run = run,
        .folder = option_text(options, OPTION_OUTPUT_FOLDER),
        .force = option_given(options, OPTION_FORCE) || option_given(&call->options, OPTION_FORCE),
        .check = option_given(options, OPTION_CHECK) || option_given(&call->options, OPTION_CHECK),
        .ledger = converting->ledger,
        .claims = &converting->claims};
    const FontResult *results = convert_batch(run, inputs, &conversion, &output);
    bool all_written = inputs->count > 0;
    for (size_t i = 0; i < inputs->count; i++) {
        call_report(call, &results[i].outcome);
        if (!call->quiet) {
            conversion_print_font(&call->err, &results[i]);
        }
        all_written &= results[i].state != FONT_FAILED;
        VEC_PUSH(run->arena, &converting->results, &results[i]);
    }
    if (!call->quiet && !converting->ledger) {
        conversion_print_usage(&call->err, conversion.target, results, inputs->count);
    }
    if (option_given(options, OPTION_DEPFILE) && all_written && !output.check) {
        write_depfile(call, option_text(options, OPTION_DEPFILE), results, inputs->count, &reads);
    }
}

void converting_finish(const Converting *converting, bool with_counts)
{
    Call *call = converting->call;
    if (with_counts && converting->results.count) {
        conversion_print_counts(&call->summary, &converting->results);
    }
    if (call_wants_json(call)) {
        conversion_print_json(&call->out, &converting->results);
    }
}
