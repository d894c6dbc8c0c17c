#include "pipeline/build/cache_json.h"

#include "base/bounds.h"
#include "base/relative.h"

#include <string.h>

/* Records are arrays, which keeps the file small and quick to read. */

enum { WIDEST_EXCERPT = 2000 };

static json_t *encode_text(CacheCoder *coder, const char *text)
{
    json_t *value = text ? json_string(text) : json_null();
    if (!value) {
        coder->is_sound = false;
    }
    return value ? value : json_null();
}

const char *cache_decode_text(CacheCoder *coder, const json_t *value)
{
    return json_is_string(value) ? str_copy(coder->arena, json_str(value)) : NULL;
}

static const char *decode_needed_text(CacheCoder *coder, const json_t *value)
{
    if (!json_is_string(value)) {
        coder->is_sound = false;
        return "";
    }
    return cache_decode_text(coder, value);
}

static size_t decode_number(CacheCoder *coder, const json_t *array, size_t index, size_t most)
{
    const json_int_t number = json_integer_value(json_array_get(array, index));
    if (number < 0 || (uint64_t)number > most) {
        coder->is_sound = false;
        return 0;
    }
    return (size_t)number;
}

json_t *cache_encode_path(CacheCoder *coder, const char *path)
{
    const char *relative = path_relative(coder->arena, coder->folder, path);
    if (strcmp(path_resolved(coder->arena, coder->folder, relative), path) != 0) {
        coder->is_sound = false;
    }
    return encode_text(coder, relative);
}

const char *cache_decode_path(CacheCoder *coder, const json_t *value)
{
    const char *relative = decode_needed_text(coder, value);
    /* Looking at a stranger's //server would make Windows log in there. */
    if (relative[0] && byte_in(relative[0], "/\\") && byte_in(relative[1], "/\\")) {
        coder->is_sound = false;
        return "";
    }
    return path_resolved(coder->arena, coder->folder, relative);
}

static json_t *encode_place(CacheCoder *coder, const Place *place)
{
    if (!place->file) {
        return json_null();
    }
    return json_pack("[o I I I b I o I I]", cache_encode_path(coder, place->file),
                     (json_int_t)place->line, (json_int_t)place->column,
                     (json_int_t)place->end_column, place->has_offset, (json_int_t)place->offset,
                     encode_text(coder, place->excerpt), (json_int_t)place->caret_at,
                     (json_int_t)place->caret_width);
}

static Place decode_place(CacheCoder *coder, const json_t *array)
{
    if (!json_is_array(array)) {
        return (Place){0};
    }
    Place place = {.file = cache_decode_path(coder, json_array_get(array, 0)),
                   .line = (uint32_t)decode_number(coder, array, 1, INT32_MAX),
                   .column = (uint32_t)decode_number(coder, array, 2, INT32_MAX),
                   .end_column = (uint32_t)decode_number(coder, array, 3, INT32_MAX),
                   .has_offset = json_is_true(json_array_get(array, 4)),
                   .offset = decode_number(coder, array, 5, LIMIT_FILE_BYTES),
                   .caret_at = decode_number(coder, array, 7, WIDEST_EXCERPT),
                   .caret_width = decode_number(coder, array, 8, WIDEST_EXCERPT)};
    if (place.line) {
        place.excerpt = decode_needed_text(coder, json_array_get(array, 6));
    }
    return place;
}

/* The font's options are words, but for its path and the folders that follow these two. */
static bool is_path_at(const StringList *font, size_t index)
{
    return !index || strcmp(font->items[index - 1], "--font-dir") == 0 ||
           strcmp(font->items[index - 1], "--root") == 0;
}

static json_t *encode_advice(CacheCoder *coder, const Advice *advice)
{
    json_t *array =
        json_pack("[o o]", encode_text(coder, advice->pattern), encode_text(coder, advice->value));
    for (size_t i = 0; i < advice->font.count; i++) {
        const char *word = advice->font.items[i];
        json_array_append_new(array, is_path_at(&advice->font, i) ? cache_encode_path(coder, word)
                                                                  : encode_text(coder, word));
    }
    return array;
}

static Advice decode_advice(CacheCoder *coder, const json_t *array)
{
    Advice advice = {.pattern = cache_decode_text(coder, json_array_get(array, 0)),
                     .value = cache_decode_text(coder, json_array_get(array, 1))};
    for (size_t i = 2; i < json_array_size(array); i++) {
        const json_t *word = json_array_get(array, i);
        VEC_PUSH(coder->arena, &advice.font,
                 is_path_at(&advice.font, advice.font.count) ? cache_decode_path(coder, word)
                                                             : decode_needed_text(coder, word));
    }
    return advice;
}

static json_t *encode_findings(CacheCoder *coder, const Findings *findings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        json_array_append_new(array,
                              json_pack("[s i o o o b o o o]", rules[finding->rule].name,
                                        (int)finding->severity, encode_place(coder, &finding->at),
                                        encode_text(coder, finding->message),
                                        encode_text(coder, finding->help), finding->fixable,
                                        encode_place(coder, &finding->related),
                                        encode_text(coder, finding->related_message),
                                        encode_advice(coder, &finding->advice)));
    }
    return array;
}

static RuleId decode_rule(CacheCoder *coder, const json_t *value)
{
    const RuleId rule = rule_named(json_str(value));
    if (rule == RULE_COUNT) {
        coder->is_sound = false;
        return RULE_LAYOUT;
    }
    return rule;
}

static Findings decode_findings(CacheCoder *coder, const json_t *list)
{
    Findings findings = {0};
    for (size_t i = 0; i < json_array_size(list) && coder->is_sound; i++) {
        const json_t *array = json_array_get(list, i);
        Finding finding = {.rule = decode_rule(coder, json_array_get(array, 0)),
                           .severity = (Severity)decode_number(coder, array, 1, SEVERITY_ERROR),
                           .at = decode_place(coder, json_array_get(array, 2)),
                           .message = decode_needed_text(coder, json_array_get(array, 3)),
                           .help = cache_decode_text(coder, json_array_get(array, 4)),
                           .fixable = json_is_true(json_array_get(array, 5)),
                           .related = decode_place(coder, json_array_get(array, 6)),
                           .advice = decode_advice(coder, json_array_get(array, 8))};
        if (finding.related.file) {
            finding.related_message = decode_needed_text(coder, json_array_get(array, 7));
        }
        VEC_PUSH(coder->arena, &findings, finding);
    }
    return findings;
}

static Codepoints decode_codepoints(CacheCoder *coder, const json_t *array)
{
    Codepoints list = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        VEC_PUSH(coder->arena, &list, (uint32_t)decode_number(coder, array, i, UNICODE_LAST));
    }
    return list;
}

static json_t *encode_products(CacheCoder *coder, const FontResult *result)
{
    json_t *array = json_array();
    for (size_t i = 0; i < result->product_count; i++) {
        const Product *product = &result->products[i];
        const FillReport *filled = &product->filled;
        json_array_append_new(
            array,
            json_pack("[i i i i o o o o i]", (int)product->descriptor, (int)product->glyphs,
                      (int)product->bank, (int)product->banks, encode_text(coder, product->name),
                      json_numbers(filled->shared.items, filled->shared.count),
                      json_numbers(filled->composed.items, filled->composed.count),
                      json_numbers(filled->painted.items, filled->painted.count),
                      (int)product->exact_size));
    }
    return array;
}

static void decode_products(CacheCoder *coder, const json_t *list, FontResult *result)
{
    const size_t count = json_array_size(list);
    if (!count || count > result->files.count) {
        coder->is_sound = false;
        return;
    }
    Product *products = NEW_ARRAY(coder->arena, Product, count);
    for (size_t i = 0; i < count; i++) {
        const json_t *array = json_array_get(list, i);
        products[i] =
            (Product){.descriptor = decode_number(coder, array, 0, result->files.count - 1),
                      .glyphs = decode_number(coder, array, 1, LIMIT_GLYPHS),
                      .bank = decode_number(coder, array, 2, LIMIT_BANKS),
                      .banks = decode_number(coder, array, 3, LIMIT_BANKS),
                      .exact_size = (uint32_t)decode_number(coder, array, 8, LIMIT_METRIC),
                      .name = decode_needed_text(coder, json_array_get(array, 4)),
                      .filled = {decode_codepoints(coder, json_array_get(array, 5)),
                                 decode_codepoints(coder, json_array_get(array, 6)),
                                 decode_codepoints(coder, json_array_get(array, 7))}};
    }
    result->products = products;
    result->product_count = count;
}

static json_t *encode_linted(CacheCoder *coder, const PackFont *font)
{
    if (!font->engine) {
        return json_null();
    }
    json_t *ignored = json_array();
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (font->ignored_at_name.rules[rule]) {
            json_array_append_new(ignored, json_string(rules[rule].name));
        }
    }
    return json_pack("[o I i o o o b]", encode_findings(coder, &font->findings),
                     (json_int_t)font->silenced, (int)(font->engine - engine_table),
                     encode_text(coder, font->name), encode_place(coder, &font->name_at), ignored,
                     font->may_be_unused);
}

static void decode_linted(CacheCoder *coder, const json_t *array, PackFont *font)
{
    font->findings = decode_findings(coder, json_array_get(array, 0));
    font->silenced = decode_number(coder, array, 1, INT32_MAX);
    font->engine = &engine_table[decode_number(coder, array, 2, engine_count - 1)];
    font->name = decode_needed_text(coder, json_array_get(array, 3));
    font->name_at = decode_place(coder, json_array_get(array, 4));
    font->may_be_unused = json_is_true(json_array_get(array, 6));
    const json_t *ignored = json_array_get(array, 5);
    for (size_t i = 0; i < json_array_size(ignored); i++) {
        font->ignored_at_name.rules[decode_rule(coder, json_array_get(ignored, i))] = true;
    }
}

json_t *cache_encode_result(CacheCoder *coder, const FontResult *result)
{
    return json_pack("[o i b o o]", encode_products(coder, result), (int)result->source_banks,
                     result->rasterised, encode_findings(coder, &result->outcome.findings),
                     encode_linted(coder, &result->linted));
}

void cache_decode_result(CacheCoder *coder, const json_t *value, FontResult *result)
{
    decode_products(coder, json_array_get(value, 0), result);
    result->source_banks = decode_number(coder, value, 1, LIMIT_BANKS);
    result->rasterised = json_is_true(json_array_get(value, 2));
    result->outcome.findings = decode_findings(coder, json_array_get(value, 3));
    result->linted.path = result->input;
    if (json_is_array(json_array_get(value, 4))) {
        decode_linted(coder, json_array_get(value, 4), &result->linted);
    }
}
