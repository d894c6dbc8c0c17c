#include "report/conversion.h"

#include "report/sheet.h"

static const char *const state_names[FONT_STATE_COUNT] = {[FONT_FAILED] = "failed",
                                                          [FONT_CONVERTED] = "converted",
                                                          [FONT_UNCHANGED] = "unchanged",
                                                          [FONT_STALE] = "stale"};

static bool changes_glyphs(const Finding *finding)
{
    return rules[finding->rule].impact == IMPACT_LOSS;
}

static const char *banks_of(Arena *arena, const FontResult *result, const Product *product)
{
    if (result->source_banks == 1) {
        return "";
    }
    if (product->banks == 1) {
        return str_format(arena, ", bank %zu of %zu", product->bank, result->source_banks);
    }
    return product->banks == result->source_banks
               ? str_format(arena, ", %zu banks", product->banks)
               : str_format(arena, ", %zu of %zu banks", product->banks, result->source_banks);
}

static const char *made_of(Arena *arena, const FillReport *filled)
{
    const size_t made = filled->shared.count + filled->composed.count + filled->painted.count;
    return made ? str_format(arena, " (%zu made: %zu shared, %zu composed, %zu painted)", made,
                             filled->shared.count, filled->composed.count, filled->painted.count)
                : "";
}

static bool is_in_place(const FontResult *result)
{
    return result->state == FONT_CONVERTED || result->state == FONT_UNCHANGED;
}

static void print_binding(Text *out, const Slots *slots, const char *path, const Binding *binding)
{
    Arena *arena = out->buf.arena;
    const char *word = slots->word(binding->slot);
    text_add(out, STYLE_PLAIN, "%s: slot %u%s ", path, binding->slot,
             word ? str_format(arena, " (%s)", word) : "");
    if (!binding->before) {
        text_line(out, STYLE_PLAIN, "is now \"%s\"; this file bound nothing there before",
                  binding->name);
    } else if (strcmp(binding->before, binding->name) == 0) {
        text_line(out, STYLE_PLAIN, "is \"%s\", as before", binding->name);
    } else {
        text_line(out, STYLE_PLAIN, "is now \"%s\"; it was \"%s\"", binding->name, binding->before);
    }
}

void conversion_print_font(Text *out, const Target *target, const FontResult *result)
{
    bool lossy = false;
    for (size_t i = 0; i < result->outcome.findings.count; i++) {
        if (changes_glyphs(&result->outcome.findings.items[i])) {
            lossy = true;
        }
    }
    for (size_t i = 0; i < result->product_count && is_in_place(result); i++) {
        const Product *product = &result->products[i];
        text_add(out, STYLE_PLAIN, "%s -> %s: %zu glyph%s%s%s, ", result->input,
                 result->files.items[product->descriptor].path, product->glyphs,
                 plural(product->glyphs), made_of(out->buf.arena, &product->filled),
                 banks_of(out->buf.arena, result, product));
        if (product->exact_size) {
            text_add(out, STYLE_PLAIN, "exact at size %u px, ", product->exact_size);
        }
        text_add(out, lossy ? STYLE_YELLOW : STYLE_GREEN, "%s",
                 lossy ? "verified but for the losses above" : "verified");
        text_line(out, STYLE_PLAIN, "%s", result->state == FONT_UNCHANGED ? ", unchanged" : "");
    }
    for (size_t i = 0; i < result->bindings.count && is_in_place(result); i++) {
        print_binding(out, target->slots, result->files.items[result->files.count - 1].path,
                      &result->bindings.items[i]);
    }
}

void conversion_print_usage(Text *out, const Target *target, const FontResult *results,
                            size_t count)
{
    size_t written = 0;
    const char *usage = NULL;
    for (size_t i = 0; i < count; i++) {
        for (size_t p = 0; results[i].state == FONT_CONVERTED && p < results[i].product_count;
             p++) {
            const char *own = results[i].products[p].usage;
            usage = own && (!written || own == usage) ? own : target->usage;
            written++;
        }
    }
    if (written) {
        const bool show_name = count == 1 && written == 1 && target->usage_names_font;
        text_add(out, STYLE_CYAN, "To use %s: ", written == 1 ? "it" : "them");
        text_line(out, STYLE_PLAIN, "%s%s", usage,
                  show_name ? str_format(out->buf.arena, ". Its name is \"%s\"",
                                         results[0].products[0].name)
                            : "");
    }
}

static void count_states(const FontResults *results, size_t counts[FONT_STATE_COUNT])
{
    for (size_t i = 0; i < results->count; i++) {
        counts[results->items[i]->state]++;
    }
}

void conversion_print_counts(Text *out, const ConversionReport *report)
{
    size_t counts[FONT_STATE_COUNT] = {0};
    count_states(&report->results, counts);
    for (size_t i = 0; i < report->leftovers.count; i++) {
        text_line(out, STYLE_YELLOW,
                  "%s: no job makes this any more; delete it if the game does not need it",
                  report->leftovers.items[i]);
    }
    text_add(out, STYLE_BOLD, "%zu converted, %zu unchanged, ", counts[FONT_CONVERTED],
             counts[FONT_UNCHANGED]);
    if (counts[FONT_STALE]) {
        text_add(out, STYLE_RED, "%zu stale, ", counts[FONT_STALE]);
    }
    text_add(out, counts[FONT_FAILED] ? STYLE_RED : STYLE_BOLD, "%zu failed", counts[FONT_FAILED]);
    if (report->passed_over.count) {
        text_add(out, STYLE_PLAIN, ", %zu file%s passed over", report->passed_over.count,
                 plural(report->passed_over.count));
    }
    text_end_line(out);
}

static json_t *filled_json(const FillReport *filled)
{
    return json_pack("{so so so}", "shared",
                     json_numbers(filled->shared.items, filled->shared.count), "composed",
                     json_numbers(filled->composed.items, filled->composed.count), "painted",
                     json_numbers(filled->painted.items, filled->painted.count));
}

static json_t *slots_json(Arena *arena, const FontResult *result)
{
    json_t *array = json_array();
    for (size_t i = 0; i < result->bindings.count && result->state != FONT_FAILED; i++) {
        const Binding *binding = &result->bindings.items[i];
        json_array_append_new(array, json_pack("{si so so}", "slot", (int)binding->slot, "name",
                                               json_text(arena, binding->name), "before",
                                               json_text(arena, binding->before)));
    }
    return array;
}

static json_t *font_json(Arena *arena, const FontResult *result)
{
    json_t *files = json_array();
    json_t *outputs = json_array();
    json_t *losses = json_array();
    for (size_t i = 0; i < result->files.count && result->state != FONT_FAILED; i++) {
        json_array_append_new(files, json_text(arena, result->files.items[i].path));
    }
    for (size_t i = 0; i < result->product_count && result->state != FONT_FAILED; i++) {
        const Product *product = &result->products[i];
        json_t *output = json_pack("{so so si si si so}", "path",
                                   json_text(arena, result->files.items[product->descriptor].path),
                                   "name", json_text(arena, product->name), "glyphs",
                                   (int)product->glyphs, "bank", (int)product->bank, "banks",
                                   (int)product->banks, "filled", filled_json(&product->filled));
        const Codepoints *doubtful = &product->filled.doubtful;
        if (doubtful->count) {
            json_object_set_new(output, "doubtful", json_numbers(doubtful->items, doubtful->count));
        }
        if (product->exact_size) {
            json_object_set_new(output, "exact_size", json_integer(product->exact_size));
        }
        json_array_append_new(outputs, output);
    }
    for (size_t i = 0; i < result->outcome.findings.count; i++) {
        const Finding *finding = &result->outcome.findings.items[i];
        if (changes_glyphs(finding) || finding->rule == RULE_NOT_KEPT) {
            json_array_append_new(losses, finding_json(arena, finding));
        }
    }
    return json_pack("{so ss so so so so so}", "path", json_text(arena, result->input), "status",
                     state_names[result->state], "outputs", outputs, "files", files, "losses",
                     losses, "slots", slots_json(arena, result), "diagnostics",
                     findings_as_json(arena, &result->outcome.findings));
}

void conversion_print_json(Text *out, const ConversionReport *report)
{
    const FontResults *results = &report->results;
    json_t *diagnostics = findings_as_json(out->buf.arena, &report->others);
    json_t *fonts = json_array();
    for (size_t i = 0; i < results->count; i++) {
        json_array_append_new(fonts, font_json(out->buf.arena, results->items[i]));
    }
    size_t counts[FONT_STATE_COUNT] = {0};
    count_states(results, counts);
    json_t *summary = json_object();
    for (FontState state = 0; state < FONT_STATE_COUNT; state++) {
        json_object_set_new(summary, state_names[state], json_integer((json_int_t)counts[state]));
    }
    json_t *whole =
        json_pack("{so so so so so}", "fonts", fonts, "diagnostics", diagnostics, "passed_over",
                  json_texts(out->buf.arena, &report->passed_over), "leftovers",
                  json_texts(out->buf.arena, &report->leftovers), "summary", summary);
    if (report->survey && report->survey->width) {
        json_object_set_new(whole, "sheet", sheet_survey_json(out->buf.arena, report->survey));
    }
    print_json(out, whole);
}
