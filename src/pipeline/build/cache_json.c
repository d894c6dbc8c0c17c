#include "pipeline/build/cache_json.h"

#include "base/bounds.h"
#include "base/relative.h"

#include <string.h>

/* Records are arrays, which keeps the file small and quick to read. */

enum { WIDEST_EXCERPT = 2000 };

static void require(const CacheRecord *record, bool holds)
{
    record->coder->is_sound = record->coder->is_sound && holds;
}

/* Takes over `value`, and adds it or returns the next item in its place. So whatever is written is
 * also checked as if it had been read. */
static json_t *code(CacheRecord *record, json_t *value)
{
    if (record->coder->is_reading) {
        json_decref(value);
    } else {
        require(record, json_array_append_new(record->array, value) == 0);
    }
    return json_array_get(record->array, record->next++);
}

/* Its `array` is NULL if it is not there. */
static CacheRecord code_record(CacheRecord *outer, bool is_there)
{
    json_t *value = code(outer, is_there && !outer->coder->is_reading ? json_array() : json_null());
    return (CacheRecord){.coder = outer->coder, .array = json_is_array(value) ? value : NULL};
}

/* Whether a list goes on, of which `given` items are to be written. */
static bool has_more(const CacheRecord *list, size_t given)
{
    return list->coder->is_sound && list->next < MAX(given, json_array_size(list->array));
}

static bool code_flag(CacheRecord *record, bool flag)
{
    const json_t *value = code(record, json_boolean(flag));
    return json_is_true(value);
}

static uint32_t code_number(CacheRecord *record, size_t given, uint32_t most)
{
    const json_int_t number = json_integer_value(code(record, json_integer((json_int_t)given)));
    require(record, number >= 0 && number <= most);
    return record->coder->is_sound ? (uint32_t)number : 0;
}

static const char *code_text_or_null(CacheRecord *record, const char *text)
{
    const json_t *value = code(record, text ? json_string(text) : json_null());
    return json_is_string(value) ? str_copy(record->coder->arena, json_str(value)) : NULL;
}

static const char *code_text(CacheRecord *record, const char *given)
{
    const char *text = code_text_or_null(record, given);
    require(record, text != NULL);
    return text ? text : "";
}

static const char *code_path(CacheRecord *record, const char *given)
{
    const CacheCoder *coder = record->coder;
    const char *relative =
        code_text(record, given ? path_relative(coder->arena, coder->folder, given) : NULL);
    const char *path = path_resolved(coder->arena, coder->folder, relative);
    /* Looking at a stranger's //server would make Windows log in there. */
    require(record, strspn(relative, "/\\") < 2 && (!given || strcmp(path, given) == 0));
    return coder->is_sound ? path : "";
}

static RuleId code_rule(CacheRecord *record, RuleId given)
{
    const RuleId rule = rule_named(str_from(code_text(record, rules[given].name)));
    require(record, rule < RULE_COUNT);
    return rule < RULE_COUNT ? rule : given;
}

static Codepoints code_codepoints(CacheRecord *outer, Codepoints given)
{
    Codepoints all = {0};
    for (CacheRecord list = code_record(outer, true); has_more(&list, given.count);) {
        const uint32_t codepoint =
            code_number(&list, given.count ? given.items[list.next] : 0, UNICODE_LAST);
        VEC_PUSH(outer->coder->arena, &all, codepoint);
    }
    return all;
}

static void code_place(CacheRecord *outer, Place *place)
{
    CacheRecord record = code_record(outer, place->file != NULL);
    if (!record.array) {
        return;
    }
    place->file = code_path(&record, place->file);
    place->line = code_number(&record, place->line, INT32_MAX);
    place->column = code_number(&record, place->column, INT32_MAX);
    place->end_column = code_number(&record, place->end_column, INT32_MAX);
    place->has_offset = code_flag(&record, place->has_offset);
    place->offset = code_number(&record, place->offset, LIMIT_FILE_BYTES);
    place->excerpt = code_text_or_null(&record, place->excerpt);
    place->caret_at = code_number(&record, place->caret_at, WIDEST_EXCERPT);
    place->caret_width = code_number(&record, place->caret_width, WIDEST_EXCERPT);
    require(&record, place->excerpt || !place->line);
}

static void code_advice(CacheRecord *outer, Advice *advice)
{
    CacheRecord record = code_record(outer, true);
    advice->pattern = code_text_or_null(&record, advice->pattern);
    advice->value = code_text_or_null(&record, advice->value);
    const StringList given = advice->font;
    const size_t end = record.next + given.count;
    advice->font = (StringList){0};
    /* The font's options are words, but for its path and the folders that follow these two. */
    for (bool is_path = true; has_more(&record, end);) {
        const char *word = given.count ? given.items[advice->font.count] : NULL;
        word = is_path ? code_path(&record, word) : code_text(&record, word);
        VEC_PUSH(outer->coder->arena, &advice->font, word);
        is_path = strcmp(word, "--font-dir") == 0 || strcmp(word, "--root") == 0;
    }
}

static Findings code_findings(CacheRecord *outer, Findings given)
{
    Findings all = {0};
    for (CacheRecord list = code_record(outer, true); has_more(&list, given.count);) {
        Finding finding = given.count ? given.items[list.next] : (Finding){0};
        CacheRecord record = code_record(&list, true);
        finding.rule = code_rule(&record, finding.rule);
        finding.severity = (Severity)code_number(&record, finding.severity, SEVERITY_ERROR);
        code_place(&record, &finding.at);
        finding.message = code_text(&record, finding.message);
        finding.help = code_text_or_null(&record, finding.help);
        finding.fixable = code_flag(&record, finding.fixable);
        code_place(&record, &finding.related);
        finding.related_message = code_text_or_null(&record, finding.related_message);
        require(&record, finding.related_message || !finding.related.file);
        code_advice(&record, &finding.advice);
        VEC_PUSH(outer->coder->arena, &all, finding);
    }
    return all;
}

static void code_products(CacheRecord *outer, FontResult *result)
{
    VEC(Product) all = {0};
    for (CacheRecord list = code_record(outer, true); has_more(&list, result->product_count);) {
        Product product = result->product_count ? result->products[list.next] : (Product){0};
        CacheRecord record = code_record(&list, true);
        product.descriptor = code_number(&record, product.descriptor, INT32_MAX);
        require(&record, MAX(product.descriptor, all.count) < result->files.count);
        product.glyphs = code_number(&record, product.glyphs, LIMIT_GLYPHS);
        product.bank = code_number(&record, product.bank, LIMIT_BANKS);
        product.banks = code_number(&record, product.banks, LIMIT_BANKS);
        product.name = code_text(&record, product.name);
        product.filled.shared = code_codepoints(&record, product.filled.shared);
        product.filled.composed = code_codepoints(&record, product.filled.composed);
        product.filled.painted = code_codepoints(&record, product.filled.painted);
        product.exact_size = code_number(&record, product.exact_size, LIMIT_METRIC);
        VEC_PUSH(outer->coder->arena, &all, product);
    }
    require(outer, all.count > 0);
    result->products = all.items;
    result->product_count = all.count;
}

static void code_rules(CacheRecord *outer, RuleSet *set)
{
    CacheRecord list = code_record(outer, true);
    const RuleSet given = *set;
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (given.rules[rule] || has_more(&list, 0)) {
            set->rules[code_rule(&list, rule)] = true;
        }
    }
}

static void code_linted(CacheRecord *outer, PackFont *font)
{
    CacheRecord record = code_record(outer, font->engine != NULL);
    if (!record.array) {
        return;
    }
    font->findings = code_findings(&record, font->findings);
    font->silenced = code_number(&record, font->silenced, INT32_MAX);
    const size_t engine = font->engine ? (size_t)(font->engine - engine_table) : 0;
    font->engine = &engine_table[code_number(&record, engine, (uint32_t)engine_count - 1)];
    font->name = code_text(&record, font->name);
    code_place(&record, &font->name_at);
    code_rules(&record, &font->ignored_at_name);
    font->may_be_unused = code_flag(&record, font->may_be_unused);
}

void cache_code_result(CacheRecord *entry, FontResult *result)
{
    CacheRecord record = code_record(entry, true);
    code_products(&record, result);
    result->source_banks = code_number(&record, result->source_banks, LIMIT_BANKS);
    result->rasterised = code_flag(&record, result->rasterised);
    result->outcome.findings = code_findings(&record, result->outcome.findings);
    result->linted.path = result->input;
    code_linted(&record, &result->linted);
}

static StringList code_strings(CacheRecord *outer, StringList given,
                               const char *(*code_one)(CacheRecord *, const char *))
{
    StringList all = {0};
    for (CacheRecord list = code_record(outer, true); has_more(&list, given.count);) {
        const char *text = code_one(&list, given.count ? given.items[list.next] : NULL);
        VEC_PUSH(outer->coder->arena, &all, text);
    }
    return all;
}

CacheFiles cache_code_files(CacheRecord *entry, const CacheFiles *given)
{
    Arena *arena = entry->coder->arena;
    CacheFiles files = {.reads = code_strings(entry, given->reads, code_path)};
    for (CacheRecord list = code_record(entry, true); has_more(&list, 2 * given->sought.count);) {
        Sought sought = given->sought.count ? given->sought.items[files.sought.count]
                                            : (Sought){.name = STR("")};
        require(&list, str_find_byte(sought.name, '\0') == sought.name.length);
        sought.folder = code_path(&list, sought.folder);
        sought.name = str_from(code_text(&list, str_copy(arena, sought.name)));
        VEC_PUSH(arena, &files.sought, sought);
    }
    files.outputs = code_strings(entry, given->outputs, code_text);
    return files;
}
